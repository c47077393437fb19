import {
  formatPath,
  InputError,
  limits,
  loadSim,
  parseJson,
  quote,
  replaySpan,
  resolveConfig,
  unexpected,
  type Config,
  type Game,
  type PartialConfig,
  type Replay,
  type Schema,
} from '@tickwork/core';
import { hasOwn, isArray, keys, readSeed, reopenConfig, type PlainRecord } from '@tickwork/core/internal';

/** What a server expects a replay to begin with: a new game on a seed that it dealt, or a save that it holds. */
export type ExpectedSetup<S extends Schema = Schema> =
  | {
      /** A player who may pick the seed can search for a lucky one. `null` allows that. */
      readonly seed: string | number | null;
      /** Laid over the game's defaults. */
      readonly config?: PartialConfig<S> | Config<S>;
      readonly start?: undefined;
    }
  | {
      /** The text of `sim.save()`, which brings its own seed and config. */
      readonly start: string;
      readonly seed?: undefined;
      readonly config?: undefined;
    };

interface Change {
  readonly path: string;
  readonly found: unknown;
  readonly expected: unknown;
}

/** It goes no deeper than `expected` does, so a stranger's value cannot make it recurse. */
function* changesIn(found: unknown, expected: unknown, path: string): Generator<Change> {
  if (found === expected) return;
  const alike = [found, expected].every((value) => typeof value === 'object' && value !== null);
  if (!alike || isArray(found) !== isArray(expected)) return yield { path, found, expected };
  if (isArray(found) && isArray(expected) && found.length !== expected.length)
    return yield { path, found, expected };
  const own = (record: unknown, key: string): unknown =>
    hasOwn(record as object, key) ? (record as PlainRecord)[key] : undefined;
  const inner = (key: string): string => formatPath([isArray(found) ? Number(key) : key], path);
  for (const key of keys(expected as object))
    yield* changesIn(own(found, key), own(expected, key), inner(key));
  for (const key of keys(found as object))
    if (!hasOwn(expected as object, key))
      yield { path: inner(key), found: own(found, key), expected: undefined };
}

function refuse({ found, expected, path }: Change): never {
  throw unexpected(found, quote(expected), { path });
}

function insistOn(found: unknown, expected: unknown, root: string): void {
  const [change] = changesIn(found, expected, root);
  if (change) refuse(change);
}

/** A replay from before a setting was added lacks it, and plays with its default. */
function checkConfig(game: Game, replay: Replay, expected: Config): void {
  // What is there comes first, so that the game's own checks never run on a stranger's values.
  for (const change of changesIn(replay.config, expected, 'config'))
    if (change.found !== undefined) refuse(change);
  insistOn(reopenConfig(game, replay.config), expected, 'config');
}

export function checkSetup(game: Game, replay: Replay, { seed, config, start }: ExpectedSetup): void {
  if (start === undefined) {
    if (replay.start) throw new InputError('found a starting save, expected a new game', { path: 'start' });
    if (seed !== null) insistOn(replay.seed, readSeed(seed), 'seed');
    return checkConfig(game, replay, resolveConfig(game, config));
  }
  // Loaded and saved again, as the player's copy was, so that an older save compares in its migrated form.
  const sim = loadSim(game, start);
  insistOn(replay.seed, sim.seed, 'seed');
  checkConfig(game, replay, sim.config);
  insistOn(replay.start, parseJson(sim.save(), limits.saveBytes), 'start');
}

const MOST_CHANGES_LISTED = 8;

/** Says, a line each, how a replay's setup departs from a new game with the default config. */
export function describeSetup(game: Game, replay: Replay): string[] {
  const lines = replay.start ? [`starts from a save at tick ${replaySpan(replay).first}`] : [];
  let listed = 0;
  // An older version's config may not open as it is. Verifying reports the version.
  const config = replay.gameVersion === game.version ? reopenConfig(game, replay.config) : replay.config;
  for (const { path, found, expected } of changesIn(config, resolveConfig(game), 'config')) {
    if (listed++ === MOST_CHANGES_LISTED) return [...lines, 'uses a changed config: and more'];
    lines.push(`uses a changed config: ${path} is ${quote(found)}, where the default is ${quote(expected)}`);
  }
  return lines;
}
