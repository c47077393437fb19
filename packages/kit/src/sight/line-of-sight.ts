import { abs, ceil, clamp, floor, max, min, type Point } from '@tickwork/core';
import { depthIn, slopeAt } from '../tiles/slope-shape';
import { blockingAt, SOLID, type TileMap } from '../tiles/tile-map';

/**
 * The fraction of the way from `from` to `to` at which the line first meets a solid cell or a slope, or `Infinity` if it meets
 * none. A line never slips between two solid cells that touch at a corner.
 */
export function castRay(map: TileMap, from: Point, to: Point): number {
  const x = from.x / map.cellSize;
  const y = from.y / map.cellSize;
  const dx = to.x / map.cellSize - x;
  const dy = to.y / map.cellSize - y;
  let column = floor(x);
  let row = floor(y);
  let fraction = 0;
  while (blockingAt(map, column, row) !== SOLID) {
    const nextColumnAt = dx === 0 ? Infinity : abs(((dx > 0 ? column + 1 : column) - x) / dx);
    const nextRowAt = dy === 0 ? Infinity : abs(((dy > 0 ? row + 1 : row) - y) / dy);
    const slope = slopeAt(map, column, row);
    if (slope) {
      const leaves = min(min(nextColumnAt, nextRowAt), 1);
      const first = depthIn(slope, x + dx * fraction - column, y + dy * fraction - row);
      const last = depthIn(slope, x + dx * leaves - column, y + dy * leaves - row);
      if (first > 0) return fraction;
      if (last > 0) return fraction + ((leaves - fraction) * first) / (first - last);
    }
    fraction = min(nextColumnAt, nextRowAt);
    if (!(fraction <= 1)) return Infinity;
    if (nextColumnAt <= nextRowAt) column += dx > 0 ? 1 : -1;
    else row += dy > 0 ? 1 : -1;
    // Past an open edge and still going away, a long line has nothing left to meet.
    const gone =
      (dx > 0 ? column > map.columns : dx < 0 && column < -1) ||
      (dy > 0 ? row > map.rows : dy < 0 && row < -1);
    if (gone) return Infinity;
  }
  return fraction;
}

/** Whether no solid cell lies between two points. */
export function hasLineOfSight(map: TileMap, from: Point, to: Point): boolean {
  return castRay(map, from, to) === Infinity;
}

/** Whether a body that reaches `radius` from its centre, along both axes, can go straight from one point to another. */
export function hasClearance(map: TileMap, from: Point, to: Point, radius: number): boolean {
  if (radius <= 0) return hasLineOfSight(map, from, to);
  const reach = radius / map.cellSize;
  const x = from.x / map.cellSize;
  const y = from.y / map.cellSize;
  const dx = to.x / map.cellSize - x;
  const dy = to.y / map.cellSize - y;
  const endRow = min(ceil(max(y, y + dy) + reach), map.rows + 1);
  for (let row = max(floor(min(y, y + dy) - reach), -1); row < endRow; row++) {
    // The part of the move during which the body overlaps this row gives the columns that it sweeps.
    const enters = x + dx * (dy === 0 ? 0 : clamp((row - reach - y) / dy, 0, 1));
    const leaves = x + dx * (dy === 0 ? 1 : clamp((row + 1 + reach - y) / dy, 0, 1));
    const endColumn = min(ceil(max(enters, leaves) + reach), map.columns + 1);
    for (let column = max(floor(min(enters, leaves) - reach), -1); column < endColumn; column++)
      if (blockingAt(map, column, row) === SOLID) return false;
  }
  return true;
}
