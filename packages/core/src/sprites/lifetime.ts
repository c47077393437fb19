import { ceil, min } from '../math/exact';
import type { Store } from './store';

/** A longer lifetime stands still, since rounding would make a skip count it down otherwise than steps do. */
const LONGEST = Number.MAX_SAFE_INTEGER;

/** Counts down in groups that declare a lifetime, and kills the sprites whose time is up. */
export function ageSprites(stores: readonly Store[], ticks: number): void {
  for (const store of stores) {
    const { data } = store.ticksLeft!;
    for (let row = 0; row < store.length; row++)
      if (data[row] < LONGEST && (data[row] -= ticks) <= 0) store.kill(row);
  }
}

/** How many ticks can pass before the one in which some sprite's time is up. */
export function ticksBeforeExpiry(stores: readonly Store[]): number {
  let least = Infinity;
  for (const { ticksLeft, length } of stores) {
    for (let row = 0; row < length; row++) least = min(least, ticksLeft!.data[row]);
  }
  return least > 0 ? ceil(least) - 1 : 0;
}
