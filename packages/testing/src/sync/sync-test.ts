import {
  isInputError,
  openReplay,
  parseReplay,
  replaySpan,
  type Game,
  type Replay,
  type Run,
  type Schema,
  type Sim,
} from '@tickwork/core';
import { thrown, type Finding } from '../finding';
import { Checker, EXACT, type Pace, type SyncOptions } from './checker';
import { Tripwire } from './tripwire';

/** A game to check: how it opens, and its moves, which may depend on how it goes. */
export interface Trial {
  readonly firstTick: number;
  open(): Sim;
  moves(sim: Sim, checker: { readonly steps: number }): Iterable<Run>;
}

/** Plays a trial to its first fault, or to its end. */
export function runTrial(
  trial: Trial,
  options: SyncOptions,
  pace: Pace,
  tripwire: Tripwire,
): Finding | undefined {
  let sim: Sim;
  try {
    tripwire.armed = true;
    sim = trial.open();
    tripwire.armed = false;
  } catch (error) {
    tripwire.armed = false;
    if (isInputError(error)) throw error;
    return thrown(trial.firstTick, error);
  }
  const checker = new Checker(sim, options, pace, tripwire);
  const atStart = tripwire.finding(sim.tick) ?? checker.begin();
  if (atStart) return atStart;
  for (const move of trial.moves(sim, checker)) {
    const fault = checker.play(move);
    if (fault) return fault;
  }
  return checker.end();
}

export function trialOf(game: Game, replay: Replay): Trial {
  return {
    firstTick: replaySpan(replay).first,
    open: () => openReplay(game, replay).sim,
    *moves(): Generator<Run> {
      for (const run of replay.inputs) {
        const [ticks, input] = run;
        if (input === 'skip' && !game.update) yield run;
        else for (let left = ticks; left > 0; left--) yield [1, input];
      }
    },
  };
}

/** Runs `action` with the forbidden functions watched. */
export function withTripwire<Result>(action: (tripwire: Tripwire) => Result): Result {
  const tripwire = new Tripwire();
  try {
    return action(tripwire);
  } finally {
    tripwire.remove();
  }
}

/**
 * Plays a replay's input while it rewinds, plays again, saves and loads, and gives the first fault, if there is one: a
 * difference, a view that writes, a forbidden call, a NaN, an exception, a leak or a broken invariant. Sizes are
 * sampled every 250 steps, and one is a leak when it has set eight records and is more than `maxGrowth` (500) above
 * where it began. A forbidden function that the game took earlier, as in `const { sin } = Math`, escapes it; the lint
 * rule finds that.
 */
export function syncTest<S extends Schema>(
  game: Game<S>,
  source: string | Replay,
  options: NoInfer<SyncOptions<S>> = {},
): Finding | undefined {
  const trial = trialOf(game, parseReplay(source));
  return withTripwire((tripwire) => runTrial(trial, options as SyncOptions, EXACT, tripwire));
}
