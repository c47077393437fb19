import { InputError, isInputError } from '../errors';
import { reopenConfig } from '../game/config';
import type { Game } from '../game/definition';
import { layoutOf } from '../game/layout';
import type { Config, PartialConfig } from '../game/schema';
import { checkOrigin } from '../saves/header';
import { startGame } from '../sim/create';
import { openSave } from '../sim/load';
import { Simulation } from '../sim/simulation';
import { hashValue } from '../values/hasher';
import { clone } from '../values/plain';
import { boundsOf, BudgetGuard, type Budget } from './budget';
import { ReplayCursor } from './cursor';
import type { Replay } from './format';
import { historyFrom, type History } from './history';
import { readLog } from './read-log';
import { withRename } from './renames';

export interface LoadOptions {
  /** Laid over the replay's config. */
  readonly config?: PartialConfig;
  readonly budget?: Budget;
  /** A further bound, which is asked as often as the budget is. */
  readonly findExcess?: () => InputError | undefined;
}

function configOf(game: Game, replay: Replay, changes: PartialConfig | undefined): Config {
  const stored = { config: clone(replay.config) };
  if (replay.gameVersion < game.version) game.migrate?.(stored, replay.gameVersion);
  return reopenConfig(game, stored.config, changes);
}

function openStart(game: Game, start: unknown, config: Config): Simulation {
  try {
    // The replay's own config rules, so that what a reader sees at its head is what is played.
    return openSave(game, start, config);
  } catch (error) {
    throw isInputError(error)
      ? new InputError(error.problem, { path: ['start', error.place.path].filter(Boolean).join('.') })
      : error;
  }
}

/** Readies a parsed replay for playing, at its first tick. */
export function loadReplay(game: Game, replay: Replay, options: LoadOptions = {}): ReplayCursor {
  const { start } = replay;
  checkOrigin(game, replay);
  const namingRenames = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw withRename(game, replay, error);
    }
  };
  const config = namingRenames(() => configOf(game, replay, options.config));
  const bounds = boundsOf(options.budget, hashValue(config) !== hashValue(layoutOf(game).configSpec.initial));
  const log = namingRenames(() => readLog(game, replay, bounds));
  const sim = start ? openStart(game, start, config) : new Simulation(game, replay.seed, config);
  const guard = new BudgetGuard(sim, bounds, options.findExcess);
  if (!start) guard.run(() => startGame(sim));
  return new ReplayCursor(sim, log, guard);
}

/** The history in a replay that has just been loaded. */
export function loadedHistory({ sim, log }: ReplayCursor): History {
  return historyFrom(sim, sim.snapshot(), log, sim.untouched);
}
