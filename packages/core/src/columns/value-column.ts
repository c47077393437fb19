import { freeze } from '../values/plain';
import type { Table } from './table';
import type { ValueField } from './value-field';

/**
 * A text, a list or other plain data for each row, kept by copy-on-write. A stored value is never changed, so rows
 * and snapshots share it. Rules get a draft, which they may change in place, and which is stored when the tick ends.
 */
export class ValueColumn {
  /** One for each row. */
  values: unknown[] = [];
  private readonly drafts = new Map<number, unknown>();

  constructor(
    readonly field: ValueField,
    private readonly table: Table,
  ) {}

  get(row: number): unknown {
    const value = this.values[row];
    if (typeof value !== 'object' || value === null) return value;
    let draft = this.drafts.get(row);
    if (draft === undefined) this.drafts.set(row, (draft = this.field.copy(value)));
    return draft;
  }

  set(row: number, value: unknown): void {
    this.store(row, value);
    this.drafts.delete(row);
  }

  /** A copy that its taker may keep. */
  describe(row: number): unknown {
    return this.field.copy(this.drafts.get(row) ?? this.values[row]);
  }

  /** Stores the drafts. It must run before any rows move, since a draft may hold a sprite as an `{ x, y }`. */
  commit(): void {
    if (this.drafts.size === 0) return;
    try {
      // Frozen, so that a change to a draft that was kept past its tick throws, and is not lost in silence.
      for (const [row, draft] of this.drafts) if (this.table.dead[row] === 0) this.store(row, freeze(draft));
    } finally {
      this.drafts.clear();
    }
  }

  /** Takes `values` for its own, as when rows have moved. */
  replace(values: unknown[]): void {
    this.values = values;
    this.drafts.clear();
  }

  pathOf(row: number): string {
    return `${this.table.name}#${this.table.columns[0].data[row]}.${this.field.name}`;
  }

  private store(row: number, value: unknown): void {
    const quickCheck = { failed: false };
    const copy = this.field.copy(value, quickCheck);
    if (quickCheck.failed) this.field.check(copy, this.pathOf(row));
    this.values[row] = copy;
  }
}
