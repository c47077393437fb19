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
  const names = [...table.columns, ...table.valueColumns].map(({ field }) => field.name);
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

  const eachCell = (name: string, read: (cell: unknown, row: number, pathOf: () => string) => void): void => {
    const cells = stored[name];
    const listed = isArray(cells);
    const place = `${path}.${name}`;
    if (listed && cells.length !== length)
      throw unexpected(cells, `a list of ${length}, one for each id`, { path: place });
    let row = 0;
    const pathOf = (): string => (listed ? `${place}[${row}]` : place);
    for (; row < length; row++) read(listed ? cells[row] : cells, row, pathOf);
  };

  table.reset(length);
  for (const column of table.columns) {
    const { field } = column;
    if (stored[field.name] === undefined)
      for (let row = 0; row < length; row++) column.set(row, field.initial[0]);
    else
      eachCell(field.name, (cell, row, pathOf) => {
        if (!field.accepts(cell)) throw unexpected(cell, field.expected, { path: pathOf() });
        column.set(row, field.encode(cell));
      });
  }
  for (const column of table.valueColumns) {
    const { field } = column;
    const values = ids.map(() => field.initial);
    if (stored[field.name] !== undefined)
      eachCell(field.name, (cell, row, pathOf) => (values[row] = field.read(cell, pathOf())));
    column.replace(values);
  }
}
