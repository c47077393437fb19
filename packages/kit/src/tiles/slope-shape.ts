import { clamp, floor, hypot, max, min, type Point, type Rectangle } from '@tickwork/core';
import { SKIN } from './body';
import type { Slope, TileMap } from './tile-map';

export function slopeAt(map: TileMap, column: number, row: number): Slope | undefined {
  const { columns, rows, slopeOfTile } = map;
  return slopeOfTile && column >= 0 && row >= 0 && column < columns && row < rows
    ? slopeOfTile[map.cells[row * columns + column]]
    : undefined;
}

/** Whether a box may touch the cell of any slope as it moves by `dx` and `dy`. */
export function mayMeetSlope(map: TileMap, box: Rectangle, dx: number, dy: number): boolean {
  if (!map.slopeOfTile) return false;
  const { cellSize } = map;
  const { x, y, width, height } = box;
  const lastRow = min((y + height / 2 + max(dy, 0)) / cellSize + SKIN, map.rows);
  const lastColumn = min((x + width / 2 + max(dx, 0)) / cellSize, map.columns);
  for (let row = max(floor((y - height / 2 + min(dy, 0)) / cellSize), 0); row <= lastRow; row++)
    for (let column = max(floor((x - width / 2 + min(dx, 0)) / cellSize), 0); column <= lastColumn; column++)
      if (slopeAt(map, column, row)) return true;
  return false;
}

// In the rest of this file, places and lengths are in cells, from the top left corner of the slope's cell.

/** How far a point is beneath the line of a slope's surface. It is negative above. */
export function depthIn([left, right]: Slope, x: number, y: number): number {
  return y - (1 - left - (right - left) * x);
}

/** The way to a point from the nearest part of a slope. From within the slope it is a very short way up. */
export function wayFromSlope(slope: Slope, x: number, y: number): Point {
  const [left, right] = slope;
  const fall = left - right;
  const along = clamp((x + (y - 1 + left) * fall) / (1 + fall * fall), 0, 1);
  const fromSurface = { x: x - along, y: depthIn(slope, along, y) };
  const side = clamp(x, 0, 1);
  const fromSide = { x: x - side, y: y > 1 ? y - 1 : min(depthIn(slope, side, y), 0) };
  if (fromSide.x === 0 && fromSide.y === 0) return { x: 0, y: -SKIN };
  return hypot(fromSurface.x, fromSurface.y) < hypot(fromSide.x, fromSide.y) ? fromSurface : fromSide;
}

/** A slope's corners: x and y in turn, clockwise on screen. */
export function cornersOf([left, right]: Slope): number[] {
  return [0, 1 - left, 1, 1 - right, ...(right > 0 ? [1, 1] : []), ...(left > 0 ? [0, 1] : [])];
}
