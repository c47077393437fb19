// A stored grid's `runs` is VLQ text. Each run is twice its index in the palette, plus 1 if a length follows.
// With up to sixteen values, a grid of pure noise therefore takes one character a cell.
import { formatPath, InputError, unexpected } from '../errors';
import { decodeVlq, encodeVlq } from '../json/vlq';
import { floor } from '../math/exact';
import type { StoredGrid } from '../values/packed';
import { isArray, isRecord, keys } from '../values/plain';
import { decodeCell, type CellType } from './cell-type';
import { Runs } from './runs';

export function isStoredGrid(value: unknown): value is StoredGrid {
  return (
    isRecord(value) &&
    typeof value.runs === 'string' &&
    isArray(value.palette) &&
    keys(value).sort().join() === 'columns,palette,rows,runs'
  );
}

export function storeRuns(type: CellType, { columns, rows, codes, ends }: Runs): StoredGrid {
  const indexes = new Map<number, number>();
  const numbers: number[] = [];
  codes.forEach((code, run) => {
    if (!indexes.has(code)) indexes.set(code, indexes.size);
    const length = ends[run] - (run > 0 ? ends[run - 1] : 0);
    if (length === 1) numbers.push(2 * indexes.get(code)!);
    else numbers.push(2 * indexes.get(code)! + 1, length);
  });
  const palette = Array.from(indexes.keys(), (code) => decodeCell(type, code));
  return { columns, rows, palette, runs: encodeVlq(numbers) };
}

/** `codes` has one for each entry of the palette. By default, that is its index. */
export function readRuns(stored: StoredGrid, path: string, codes = [...stored.palette.keys()]): Runs {
  const runs = new Runs(stored, path);
  const count = runs.columns * runs.rows;
  const place = { path: formatPath(['runs'], path) };
  const numbers = decodeVlq(stored.runs, 2 * count, place.path);
  for (let at = 0; at < numbers.length; at++) {
    const index = floor(numbers[at] / 2);
    if (index >= codes.length) throw unexpected(index, `an index into a palette of ${codes.length}`, place);
    runs.add(codes[index], numbers[at] % 2 === 0 ? 1 : (numbers[++at] ?? 0));
  }
  if (runs.length !== count) throw new InputError(`found ${runs.length} cells, expected ${count}`, place);
  return runs;
}

/** Goes by the values in the palette, so a declaration may have gained names or changed their order. */
export function runsOfStored(type: CellType, stored: StoredGrid, path: string): Runs {
  const codes = stored.palette.map((cell, index) => {
    const code = type.encode(cell);
    if (code !== undefined) return code;
    throw unexpected(cell, type.expected, { path: formatPath(['palette', index], path) });
  });
  return readRuns(stored, path, codes);
}

/** The cells of a grid in a save or an inspection, as a list for each row. `migrate` may put such rows in its place. */
export function gridRows<Cell>(stored: StoredGrid<Cell>): Cell[][];
export function gridRows(stored: unknown): unknown[][];
export function gridRows(stored: unknown): unknown[][] {
  if (!isStoredGrid(stored)) throw unexpected(stored, 'a stored grid', {});
  const { columns, rows, codes, ends } = readRuns(stored, '');
  let run = 0;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      if (ends[run] <= row * columns + column) run++;
      return stored.palette[codes[run]];
    }),
  );
}
