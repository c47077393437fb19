import type { Packed, StoredGrid } from '../values/packed';

/** How many cells a grid has each way. */
export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

/** A block of cells, from its top left one. */
export interface GridArea extends GridSize {
  readonly column: number;
  readonly row: number;
}

/** Rows of equal length, from the top. Where cells are single characters, a row may be a string. */
export type GridRows<Cell> = readonly (readonly Cell[] | (Cell extends string ? string : never))[];

/** A grid as views, bots and hosts see it. */
export interface ReadonlyGrid<Cell = unknown> extends GridSize, Packed<ReadonlyGrid<Cell>, StoredGrid<Cell>> {
  /** `undefined` outside the grid. */
  get(column: number, row: number): Cell | undefined;
  /** A grid with the same cells, which changes apart from this one. */
  copy(): Grid<Cell>;
  /** Row by row, each cell's index in `values`, for fast loops. It changes in place. Never write to it. */
  readonly codes: Readonly<Uint8Array | Uint16Array | Float64Array>;
  /** All that a cell can hold. It is null for numbers with no narrow range, whose codes are the numbers themselves. */
  readonly values: readonly Cell[] | null;
  /** A key for caches. The same object always means the same cells, also after a `restore`. */
  readonly revision: object;
  /**
   * For a cache that must follow the grid: calls `listener` after any change, a `restore` included, with a range of
   * `codes` that covers it. It is not state, and lasts as long as this object does.
   */
  onChange(listener: (start: number, end: number) => void): void;
}

/** Cells in columns and rows, both counted from 0. Declare one in state with `gridOf`. */
export interface Grid<Cell = unknown> extends ReadonlyGrid<Cell> {
  /** It throws outside the grid. */
  set(column: number, row: number, cell: Cell): void;
  /** Sets every cell, or those of an area. What lies outside the grid is left out. */
  fill(cell: Cell, area?: GridArea): void;
  /** Starts again from these rows. */
  reset(rows: GridRows<Cell>): void;
  /** Starts again at this size. `cellAt` is called row by row; without it, every cell has its default. */
  reset(size: GridSize, cellAt?: (column: number, row: number) => Cell): void;
}
