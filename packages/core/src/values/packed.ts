/** A grid as plain data, in a save or an inspection. `gridRows` reads its cells. */
export interface StoredGrid<Cell = unknown> {
  readonly columns: number;
  readonly rows: number;
  /** The values that occur, in the order in which they first do. */
  readonly palette: Cell[];
  /** The cells row by row, as run-length encoded indexes into `palette`. */
  readonly runs: string;
}

/** A part of state that is not plain data, and so hashes and stores itself. The engine knows no more of a grid. */
export interface Packed<View = unknown, Stored = unknown> {
  readonly $packed: true;
  /** For the compiler alone. */
  readonly $types?: { readonly view: View; readonly stored: Stored };
  /** A hash of the content. */
  $digest(): string;
  /** The content as plain data, as a save holds it. */
  toJSON(): Stored;
}

/** A value as `clone` gives it, with plain data in place of each packed part. */
export type Unpacked<T> =
  T extends Packed<unknown, infer Stored>
    ? Stored
    : T extends object
      ? { [K in keyof T]: Unpacked<T[K]> }
      : T;

export function isPacked(value: unknown): value is Packed {
  return (
    (value as Packed | null | undefined)?.$packed === true && typeof (value as Packed).$digest === 'function'
  );
}
