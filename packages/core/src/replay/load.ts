import { InputError, isInputError } from '../errors';
import { checkOrigin } from '../saves/header';
import { openSave } from '../sim/load';
import { reopenConfig } from '../game/config';
import type { Game } from '../game/definition';
import { layoutOf } from '../game/layout';
import type { PartialConfig } from '../game/schema';
import { limits } from '../limits';
import { createSim } from '../sim/create';
import { untyped, type Simulation } from '../sim/simulation';
import { clone } from '../values/plain';
import { overBudget, ReplayCursor, type Budget } from './cursor';
import type { Replay } from './format';
import { Tape } from './tape';

/** Five years at 60 ticks a second. A game with an `update` skips for free only while paused, and not for so long. */
const MOST_SKIPPED_TICKS = 1e10;

function startOf(game: Game, replay: Replay, changes: PartialConfig | undefined): Simulation {
  const stored = { config: clone(replay.config) };
  if (replay.gameVersion < game.version) game.migrate?.(stored, replay.gameVersion);
  const config = reopenConfig(game, stored.config, changes);
  if (!replay.start) return untyped(createSim(game, { seed: replay.seed, config }));
  try {
    // The replay's own config rules, so that what a reader sees at its head is what is played.
    return openSave(game, replay.start, config);
  } catch (error) {
    throw isInputError(error)
      ? new InputError(error.problem, { path: ['start', error.place.path].filter(Boolean).join('.') })
      : error;
  }
}

/** The steps that a tape is sure to take. Each command counts as one, since a run repeats them in every tick. */
function claimedSteps(game: Game, tape: Tape): number {
  let steps = 0;
  let skipped = 0;
  tape.frames.forEach((frame, run) => {
    const ticks = tape.ticksOf(run);
    if (frame) steps += ticks * (1 + frame.orders.length);
    else skipped += ticks;
  });
  return game.update && skipped > MOST_SKIPPED_TICKS ? steps + skipped : steps;
}

/** Readies a parsed replay for playing, at its first tick. */
export function loadReplay(
  game: Game,
  replay: Replay,
  changes?: PartialConfig,
  budget: Budget = {},
): ReplayCursor {
  // A replay holds no state of its own to migrate, so an older one opens with or without a migration.
  checkOrigin(game, {
    ...replay,
    gameVersion: replay.gameVersion < game.version ? game.version : replay.gameVersion,
  });
  const {
    steps = limits.replaySteps,
    timersFired = limits.replayTimersFired,
    spriteTicks = limits.replaySpriteTicks,
  } = budget;
  const tape = Tape.read(layoutOf(game).input, replay);
  const claimed = claimedSteps(game, tape);
  if (claimed > steps) throw overBudget('steps', String(claimed), steps);
  return new ReplayCursor(startOf(game, replay, changes), tape, { steps, timersFired, spriteTicks });
}
