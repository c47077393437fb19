import { COSTS } from '../engine/work';
import { quote } from '../errors';
import { ceil, clamp, isInteger } from '../math/exact';
import type { Meter } from '../values/adopt';
import type { StoredGrid } from '../values/packed';
import { isArray } from '../values/plain';
import { allocateCodes, decodeCell, type CellType, type Codes } from './cell-type';
import { LEAF_CELLS, updateTree, visitLeaves } from './chunk-tree';
import { Revision, revisionOf } from './revision';
import { runsOfRows, runsOfSize } from './runs';
import type { Grid, GridArea, GridSize } from './types';

const NO_FLAGS = /* @__PURE__ */ new Uint8Array(0);

/**
 * The grid that rules hold. They read and write a flat working copy, which is made when it is first needed.
 * Changed leaves are noted, and go into a new revision only when a snapshot or a hash asks for one.
 */
export class LiveGrid implements Grid {
  readonly $packed = true;
  private working: Codes | null = null;
  private isLeafChanged = NO_FLAGS;
  /** The first cell of each changed leaf. */
  private changedLeaves: number[] = [];
  private readonly listeners: ((start: number, end: number) => void)[] = [];

  constructor(
    private readonly type: CellType,
    private committed: Revision,
    /** Null until a simulation has it. */
    readonly meter: Meter | null,
  ) {}

  get columns(): number {
    return this.committed.columns;
  }
  get rows(): number {
    return this.committed.rows;
  }
  get values(): readonly unknown[] | null {
    return this.type.values;
  }
  get codes(): Codes {
    return this.working ?? this.unpack();
  }

  get revision(): Revision {
    if (this.changedLeaves.length === 0) return this.committed;
    const starts = Int32Array.from(this.changedLeaves).sort();
    for (const start of this.changedLeaves) this.isLeafChanged[start / LEAF_CELLS] = 0;
    this.changedLeaves = [];
    const root = updateTree(this.committed.root, this.codes, starts);
    return (this.committed = new Revision(this.type, this.columns, this.rows, root));
  }

  get(column: number, row: number): unknown {
    const cell = this.indexOf(column, row);
    return cell < 0 ? undefined : decodeCell(this.type, this.codes[cell]);
  }

  set(column: number, row: number, value: unknown): void {
    const cell = this.indexOf(column, row);
    if (cell < 0)
      throw new RangeError(
        `Column ${column}, row ${row} is outside a grid of ${this.columns} by ${this.rows}`,
      );
    this.meter?.charge(COSTS.value);
    if (this.write(cell, this.encode(value))) this.announce(cell, cell + 1);
  }

  fill(value: unknown, area?: GridArea): void {
    const { columns, rows } = this;
    const code = this.encode(value);
    const { column, row, columns: across, rows: down } = area ?? { column: 0, row: 0, columns, rows };
    checkWhole(column, row);
    checkWhole(across, down);
    const [left, top] = [clamp(column, 0, columns), clamp(row, 0, rows)];
    const [right, bottom] = [clamp(column + across, left, columns), clamp(row + down, top, rows)];
    this.meter?.charge(COSTS.value + (right - left) * (bottom - top));
    for (let line = top; line < bottom && left < right; line++) {
      const [start, end] = [line * columns + left, line * columns + right];
      let changed = false;
      for (let cell = start; cell < end; cell++) changed = this.write(cell, code) || changed;
      if (changed) this.announce(start, end);
    }
  }

  reset(from: GridSize | readonly unknown[], cellAt?: (column: number, row: number) => unknown): void {
    const { type } = this;
    const runs = isArray(from)
      ? runsOfRows(type, from, 'grid')
      : runsOfSize(type, from as GridSize, 'grid', cellAt);
    this.meter?.charge(COSTS.spawn + runs.length * COSTS.value);
    this.restore(revisionOf(type, runs));
  }

  copy(): LiveGrid {
    this.meter?.charge(COSTS.spawn);
    return new LiveGrid(this.type, this.revision, this.meter);
  }

  onChange(listener: (start: number, end: number) => void): void {
    this.listeners.push(listener);
  }

  /** Takes on the cells of a revision, at the cost of the leaves that it does not share with the present one. */
  restore(revision: Revision): void {
    const { working, revision: before } = this;
    this.committed = revision;
    if (working === null || before.columns !== revision.columns || before.rows !== revision.rows) {
      this.working = null;
      return this.announce(0, revision.columns * revision.rows);
    }
    visitLeaves(revision.root, before.root, (codes, start) => {
      working.set(codes, start);
      this.announce(start, start + codes.length);
    });
  }

  $digest(): string {
    return this.revision.$digest();
  }

  toJSON(): StoredGrid {
    return this.revision.store();
  }

  private unpack(): Codes {
    const count = this.columns * this.rows;
    this.meter?.charge(count);
    const working = allocateCodes(this.type, count);
    visitLeaves(this.committed.root, undefined, (codes, start) => working.set(codes, start));
    this.isLeafChanged = new Uint8Array(ceil(count / LEAF_CELLS));
    return (this.working = working);
  }

  /** -1 outside the grid. */
  private indexOf(column: number, row: number): number {
    checkWhole(column, row);
    const { columns, rows } = this.committed;
    return column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : -1;
  }

  private encode(value: unknown): number {
    const code = this.type.encode(value);
    if (code !== undefined) return code;
    throw new RangeError(`A cell of this grid cannot hold ${quote(value)}: expected ${this.type.expected}`);
  }

  /** Returns whether that changed the cell. */
  private write(cell: number, code: number): boolean {
    const { codes } = this;
    if (codes[cell] === code) return false;
    codes[cell] = code;
    const leaf = (cell / LEAF_CELLS) | 0;
    if (this.isLeafChanged[leaf] === 0) this.changedLeaves.push(leaf * LEAF_CELLS);
    this.isLeafChanged[leaf] = 1;
    return true;
  }

  private announce(start: number, end: number): void {
    for (const listener of this.listeners) listener(start, end);
  }
}

function checkWhole(columns: number, rows: number): void {
  if (!isInteger(columns) || !isInteger(rows))
    throw new RangeError(
      `A grid counts in whole columns and rows, but got ${quote(columns)} and ${quote(rows)}`,
    );
}
