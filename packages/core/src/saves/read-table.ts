import { formatPath, InputError, quote, unexpected } from '../errors';
import { isInteger } from '../math/exact';
import type { Table } from '../columns/table';
import { isArray, isRecord, keys } from '../values/plain';
import { oneOfNames } from '../values/validate';

/**
 * Fills an empty table from its stored form, where a field that is missing has its default. A loop by hand, since
 * a schema would cost far more for each cell.
 */
export function readTable(
  table: Table,
  stored: unknown,
  path: string,
  nextId: number,
  maxRows: number,
): void {
  if (!isRecord(stored)) throw unexpected(stored, 'an object', { path });
  const names = table.columns.map((column) => column.field.name);
  const unknown = keys(stored).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`unknown key ${quote(unknown)}, expected ${oneOfNames(names)}`, {
      path: formatPath([unknown], path),
    });
  }
  const ids = stored.id;
  if (!isArray(ids) || ids.length > maxRows)
    throw unexpected(ids, `a list of at most ${maxRows} ids`, { path: `${path}.id` });
  const { length } = ids;
  for (let row = 0, last = 0; row < length; last = ids[row++]) {
    if (isInteger(ids[row]) && ids[row] > last && ids[row] < nextId) continue;
    throw unexpected(ids[row], `a whole number above ${last} and below nextId, ${nextId}`, {
      path: `${path}.id[${row}]`,
    });
  }

  table.reset(length);
  for (const column of table.columns) {
    const { field } = column;
    const { [field.name]: cells = field.decode(field.initial[0]) } = stored;
    const listed = isArray(cells);
    const place = `${path}.${field.name}`;
    if (listed && cells.length !== length)
      throw unexpected(cells, `a list of ${length}, one for each id`, { path: place });
    for (let row = 0; row < length; row++) {
      const cell: unknown = listed ? cells[row] : cells;
      if (!field.accepts(cell))
        throw unexpected(cell, field.expected, { path: listed ? `${place}[${row}]` : place });
      column.set(row, field.encode(cell));
    }
  }
}
