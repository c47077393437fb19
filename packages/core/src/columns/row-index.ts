import type { Column } from './column';
import type { Table } from './table';

/** A hash index: a table's rows by their value in one column. It reads new rows only when it is asked. */
export class RowIndex {
  private readonly rowsByValue = new Map<number, number[]>();
  private indexedRows = 0;
  private epoch = -1;

  constructor(
    private readonly table: Table,
    private readonly column: Column,
  ) {}

  /** The live rows that hold `value`. */
  rowsWith(value: number): readonly number[] {
    this.catchUp();
    const rows = this.rowsByValue.get(value)?.filter((row) => this.table.dead[row] === 0);
    if (rows) this.rowsByValue.set(value, rows);
    return rows ?? [];
  }

  private catchUp(): void {
    const { table, rowsByValue } = this;
    if (this.epoch !== table.epoch) {
      rowsByValue.clear();
      this.indexedRows = 0;
      this.epoch = table.epoch;
    }
    for (; this.indexedRows < table.length; this.indexedRows++) {
      const value = this.column.get(this.indexedRows);
      const rows = rowsByValue.get(value);
      if (rows) rows.push(this.indexedRows);
      else rowsByValue.set(value, [this.indexedRows]);
    }
  }
}
