import { ceil, distance, max, min, type Point } from '@tickwork/core';
import { SKIN } from './body';
import { blockingAt, SOLID, type TileMap } from './tile-map';

/** Whether a point is to the left of the line from `start` through `end`. */
const isLeftOf = (start: Point, end: Point, { x, y }: Point): boolean =>
  (end.x - start.x) * (y - start.y) < (end.y - start.y) * (x - start.x);

/** Whether the four cells around a grid point are neither all solid nor all open. */
function isOnOutline(map: TileMap, column: number, row: number): boolean {
  const solid = blockingAt(map, column, row) === SOLID;
  return (
    solid !== (blockingAt(map, column - 1, row) === SOLID) ||
    solid !== (blockingAt(map, column, row - 1) === SOLID) ||
    solid !== (blockingAt(map, column - 1, row - 1) === SOLID)
  );
}

/**
 * Whether a straight move passes between two solid cells that are less than `width` apart. Two cells are nearest
 * to each other at grid points, so only those are tried.
 */
export function squeezesThrough(map: TileMap, from: Point, to: Point, width: number): boolean {
  const { cellSize } = map;
  const left: Point[] = [];
  const right: Point[] = [];
  const firstColumn = ceil((min(from.x, to.x) - width) / cellSize);
  const lastColumn = (max(from.x, to.x) + width) / cellSize;
  const lastRow = (max(from.y, to.y) + width) / cellSize;
  for (let row = ceil((min(from.y, to.y) - width) / cellSize); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (!isOnOutline(map, column, row)) continue;
      const point = { x: column * cellSize, y: row * cellSize };
      (isLeftOf(from, to, point) ? left : right).push(point);
    }
  }
  const fits = width - 2 * SKIN * cellSize;
  return left.some((one) =>
    right.some(
      (other) => isLeftOf(one, other, from) !== isLeftOf(one, other, to) && distance(one, other) < fits,
    ),
  );
}
