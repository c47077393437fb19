import { quote } from '../errors';
import { isSame } from '../math/exact';
import { hashValue } from '../values/hasher';
import { oneOfNames } from '../values/validate';

/** What a cell of a table means: a number, or one of a fixed set of options. */
export type Cell = number | string | boolean | null;

/**
 * A dense field always has a cell for each row, so kernels can index it with no mask. A sparse one has none until
 * some row leaves the default. An optional one is sparse, and is also left out of hashes, saves and inspections
 * while it holds only its default, so a game that never uses it cannot tell that it is there.
 */
export type Storage = 'dense' | 'sparse' | 'optional';

/** What all columns of one field share, across simulations. */
export class Field {
  /** The default as a number, in an array so that an unspread column can read it like any row. */
  readonly initial: Float64Array;
  /** A number for each option that depends on its name alone, so that reordering options changes no hash. */
  readonly optionHashes: readonly number[];
  private readonly codes = new Map<unknown, number>();

  constructor(
    readonly name: string,
    initial: Cell,
    /** Null for a number. Otherwise a cell holds an index into these. */
    readonly options: readonly Cell[] | null = null,
    readonly storage: Storage = 'sparse',
  ) {
    options?.forEach((option, code) => this.codes.set(option, code));
    this.optionHashes = options?.map((option) => parseInt(hashValue(option).slice(0, 12), 16)) ?? [];
    this.initial = Float64Array.of(this.encode(initial));
  }

  get expected(): string {
    if (this.options === null) return 'a number';
    if (typeof this.options[0] === 'boolean') return 'true or false';
    return oneOfNames(this.options.filter((option) => typeof option === 'string'));
  }

  accepts(value: unknown): boolean {
    return this.options === null ? typeof value === 'number' : this.codes.has(value);
  }

  encode(value: unknown): number {
    const code = this.options === null ? value : this.codes.get(value);
    if (typeof code !== 'number')
      throw new Error(`${this.name} cannot be ${quote(value)}: expected ${this.expected}`);
    return code;
  }

  decode(code: number): Cell {
    return this.options === null ? code : this.options[code];
  }
}

const NO_CELLS = /* @__PURE__ */ new Float64Array(0);

/**
 * One field of every row of a table. Until some row differs from the default, the column is that one number
 * and costs nothing to spawn, compact, snapshot or hash; then it spreads to a cell a row.
 */
export class Column {
  /** The value of a row is `data[row & mask]`. */
  data: Float64Array;
  /** -1 once spread, and 0 before. */
  mask: number;
  private cells: Float64Array = NO_CELLS;
  private capacity = 0;

  constructor(readonly field: Field) {
    const dense = field.storage === 'dense';
    this.data = dense ? NO_CELLS : field.initial;
    this.mask = dense ? -1 : 0;
  }

  get(row: number): number {
    return this.data[row & this.mask];
  }

  set(row: number, value: number): void {
    if (this.mask === 0) {
      if (isSame(value, this.data[0])) return;
      this.spread();
      this.data.fill(this.field.initial[0]);
    }
    this.data[row] = value;
  }

  /** Gives every row a cell, whose content the caller must set. */
  spread(): void {
    if (this.cells.length < this.capacity) this.cells = new Float64Array(this.capacity);
    this.data = this.cells;
    this.mask = -1;
  }

  /** Returns every row to the default, and keeps the memory for the next spread. */
  collapse(): void {
    this.data = this.field.initial;
    this.mask = 0;
  }

  grow(capacity: number): void {
    this.capacity = capacity;
    if (this.mask === 0) return;
    const old = this.data;
    this.spread();
    this.data.set(old);
  }
}
