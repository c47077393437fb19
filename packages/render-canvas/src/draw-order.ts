import type { SpriteColumns } from '@tickwork/core';
import type { Interpolator, Poses } from './interpolator';

/** What sprites are sorted by. For a place it is where they are drawn, so that two swap just as they pass. */
export function sortKeys(store: SpriteColumns, field: string, motion: Interpolator): Poses['x'] {
  return field === 'x' || field === 'y' ? motion.poses(store)[field] : store.column(field);
}

/** Visits the rows of some stores from the least value of a field to the greatest. Ties keep their order. */
export function visitSorted(
  stores: readonly SpriteColumns[],
  field: string,
  motion: Interpolator,
  visitors: readonly ((row: number) => void)[],
): void {
  const keys: number[] = [];
  const rows: number[] = [];
  const owners: number[] = [];
  stores.forEach((store, owner) => {
    const { data, mask } = sortKeys(store, field, motion);
    for (let row = 0; row < store.length; row++) {
      keys.push(data[row & mask] || 0);
      rows.push(row);
      owners.push(owner);
    }
  });
  const order = rows.map((_, index) => index).sort((one, other) => keys[one] - keys[other]);
  for (const index of order) visitors[owners[index]](rows[index]);
}
