import { InputError, isInputError } from '../errors';
import { reopenConfig } from '../game/config';
import type { Game } from '../game/definition';
import type { Config, PartialConfig, Schema } from '../game/schema';
import { parseJson } from '../json/parse';
import { limits } from '../limits';
import type { SaveDocument } from '../saves/document';
import { fillEngine } from '../saves/fill-engine';
import { readSave } from '../saves/read-save';
import { Simulation, typed } from './simulation';
import type { Sim } from './types';

/** Goes on from what `readSave` gave, under a config that has been resolved. */
export function resumeSave(game: Game, save: SaveDocument, config: Config): Simulation {
  const simulation = new Simulation(game, save.seed, config);
  try {
    fillEngine(simulation.engine, save);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const advice = `the game has changed since this save. Give it a version above ${save.gameVersion}, and a migrate function that converts this`;
    throw new InputError(`${error.problem}: ${advice}`, error.place);
  }
  game.checkLoaded?.(simulation.world);
  return simulation;
}

/** Opens a save that has been parsed as JSON, and leaves that value unchanged. */
export function openSave(game: Game, json: unknown, changes: PartialConfig | undefined): Simulation {
  const save = readSave(game, json);
  return resumeSave(game, save, reopenConfig(game, save.config, changes));
}

/** Continues from the text of `sim.save()`. A `config` is laid over the saved one, from that tick on. */
export function loadSim<S extends Schema>(
  game: Game<S>,
  save: string,
  options: { readonly config?: NoInfer<PartialConfig<S> | Config<S>> } = {},
): Sim<S> {
  return typed(
    openSave(game, parseJson(save, limits.saveBytes), options.config as PartialConfig | undefined),
  );
}
