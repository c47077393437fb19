import { SKIN } from '../hitboxes/shape-pair';
import { imul } from '../math/exact';

/** Only in a heap has a body more neighbours. The rest are left out, which keeps its cost in step with its size. */
export const MOST_NEIGHBOURS = 64;

/** Jacobi's iteration is stable for so many contacts a body. One with more must yield less to each. */
export const STABLE_CONTACTS = 6;

/** A tiny step, scattered by a hash, which gives two bodies at one point a direction to part in. */
export function nudge(one: number, other: number): number {
  const mixed = imul(one + imul(other, 65599), 0x9e3779b1);
  return (imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 0x80000000) * SKIN;
}
