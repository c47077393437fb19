import { unexpected } from '../errors';
import type { Game } from '../game/definition';
import type { PartialConfig, Schema } from '../game/schema';
import { isInteger, min } from '../math/exact';
import { typed } from '../sim/simulation';
import type { Sim } from '../sim/types';
import type { Budget } from './budget';
import { parseReplay, type Replay } from './format';
import { Keyframes } from './keyframes';
import { loadReplay } from './load';

/** Plays a replay, forward or to any tick. It does not check hashes; `verifyReplay` does. */
export interface ReplayPlayer<S extends Schema = Schema> {
  readonly replay: Replay;
  /** Read it and listen to it, but move it only with `step` and `seek`. */
  readonly sim: Sim<S>;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Plays so many ticks, with their events, stopping at the end. Returns false if it was there already. */
  step(ticks?: number): boolean;
  /** Goes to a tick, forward or back, with no events. */
  seek(tick: number): void;
}

/** How to play a replay. */
export interface PlayerOptions<S extends Schema = Schema> {
  /** Laid over the replay's config, to see what a change would do to the same input. */
  readonly config?: PartialConfig<S>;
  readonly budget?: Budget;
}

/** Opens a replay at its first tick. One from an older version of the game opens too, and may play otherwise. */
export function openReplay<S extends Schema>(
  game: Game<S>,
  source: string | Replay,
  options: NoInfer<PlayerOptions<S>> = {},
): ReplayPlayer<S> {
  const replay = parseReplay(source);
  const cursor = loadReplay(game, replay, {
    config: options.config as PartialConfig | undefined,
    budget: options.budget,
  });
  const { sim } = cursor;
  const { firstTick, lastTick } = cursor.log;
  const keyframes = new Keyframes(sim);
  return {
    replay,
    sim: typed(sim),
    firstTick,
    lastTick,
    step(ticks = 1): boolean {
      if (!(isInteger(ticks) || ticks === Infinity) || ticks < 0)
        throw unexpected(ticks, 'a whole number of ticks from 0 up', { path: 'ticks' });
      if (sim.tick >= lastTick) return false;
      cursor.advance(min(sim.tick + ticks, lastTick), { keyframes });
      return true;
    },
    seek: (tick) => cursor.seek(tick, keyframes),
  };
}
