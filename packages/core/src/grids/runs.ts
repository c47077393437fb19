import { formatPath, unexpected } from '../errors';
import { limits } from '../limits';
import { isInteger } from '../math/exact';
import { isArray } from '../values/plain';
import type { CellType } from './cell-type';
import type { GridSize } from './types';

/** The cells of a grid row by row, run-length encoded. */
export class Runs implements GridSize {
  readonly codes: number[] = [];
  /** For each run, the index of the cell after it. */
  readonly ends: number[] = [];
  readonly columns: number;
  readonly rows: number;

  /** It refuses a size that no grid can have. */
  constructor({ columns, rows }: GridSize, path: string) {
    const most = limits.gridCells;
    for (const [name, count] of Object.entries({ columns, rows }))
      if (!isInteger(count) || count < 0 || count > most)
        throw unexpected(count, `a whole number from 0 to ${most}`, { path: formatPath([name], path) });
    if (columns * rows > most) throw unexpected(columns * rows, `at most ${most} cells`, { path });
    this.columns = columns + 0;
    this.rows = rows + 0;
  }

  get length(): number {
    return this.ends.at(-1) ?? 0;
  }

  add(code: number, length = 1): void {
    const { codes, ends } = this;
    const last = ends.length - 1;
    if (last >= 0 && codes[last] === code) ends[last] += length;
    else if (length > 0) {
      codes.push(code);
      ends.push(last < 0 ? length : ends[last] + length);
    }
  }
}

export function cellPath(path: string, column: number, row: number): string {
  return `${path}[column ${column}, row ${row}]`;
}

/** Asks for each cell in turn. Without `cellAt`, all have the default. */
export function runsOfSize(
  type: CellType,
  size: GridSize,
  path: string,
  cellAt?: (column: number, row: number) => unknown,
): Runs {
  const runs = new Runs(size, path);
  const { columns, rows } = runs;
  if (!cellAt) runs.add(type.encode(type.initial)!, columns * rows);
  for (let row = 0; cellAt && row < rows; row++)
    for (let column = 0; column < columns; column++) {
      const cell = cellAt(column, row);
      const code = type.encode(cell);
      if (code === undefined) throw unexpected(cell, type.expected, { path: cellPath(path, column, row) });
      runs.add(code);
    }
  return runs;
}

export function runsOfRows(type: CellType, given: readonly unknown[], path: string): Runs {
  const rows = given.map((row) => (typeof row === 'string' ? [...row] : row));
  const columns = isArray(rows[0]) ? rows[0].length : 0;
  const checked = rows.map((row, index): unknown[] => {
    if (isArray(row) && row.length === columns) return row;
    throw unexpected(row, `a row of ${columns} cells, as the first is`, { path: `${path}[row ${index}]` });
  });
  return runsOfSize(type, { columns, rows: rows.length }, path, (column, row) => checked[row][column]);
}
