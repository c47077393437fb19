import type { Effect } from '@tickwork/core';

/** What every kind of effect takes. */
export interface EffectOptions extends Pick<Effect, 'depth' | 'whilePaused'> {
  /** How long it lasts. */
  readonly ticks?: number;
}
