import { floor, InputError, max, min, quote } from '@tickwork/core';
import type { CellBudget } from '../reading/cells';
import { FARTHEST, type Entry } from '../../entry';
import { inflate } from './inflate';

declare function atob(base64: string): string;

/** Tiled measures an infinite map in blocks of this many cells, whatever size of chunk it saves. */
const BLOCK = 16;

/** A rectangle of cells. */
export interface Area {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** Global tile ids, row by row, with their flips in the top bits. */
export interface Gids extends Area {
  readonly gids: Uint32Array;
}

function fromBase64(entry: Entry, layer: Entry, count: number): Uint32Array {
  const compression = layer.choice('compression', ['', 'zlib', 'gzip', 'zstd'], '');
  const text = entry.text('data');
  try {
    const binary = atob(text);
    let bytes: Uint8Array = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    if (compression !== '') bytes = inflate(bytes, compression, 4 * count);
    const view = new DataView(bytes.buffer);
    return new Uint32Array(bytes.length >> 2).map((_, cell) => view.getUint32(4 * cell, true));
  } catch (error) {
    const problem = `cannot decode these cells from ${compression || 'base64'}: ${(error as Error).message}`;
    throw new InputError(problem, entry.place('data'));
  }
}

function fromList(entry: Entry): Uint32Array {
  const data = entry.raw('data');
  const list = typeof data === 'string' ? data.trim().split(',') : entry.list('data');
  const gids = new Uint32Array(list.length);
  list.forEach((item, cell) => {
    const gid = typeof item === 'string' && item.trim() !== '' ? Number(item) : item;
    if ((gids[cell] = gid as number) === gid) return;
    throw new InputError(
      `found ${quote(item)} in cell ${cell}, expected a tile's number`,
      entry.place('data'),
    );
  });
  return gids;
}

function readBlock(entry: Entry, layer: Entry, budget: CellBudget): Gids {
  const [columns, rows] = [entry.whole('width', undefined, 1), entry.whole('height', undefined, 1)];
  const count = columns * rows;
  budget.spend(columns, rows, () => entry.place());
  const isBase64 = layer.choice('encoding', ['csv', 'base64'], 'csv') === 'base64';
  const gids = isBase64 ? fromBase64(entry, layer, count) : fromList(entry);
  if (gids.length !== count)
    throw new InputError(`found ${gids.length} cells, expected ${columns} by ${rows}`, entry.place('data'));
  return { column: entry.whole('x', 0, -FARTHEST), row: entry.whole('y', 0, -FARTHEST), columns, rows, gids };
}

/** The smallest area around all of these. */
export function enclose(areas: readonly Area[]): Area | undefined {
  if (areas.length === 0) return undefined;
  return areas.reduce((a, b) => {
    const [column, row] = [min(a.column, b.column), min(a.row, b.row)];
    const columns = max(a.column + a.columns, b.column + b.columns) - column;
    return { column, row, columns, rows: max(a.row + a.rows, b.row + b.rows) - row };
  });
}

function forEachTile(
  chunks: readonly Gids[],
  visit: (column: number, row: number, gid: number) => void,
): void {
  for (const { column, row, columns, gids } of chunks)
    gids.forEach(
      (gid, cell) => gid !== 0 && visit(column + (cell % columns), row + floor(cell / columns), gid),
    );
}

/** A tile layer's cells in any encoding. The chunks of an infinite map are joined, and give nothing if all are empty. */
export function readGids(layer: Entry, infinite: boolean, budget: CellBudget): Gids | undefined {
  if (!infinite && !layer.has('chunks')) return readBlock(layer, layer, budget);
  const chunks = layer.children('chunks').map((chunk) => readBlock(chunk, layer, budget));
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile(chunks, (column, row) => {
    [left, top, right, bottom] = [min(left, column), min(top, row), max(right, column), max(bottom, row)];
  });
  if (left > right) return undefined;
  const [column, row, lastColumn, lastRow] = [left, top, right, bottom].map(
    (at) => floor(at / BLOCK) * BLOCK,
  );
  const [columns, rows] = [lastColumn + BLOCK - column, lastRow + BLOCK - row];
  budget.spend(columns, rows, () => layer.place());
  const gids = new Uint32Array(columns * rows);
  forEachTile(chunks, (x, y, gid) => (gids[(y - row) * columns + x - column] = gid));
  return { column, row, columns, rows, gids };
}
