import { isInputError } from '../errors';
import type { Game, Status } from '../game/definition';
import type { Schema } from '../game/schema';
import { ENGINE_VERSION } from '../engine/hash';
import type { Simulation } from '../sim/simulation';
import { limits } from '../limits';
import { withDefaults, type Budget } from './budget';
import { describeDesync, type Desync, type ReplayCursor } from './cursor';
import { parseReplay, replaySpan, type Replay } from './format';
import { loadReplay } from './load';
import { timeLimit } from './time-limit';

/** A budget that also bounds the time on the clock. */
type TimedBudget = Budget & { readonly milliseconds?: number };

/** What came of playing a replay again. */
export type Verdict =
  | {
      readonly ok: true;
      /** The last tick, and how the game stood there: computed, never read from the file. */
      readonly tick: number;
      readonly status: Status;
      readonly score: number;
      readonly hash: string;
      /** In a game with seats, how many of them were taken at any time. */
      readonly players?: number;
    }
  | ({ readonly ok: false; readonly message: string } & (
      | { readonly reason: 'version' }
      | ({ readonly reason: 'desync' } & Desync)
      | { readonly reason: 'crash'; readonly tick: number; readonly error: unknown }
    ));

/** Says how the versions that recorded a replay differ from those at hand, or gives `undefined` if they do not. */
export function versionDifference(game: Game, { gameVersion, engineVersion }: Replay): string | undefined {
  if (gameVersion !== game.version)
    return `recorded with version ${gameVersion} of ${game.id}, but this is version ${game.version}`;
  if (engineVersion !== ENGINE_VERSION)
    return `recorded with engine version ${engineVersion}, but this is engine version ${ENGINE_VERSION}`;
  return undefined;
}

/**
 * Plays a replay and compares every checkpoint. A malformed one, or one over its budget, is an `InputError`.
 * It takes the replay's config and starting save on trust, so it is not enough for a stranger's score.
 */
export function verifyReplay<S extends Schema>(
  game: Game<S>,
  source: string | Replay,
  { budget }: { readonly budget?: TimedBudget } = {},
): Verdict {
  return judgeReplay(game, parseReplay(source), budget).verdict;
}

/** Plays a replay and compares its checkpoints. It leaves the simulation at the tick that is to be judged. */
export type Examiner = (cursor: ReplayCursor) => Desync | null;

/** How many seats are ever taken in a replay that stands at its first tick. A skip from tick 0 takes seat 0. */
export function playersIn({ sim, log }: ReplayCursor): number {
  const skipsFirst = sim.tick === 0 && log.lastTick > 0 && log.slice(0, 1).skipping;
  return new Set([...sim.seats, ...log.seatsRead, ...(skipsFirst ? [0] : [])]).size;
}

/** The verdict on a parsed replay and, if it passed, the simulation at the tick that the verdict is of. */
export function judgeReplay(
  game: Game,
  replay: Replay,
  budget: TimedBudget | undefined,
  // The replay of a crash has no last checkpoint, and passes once the game gets through it.
  examine: Examiner = (cursor) => cursor.compare(cursor.log.lastTick),
): { readonly verdict: Verdict; readonly sim?: Simulation } {
  const difference = replay.game === game.id && versionDifference(game, replay);
  if (difference) return { verdict: { ok: false, reason: 'version', message: difference } };
  const { milliseconds } = withDefaults({ milliseconds: limits.replayMilliseconds }, budget);
  let cursor: ReplayCursor | undefined;
  try {
    cursor = loadReplay(game, replay, { budget, findExcess: timeLimit(milliseconds) });
    const { sim } = cursor;
    sim.engine.eventLog.enabled = false;
    const players = playersIn(cursor);
    const desync = examine(cursor);
    if (desync)
      return { verdict: { ok: false, reason: 'desync', ...desync, message: describeDesync(desync) } };
    return {
      verdict: {
        ok: true,
        tick: sim.tick,
        status: sim.status,
        score: sim.score,
        hash: sim.hash(),
        ...(sim.engine.seats && { players }),
      },
      sim,
    };
  } catch (error) {
    if (isInputError(error) && (!cursor?.sim.failure || error === cursor.guard?.refusal)) throw error;
    const tick = cursor?.sim.tick ?? replaySpan(replay).first;
    const message = `tick ${tick}: the game threw ${String(error)}`;
    return { verdict: { ok: false, reason: 'crash', tick, error, message } };
  }
}
