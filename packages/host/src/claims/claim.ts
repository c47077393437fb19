import {
  InputError,
  parseJson,
  parseReplay,
  replaySpan,
  unexpected,
  versionDifference,
  type Budget,
  type Game,
  type ReadonlyWorld,
  type Replay,
  type Schema,
  type Verdict,
} from '@tickwork/core';
import {
  checkFormat,
  checkOrigin,
  judgeReplay,
  overBudget,
  playersIn,
  typed,
  withDefaults,
  type Examiner,
} from '@tickwork/core/internal';
import { playToFirstEnd } from './first-end';
import { checkSetup, type ExpectedSetup } from './setup';

/**
 * What a server expects of a replay, and how to judge it. Give the `seed` that you dealt, or `null` to allow any, and
 * any `config` that differs from the defaults. For a run that goes on from a save, give that save's text as `start`.
 */
export type ClaimOptions<S extends Schema = Schema, Result = unknown> = ExpectedSetup<S> & {
  /**
   * Bounds that are left out allow 8 MB of text, and an hour at 60 ticks a second among 1,000 sprites. That is `bytes`
   * 8,000,000, `ticks` 20 billion, `steps` 216,000, `timersFired` and `spawns` 2 million each, `spriteTicks` 216
   * million, `alive` 250,000, `operations` 3 billion, `operationsPerCheckpoint` 100 million and `milliseconds` 60,000.
   */
  readonly budget?: Partial<ClaimBudget>;
  /** The most seats that may be taken in the whole replay. The default is the game's `minPlayers`, so that a team sets no solo score. */
  readonly players?: number;
  /** By default the first tick at which the game is won or lost, or the last if there is none. */
  readonly judgeAt?: 'firstEnd' | 'lastTick';
  /** Reads the world of a replay that has passed, at the tick that is judged, for the verdict's `result`. */
  readonly read?: (w: ReadonlyWorld<S>) => Result;
};

/** What came of a claim. One that has passed holds what `read` gave. */
export type ClaimVerdict<Result = unknown> =
  (Extract<Verdict, { ok: true }> & { readonly result: Result }) | Extract<Verdict, { ok: false }>;

/** The most that one claim may cost. */
export interface ClaimBudget extends Required<Budget> {
  /** The length of the text. */
  readonly bytes: number;
  /** All ticks, those that a skip jumps over included. */
  readonly ticks: number;
  /** Time on the clock, for the work in a game's own code, which the engine cannot count. */
  readonly milliseconds: number;
}

/** More text than this could take over a second to refuse. The ticks are ten years at 60 a second. */
const DEFAULT_BUDGET: ClaimBudget = {
  bytes: 8_000_000,
  ticks: 20_000_000_000,
  steps: 216_000,
  timersFired: 2_000_000,
  spriteTicks: 216_000_000,
  spawns: 2_000_000,
  operations: 3_000_000_000,
  operationsPerCheckpoint: 100_000_000,
  alive: 250_000,
  milliseconds: 60_000,
};

/** Skipped ticks cost no steps, so they have a bound of their own. */
function checkLength(replay: Replay, mostTicks: number): void {
  const { first, last } = replaySpan(replay);
  if (last - first > mostTicks) throw overBudget(String(last - first), 'ticks', mostTicks);
}

/**
 * Checks a stranger's replay, and computes its score where the game first ends. Before any simulating it refuses,
 * with an `InputError`, a file that is malformed or too long, and one whose seed, config or start is not the
 * expected one. It stops, with an `InputError` too, at its budget.
 */
export function verifyClaim<S extends Schema, Result = undefined>(
  game: Game<S>,
  text: string,
  options: ClaimOptions<NoInfer<S>, Result>,
): ClaimVerdict<Result> {
  if (options?.seed === undefined && options?.start === undefined)
    throw new TypeError(
      'verifyClaim needs the seed that was dealt (null for any), or the save that play starts from',
    );
  const budget = withDefaults(DEFAULT_BUDGET, options.budget);

  const json = parseJson(text, budget.bytes);
  checkFormat('replay', json);
  const replay = parseReplay(json as Replay);
  if (replay.game !== game.id) checkOrigin(game, replay);
  const versions = versionDifference(game, replay);
  if (versions) return { ok: false, reason: 'version', message: versions };
  // Such a replay needs no last checkpoint, so an edit to it would go unnoticed.
  if (replay.crash !== undefined)
    throw new InputError('found the replay of a crash, expected a finished one', { path: 'crash' });
  checkSetup(game, replay, options as ExpectedSetup);
  checkLength(replay, budget.ticks);

  const { players: most = game.minPlayers ?? 1, judgeAt } = options;
  const examine: Examiner = (cursor) => {
    const players = playersIn(cursor);
    if (!(players <= most)) throw unexpected(players, `at most ${most}`, { path: 'players' });
    return judgeAt === 'lastTick' ? cursor.compare(cursor.log.lastTick) : playToFirstEnd(cursor);
  };
  const { verdict, sim } = judgeReplay(game, replay, budget, examine);
  const read = sim && options.read && { result: options.read(typed<S>(sim).world) };
  return { ...verdict, ...read } as ClaimVerdict<Result>;
}
