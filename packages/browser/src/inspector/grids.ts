import type { ReadonlyGrid } from '@tickwork/core';

const MOST_CELLS = 12;

/** A grid's cells as they were when they were read. */
export type Cells = Pick<ReadonlyGrid, 'columns' | 'codes' | 'values'>;

export function isGrid(value: unknown): value is ReadonlyGrid {
  return typeof (value as ReadonlyGrid | null)?.$digest === 'function';
}

export function copyCells({ columns, codes, values }: ReadonlyGrid): Cells {
  return { columns, codes: codes.slice(), values };
}

/** The first few cells that differ, each with its present value. A grid of another size has none to compare. */
export function changedCells(
  { columns, codes, values }: Cells,
  before: Cells,
): [place: string, value: unknown][] {
  const changed: [string, unknown][] = [];
  if (columns !== before.columns || codes.length !== before.codes.length) return changed;
  for (let cell = 0; cell < codes.length && changed.length < MOST_CELLS; cell++) {
    if (codes[cell] === before.codes[cell]) continue;
    changed.push([
      `[column ${cell % columns}, row ${Math.floor(cell / columns)}]`,
      values?.[codes[cell]] ?? codes[cell],
    ]);
  }
  return changed;
}
