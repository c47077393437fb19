import { InputError, limits, unexpected, type Place } from '@tickwork/core';
import { readGrid, readLines } from '@tickwork/kit';

/** A level as a file gives it. It can be put in `config.levels` as it is, or with a name, a sway and dives. */
export interface LevelGrid {
  /** From the top down, all of one length: `0`, `1` or `2` is an enemy of that type, and `.` is empty. */
  readonly rows: readonly string[];
}

/**
 * Reads the text of a level file, of at most 1,000,000 cells. A wrong one throws an `InputError` with the line and column.
 *
 * The grid is spread from x 16 to 464 and from y 56 to 504. Each enemy stands at the centre of its cell, and shrinks to
 * fit a small one.
 */
export function parseLevel(text: string): LevelGrid {
  const lines = readLines(text);
  const rows = readGrid(lines, '012.');
  checkInhabited(rows, { line: lines[0].line });
  return { rows };
}

/** Checks rows that were given in config, which are held to the clean form. */
export function checkRows(rows: readonly string[], path: string): void {
  const columns = rows[0].length;
  if (columns * rows.length > limits.mapCells) {
    const problem = `found ${columns} by ${rows.length} cells, expected at most ${limits.mapCells}`;
    throw new InputError(problem, { path });
  }
  rows.forEach((row, index) => {
    if (row.length === columns && /^[012.]*$/.test(row)) return;
    throw unexpected(row, `${columns} cells, each 0, 1, 2 or a dot`, { path: `${path}[${index}]` });
  });
  checkInhabited(rows, { path });
}

/** Whether a row of a grid holds anything. */
export function hasEnemy(row: string): boolean {
  return /[012]/.test(row);
}

function checkInhabited(rows: readonly string[], place: Place): void {
  if (!rows.some(hasEnemy)) throw new InputError('found no enemies, expected at least one 0, 1 or 2', place);
}
