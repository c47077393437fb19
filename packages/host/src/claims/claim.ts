import {
  formatPath,
  InputError,
  limits,
  loadSim,
  parseJson,
  parseReplay,
  quote,
  replaySpan,
  resolveConfig,
  unexpected,
  verifyReplay,
  versionDifference,
  type Budget,
  type Config,
  type Game,
  type PartialConfig,
  type Replay,
  type Schema,
  type Verdict,
} from '@tickwork/core';
import {
  checkFormat,
  checkOrigin,
  hasOwn,
  isArray,
  keys,
  mapValues,
  readSeed,
  reopenConfig,
  type PlainRecord,
} from '@tickwork/core/internal';

/** What a server expects of a replay: a new game on a seed that it dealt, or a save that it holds. */
export type ClaimOptions<S extends Schema = Schema> = {
  /** Bounds that are left out allow 8 MB of text, and an hour at 60 ticks a second among 1,000 sprites. */
  readonly budget?: Partial<ClaimBudget>;
} & (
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
    }
);

/** The most that one claim may cost. */
export interface ClaimBudget extends Required<Budget> {
  /** The length of the text. */
  readonly bytes: number;
  /** All ticks, those that a skip jumps over included. */
  readonly ticks: number;
}

/** More text than this could take over a second to refuse. The ticks are ten years at 60 a second. */
const DEFAULT_BUDGET: ClaimBudget = {
  bytes: 8_000_000,
  ticks: 20_000_000_000,
  steps: 216_000,
  timersFired: 2_000_000,
  spriteTicks: 216_000_000,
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

function checkSetup(game: Game, replay: Replay, { seed, config, start }: ClaimOptions): void {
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

/** Skipped ticks cost no steps, so they have a bound of their own. */
function checkLength(replay: Replay, mostTicks: number): void {
  const { first, last } = replaySpan(replay);
  if (last - first <= mostTicks) return;
  const problem = `found ${last - first} ticks, expected at most ${mostTicks}: the replay is over its budget`;
  throw new InputError(problem, { path: 'inputs' });
}

/**
 * Checks a stranger's replay, and computes its score. Before any simulating it refuses, with an `InputError`, a
 * file that is malformed or too long, and one whose seed, config or start is not the expected one. It stops, with
 * an `InputError` too, at a budget of work that is the same on every machine.
 */
export function verifyClaim<S extends Schema>(
  game: Game<S>,
  text: string,
  options: NoInfer<ClaimOptions<S>>,
): Verdict {
  if (options?.seed === undefined && options?.start === undefined)
    throw new TypeError(
      'verifyClaim needs the seed that was dealt (null for any), or the save that play starts from',
    );
  const budget = mapValues(
    { ...DEFAULT_BUDGET },
    (bound, name) => options.budget?.[name as keyof ClaimBudget] ?? bound,
  ) as Record<keyof ClaimBudget, number>;
  const json = parseJson(text, budget.bytes);
  checkFormat('replay', json);
  const replay = parseReplay(json as Replay);
  if (replay.game !== game.id) checkOrigin(game, replay);
  const versions = versionDifference(game, replay);
  if (versions) return { ok: false, reason: 'version', message: versions };
  // Such a replay needs no last checkpoint, so an edit to it would go unnoticed.
  if (replay.crash !== undefined)
    throw new InputError('found the replay of a crash, expected a finished one', { path: 'crash' });
  checkSetup(game, replay, options as ClaimOptions);
  checkLength(replay, budget.ticks);
  return verifyReplay(game, replay, { budget });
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
