import { isSame } from '../math/exact';
import type { Hasher } from '../values/hasher';
import type { Column } from './column';
import type { Table } from './table';

/** Whether the first `length` rows hold one value, be the column spread or not. */
export function isUniform({ data, mask }: Column, length: number): boolean {
  for (let row = (length & mask) - 1; row > 0; row--) if (!isSame(data[row], data[0])) return false;
  return true;
}

/** Whether hashes and saves leave a column out. */
export function isOmitted(column: Column, length: number): boolean {
  const { storage, initial } = column.field;
  return storage === 'optional' && isSame(column.data[0], initial[0]) && isUniform(column, length);
}

export function notANumber(table: Table, column: Column, row: number): Error {
  return new Error(`${table.name}#${table.columns[0].data[row]}.${column.field.name} is NaN`);
}

/** Hashes what a compacted table means: not its capacity, which columns are spread, or how options are numbered. */
export function hashTable(table: Table, hasher: Hasher): void {
  const { length } = table;
  if (length === 0) return;
  hasher.text(table.name);
  // Layouts sort fields by name, so the order of declarations does not matter either.
  for (const column of table.columns) {
    if (isOmitted(column, length)) continue;
    const count = isUniform(column, length) ? 1 : length;
    const { options, optionHashes } = column.field;
    hasher.pair(length, count);
    if (options === null) {
      const row = hasher.numbers(column.data, count);
      if (row >= 0) throw notANumber(table, column, row);
    } else {
      for (let row = 0; row < count; row++) {
        const name = optionHashes[column.data[row]];
        hasher.pair(name | 0, (name / 0x100000000) | 0);
      }
    }
  }
  for (const { values, field } of table.valueColumns) hasher.value(values, [table.name, field.name]);
}
