import type { Column } from '../columns/column';
import type { Store } from '../sprites/store';

/** A group's own field `mass`, if it has declared one. */
export function massesOf({ columns }: Store): Column | undefined {
  return columns.find(({ field }) => field.name === 'mass' && field.options === null);
}

/** One over a sprite's mass, so 0 for one that does not yield. */
export function inverseMass(store: Store, masses: Column | undefined, row: number): number {
  const mass = masses ? masses.get(row) : 1;
  if (mass > 0) return 1 / mass;
  throw new Error(`${store.name}#${store.ids[row]}.mass is ${mass}: expected a number above 0, or Infinity`);
}
