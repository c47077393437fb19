import {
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
import { differencesOf, readSeed, reopenConfig, type Difference } from '@tickwork/core/internal';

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

function* changesIn(found: unknown, wanted: unknown, root: string): Generator<Difference> {
  // JSON may have turned -0 into 0.
  for (const change of differencesOf(found, wanted, root, 'whole'))
    if (change.actual !== change.expected) yield change;
}

function refuse({ actual, expected, path }: Difference): never {
  throw unexpected(actual, quote(expected), { path });
}

function insistOn(found: unknown, expected: unknown, root: string): void {
  const [change] = changesIn(found, expected, root);
  if (change) refuse(change);
}

/** A replay from before a setting was added lacks it, and plays with its default. */
function checkConfig(game: Game, replay: Replay, expected: Config): void {
  // What is there comes first, so that the game's own checks never run on a stranger's values.
  for (const change of changesIn(replay.config, expected, 'config'))
    if (change.actual !== undefined) refuse(change);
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
  for (const { path, actual, expected } of changesIn(config, resolveConfig(game), 'config')) {
    if (listed++ === MOST_CHANGES_LISTED) return [...lines, 'uses a changed config: and more'];
    lines.push(`uses a changed config: ${path} is ${quote(actual)}, where the default is ${quote(expected)}`);
  }
  return lines;
}
