import { InputError, quote } from '../errors';
import { overlay } from '../values/overlay';
import { deepFreeze, hasOwn, isRecord, keys, sortKeys } from '../values/plain';
import { oneOfNames, validate } from '../values/validate';
import type { Game } from './definition';
import { layoutOf } from './layout';
import type { Config, PartialConfig, Schema } from './schema';

const defaults = /* @__PURE__ */ new WeakMap<Game, Config>();
/** The game that each resolved config was checked for, so that passing it back costs nothing. */
const checkedFor = /* @__PURE__ */ new WeakMap<object, Game>();

/** What a host gave for each resolved config, which tells its choices from defaults that happen to be equal. */
const givenFor = /* @__PURE__ */ new WeakMap<object, unknown>();

/** The partial config that a resolved one was made from, or `undefined` for one that was read from a file. */
export function givenConfig(config: Config): unknown {
  return givenFor.get(config);
}

/** Validates a partial config and lays it over the game's defaults. The result is frozen. */
export function resolveConfig<S extends Schema>(
  game: Game<S>,
  given?: NoInfer<PartialConfig<S> | Config<S>>,
): Config<S>;
export function resolveConfig(game: Game, given: object = {}): Config {
  if (checkedFor.get(given) === game) return given as Config;
  const empty = isRecord(given) && keys(given).length === 0;
  const known = empty && defaults.get(game);
  if (known) return known;
  const config = reopenConfig(game, layoutOf(game).configSpec.initial, given);
  if (empty) defaults.set(game, config);
  givenFor.set(config, given);
  return config;
}

/** Lays `changes` over a whole config, such as a stored one, which gains only the settings that it lacks. */
export function reopenConfig(game: Game, whole: unknown, changes?: unknown): Config {
  const { configSpec, configSchema } = layoutOf(game);
  const config = deepFreeze(
    sortKeys(validate(configSchema, overlay(configSpec, whole, changes), 'config')),
  ) as Config;
  game.checkConfig?.(config);
  checkedFor.set(config, game);
  return config;
}

/** Lays `changes` over `config`: objects and dictionaries merge key by key, and anything else replaces. */
export function changeConfig<S extends Schema>(
  game: Game<S>,
  config: NoInfer<PartialConfig<S> | Config<S>>,
  changes: NoInfer<PartialConfig<S> | Config<S>> | undefined,
): Config<S> {
  const before = resolveConfig(game, config) as Config;
  const changed = reopenConfig(game, before, changes);
  givenFor.set(changed, overlay(layoutOf(game).configSpec, givenConfig(before), changes));
  return changed as Config<S>;
}

/** Reads the text of a file, of a kind that the game declares, into a config: what `--load KIND=FILE` does. */
export function loadFile<S extends Schema>(
  game: Game<S>,
  kind: string,
  text: string,
  config?: NoInfer<PartialConfig<S> | Config<S>>,
): Config<S> {
  const { files = {} } = game;
  if (!hasOwn(files, kind))
    throw new InputError(`unknown kind of file ${quote(kind)}, expected ${oneOfNames(keys(files))}`);
  const before = resolveConfig(game, config);
  return changeConfig(game, before, files[kind](text, before as Config) as PartialConfig<S>);
}
