import { tileMap } from '@tickwork/kit';
import fc from 'fast-check';

export const SEEDED = { seed: 4, numRuns: 200 };

/** Cells are 10 units wide; `#` is solid and `=` is a ledge. */
export const mapOf = (rows: string[], walled = true) =>
  tileMap(rows, { cellSize: 10, symbols: '.#=', solid: '#', ledges: '=', walled });

export const centre = (column: number, row: number) => ({ x: column * 10 + 5, y: row * 10 + 5 });

/** Maps of 9 by 9 that are about a quarter solid, with the middle cell open. */
export const anyMap = fc
  .array(fc.constantFrom('.', '.', '.', '#'), { minLength: 81, maxLength: 81 })
  .map((cells) =>
    mapOf(
      cells
        .map((cell, index) => (index === 40 ? '.' : cell))
        .join('')
        .match(/.{9}/g),
    ),
  );

export const between = (min: number, max: number) =>
  fc.integer({ min: min * 97, max: max * 97 }).map((value) => value / 97);

export const anyPoint = fc.record({ x: between(1, 89), y: between(1, 89) });
