import { clamp, floor, max, min, type Point } from '@tickwork/core';
import type { Graph } from './graph';
import type { Bounds, Regions } from './regions';

/**
 * The accepted node within bounds whose centre is nearest to a point, or -1. Of equals it takes the nearest to
 * `tieBreak`, and then the first in the map.
 */
function nearestNode(
  graph: Graph,
  point: Point,
  tieBreak: Point,
  { left, top, right, bottom }: Bounds,
  accept: (column: number, row: number) => boolean,
): number {
  if (!(left <= right && top <= bottom)) return -1;
  const squareTo = ({ x, y }: Point, column: number, row: number): number => {
    const dx = graph.centreOfLine(column) - x;
    const dy = graph.centreOfLine(row) - y;
    return dx * dx + dy * dy;
  };
  const middleColumn = clamp(graph.lineAt(point.x), left, right);
  const middleRow = clamp(graph.lineAt(point.y), top, bottom);
  let best = -1;
  let least = Infinity;
  let leastTie = Infinity;
  const scan = (first: number, row: number, way: number): void => {
    if (row < top || row > bottom) return;
    for (let column = first; column >= left && column <= right; column += way) {
      const square = squareTo(point, column, row);
      if (!(square <= least)) return;
      if (!accept(column, row)) continue;
      const node = row * graph.columns + column;
      const tie = squareTo(tieBreak, column, row);
      if (square < least || tie < leastTie || (tie === leastTie && node < best))
        [best, least, leastTie] = [node, square, tie];
      return;
    }
  };
  // Outward from the point, so that the first find cuts the other scans short.
  for (let away = 0; middleRow + away <= bottom || middleRow - away > top; away++) {
    const below = middleRow + away;
    const above = middleRow - away - 1;
    if (min(squareTo(point, middleColumn, below), squareTo(point, middleColumn, above)) > least) break;
    for (const row of [below, above]) {
      scan(middleColumn, row, 1);
      scan(middleColumn - 1, row, -1);
    }
  }
  return best;
}

/** The nodes that cover the cell which holds a point. */
export function nodesOver({ map, span, columns, rows }: Graph, { x, y }: Point): Bounds {
  const column = floor(x / map.cellSize);
  const row = floor(y / map.cellSize);
  return {
    left: max(column - span + 1, 0),
    top: max(row - span + 1, 0),
    right: min(column, columns - span),
    bottom: min(row, rows - span),
  };
}

/** The node of a body at a point: the nearest that fits and covers the point, or -1. */
export function nodeAt(graph: Graph, point: Point): number {
  const column = graph.lineAt(point.x);
  const row = graph.lineAt(point.y);
  if (graph.fits(column, row)) return row * graph.columns + column;
  if (graph.span === 1) return -1;
  return nearestNode(graph, point, point, nodesOver(graph, point), (x, y) => graph.fits(x, y));
}

/** The nearest node that fits, however far that is, or -1. */
export function nearestOpenNode(graph: Graph, point: Point, tieBreak: Point): number {
  const whole = { left: 0, top: 0, right: graph.columns - 1, bottom: graph.rows - 1 };
  return nearestNode(graph, point, tieBreak, whole, (column, row) => graph.fits(column, row));
}

/** The nearest node that can be reached from `start`, within bounds if they are given, or -1. */
export function nearestReachableNode(
  { graph, regions }: { graph: Graph; regions: Regions },
  start: number,
  point: Point,
  tieBreak: Point,
  bounds?: Bounds,
): number {
  const region = regions.flood(start);
  const isReachable = (column: number, row: number): boolean =>
    !regions.areKnownApart(start, row * graph.columns + column);
  return nearestNode(graph, point, tieBreak, bounds ?? region, isReachable);
}
