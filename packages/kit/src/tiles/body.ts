import { floor } from '@tickwork/core';
import { blockingAt, SOLID, type TileMap } from './tile-map';

/** In cells. An edge that rounding has put this far into a cell still only touches it. */
export const SKIN = 1e-7;

/** Whether a solid cell reaches into the box with this centre and size. */
export function overlapsSolid(map: TileMap, x: number, y: number, width: number, height: number): boolean {
  const { cellSize } = map;
  const left = floor((x - width / 2) / cellSize + SKIN);
  const right = (x + width / 2) / cellSize - SKIN;
  const bottom = (y + height / 2) / cellSize - SKIN;
  for (let row = floor((y - height / 2) / cellSize + SKIN); row < bottom; row++)
    for (let column = left; column < right; column++) if (blockingAt(map, column, row) === SOLID) return true;
  return false;
}
