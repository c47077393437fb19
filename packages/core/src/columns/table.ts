import { isSame, max, min } from '../math/exact';
import type { PlainRecord } from '../values/plain';
import { Column, Field } from './column';
import { ValueColumn } from './value-column';
import type { ValueField } from './value-field';

/** The cells of a table's spread columns, one column after another. */
export interface TableSnapshot {
  length: number;
  spread: boolean[];
  cells: Float64Array;
  /** For each value column, a value a row. */
  values: (readonly unknown[])[];
}

/** The first field of every table. */
export const ID = /* @__PURE__ */ new Field('id', 0, null, 'dense');

// Below this many cells a plain loop beats the call into the engine's own copy.
const SHORT_RUN = 24;
const NO_FLAGS = /* @__PURE__ */ new Uint8Array(0);

/** Capacity is a multiple of four, so that kernels can take four rows at a time with no remainder. */
function inFours(rows: number): number {
  return (rows + 3) & ~3;
}

const copyCells = (from: Float64Array, start: number, to: Float64Array, at: number, count: number): void => {
  if (count < SHORT_RUN) for (let index = 0; index < count; index++) to[at + index] = from[start + index];
  else if (from === to) to.copyWithin(at, start, start + count);
  else to.set(from.subarray(start, start + count), at);
};

/** A structure of arrays, with rows in the order of their ids. A kill only leaves a tombstone, so loops stay valid. */
export class Table {
  readonly columns: readonly Column[];
  readonly valueColumns: readonly ValueColumn[];
  /** Rows in use, the dead ones among them. */
  length = 0;
  deadCount = 0;
  dead: Uint8Array = NO_FLAGS;
  /** Changes whenever rows move, which is how a cache of rows knows that it is stale. */
  epoch = 0;
  /** The epoch while no row is dead, and otherwise -1, so that a loop tests for both at once. */
  intactEpoch = 0;
  private readonly killed: number[] = [];

  constructor(
    readonly name: string,
    fields: readonly Field[],
    valueFields: readonly ValueField[] = [],
  ) {
    this.columns = fields.map((field) => new Column(field));
    this.valueColumns = valueFields.map((field) => new ValueColumn(field, this));
  }

  /** Appends a row of defaults. Its id must be the highest so far. */
  add(id: number): number {
    const row = this.length;
    if (row === this.dead.length) this.grow(inFours(max(8, row + (row >> 1))));
    this.length = row + 1;
    const { columns, valueColumns } = this;
    columns[0].data[row] = id;
    for (let index = 1; index < columns.length; index++) {
      const column = columns[index];
      if (column.mask !== 0) column.data[row] = column.field.initial[0];
    }
    for (let index = 0; index < valueColumns.length; index++)
      valueColumns[index].values.push(valueColumns[index].field.initial);
    return row;
  }

  kill(row: number): void {
    if (this.dead[row] !== 0) return;
    this.dead[row] = 1;
    this.intactEpoch = -1;
    this.killed[this.deadCount++] = row;
  }

  /** How many rows have an id below `id`. */
  rowsBefore(id: number): number {
    const ids = this.columns[0].data;
    const { length } = this;
    if (length === 0 || !(id > ids[0])) return 0;
    if (id > ids[length - 1]) return length;
    // One step of interpolation search, and then binary search. Ids are distinct whole numbers, so the row is no
    // further from a guess than its id is, which ends most searches at once.
    let middle = (((id - ids[0]) / (ids[length - 1] - ids[0])) * (length - 1) + 0.5) | 0;
    let low = 0;
    for (let high = length - 1; low < high; middle = (low + high) >> 1) {
      const short = id - ids[middle];
      if (short === 0) return middle;
      if (short > 0) {
        low = middle + 1;
        high = min(high, middle + short + 1) | 0;
      } else {
        high = middle;
        low = max(low, middle + short) | 0;
      }
    }
    return low;
  }

  /** The live row with this id, or -1. */
  find(id: number): number {
    const row = this.rowsBefore(id);
    return row < this.length && this.columns[0].data[row] === id && this.dead[row] === 0 ? row : -1;
  }

  /** Closes the gaps that kills left, keeping the order. */
  compact(): void {
    const { killed, deadCount, dead, columns, length } = this;
    if (deadCount === 0) return;
    let ordered = true;
    for (let gap = 1; gap < deadCount; gap++) ordered &&= killed[gap - 1] < killed[gap];
    if (!ordered) for (let row = 0, gap = 0; gap < deadCount; row++) if (dead[row] !== 0) killed[gap++] = row;
    killed[deadCount] = length;
    for (let index = 0; index < columns.length; index++) {
      const { data, mask } = columns[index];
      if (mask === 0) continue;
      for (let gap = 0; gap < deadCount; gap++) {
        const start = killed[gap] + 1;
        copyCells(data, start, data, start - gap - 1, killed[gap + 1] - start);
      }
    }
    for (const column of this.valueColumns) column.replace(column.values.filter((_, row) => dead[row] === 0));
    this.reset(length - deadCount);
  }

  /** Forgets all kills and makes room for `length` rows, whose cells are the caller's to set. */
  reset(length: number): void {
    for (let gap = 0; gap < this.deadCount; gap++) this.dead[this.killed[gap]] = 0;
    if (length > this.dead.length) this.grow(inFours(length));
    this.deadCount = 0;
    this.length = length;
    this.intactEpoch = this.epoch = (this.epoch + 1) & 0x3fffffff;
  }

  /** Copies a compacted table, into the memory of `reuse` if that is large enough. */
  snapshot(reuse?: TableSnapshot): TableSnapshot {
    const { columns, length } = this;
    let size = 0;
    for (const column of columns) size += length & column.mask;
    const snapshot = reuse ?? { length, spread: [], cells: new Float64Array(size), values: [] };
    if (snapshot.cells.length < size) snapshot.cells = new Float64Array(size + (size >> 2));
    snapshot.length = length;
    for (let index = 0, at = 0; index < columns.length; index++) {
      const { data, mask } = columns[index];
      snapshot.spread[index] = mask !== 0;
      copyCells(data, 0, snapshot.cells, at, length & mask);
      at += length & mask;
    }
    this.valueColumns.forEach(({ values }, index) => (snapshot.values[index] = values.slice()));
    return snapshot;
  }

  restore({ length, spread, cells, values }: TableSnapshot): void {
    this.reset(length);
    for (let index = 0, at = 0; index < spread.length; index++) {
      const column = this.columns[index];
      if (spread[index]) {
        column.spread();
        copyCells(cells, at, column.data, 0, length);
        at += length;
      } else column.collapse();
    }
    this.valueColumns.forEach((column, index) => column.replace(values[index].slice()));
  }

  /** One row as plain data, with options by name. */
  describe(row: number): PlainRecord {
    const record: PlainRecord = {};
    for (const column of this.columns) {
      const { field } = column;
      const code = column.get(row);
      if (field.storage !== 'optional' || !isSame(code, field.initial[0]))
        record[field.name] = field.decode(code);
    }
    for (const column of this.valueColumns) record[column.field.name] = column.describe(row);
    return record;
  }

  protected grow(capacity: number): void {
    const dead = new Uint8Array(capacity);
    dead.set(this.dead);
    this.dead = dead;
    for (const column of this.columns) column.grow(capacity);
  }
}
