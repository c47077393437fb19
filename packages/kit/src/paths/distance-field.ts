import type { Point } from '@tickwork/core';
import { cellAt, SOLID, type TileMap } from '../tiles/tile-map';

/**
 * For every cell, the number of straight steps to the cell of `origin`, or -1 where there is no way.
 * One call tells all that can be reached, as a check of a level needs.
 */
export function distanceField(map: TileMap, origin: Point): Int32Array {
  const { columns, blocking } = map;
  const field = new Int32Array(blocking.length).fill(-1);
  const queue = new Int32Array(blocking.length);
  let end = 0;
  const visit = (cell: number, steps: number): void => {
    if (cell < 0 || cell >= field.length || field[cell] >= 0 || blocking[cell] === SOLID) return;
    field[cell] = steps;
    queue[end++] = cell;
  };
  visit(cellAt(map, origin), 0);
  for (let head = 0; head < end; head++) {
    const cell = queue[head];
    const steps = field[cell] + 1;
    if ((cell + 1) % columns !== 0) visit(cell + 1, steps);
    if (cell % columns !== 0) visit(cell - 1, steps);
    visit(cell + columns, steps);
    visit(cell - columns, steps);
  }
  return field;
}
