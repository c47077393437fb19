import { dirname, join, relative } from 'node:path';
import { isGame, quote, type Scene, type Schema } from '@tickwork/core';
import { matchGolden, type Played } from './golden/replay';
import { matchGoldenScene } from './golden/scene';
import { GoldenError, type GoldenOptions, type GoldenOutcome, type UpdateMode } from './golden/settle';
import { solve, type SolveOptions } from './solve/solve';
import type { SyncOptions } from './sync/checker';
import { syncTest } from './sync/sync-test';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Jest's types are extended in no other way
  namespace jest {
    // Declared here and not inherited, so that the ESM and CommonJS types merge when a project loads both.
    interface Matchers<R> {
      /** Holds a script to `goldens/NAME.replay.json` beside the test file. */
      toMatchGolden(name: string): R;
      /** Holds a scene to `goldens/NAME.scene.json` beside the test file. */
      toMatchGoldenScene(name: string): R;
      /** Puts all that a script has played through the sync test. */
      toStayInSync<S extends Schema>(options?: SyncOptions<S>): R;
      /** Searches a game for a way to win, or to reach `goal`. With `.not`, it passes if none was found, which is no proof. */
      toBeSolvable<S extends Schema>(options?: SolveOptions<S>): R;
    }
  }
}

/** What `expect.extend(matchers)` adds. Jest's global `expect` and Vitest's have these types already. */
export type TickworkMatchers<Result> = Pick<jest.Matchers<Result>, keyof typeof matchers>;

type Count = GoldenOutcome | 'unmatched';

/** The part of a matcher's `this` that goldens use. Neither Jest nor Vitest has a public way to ask for `-u` or `--ci`. */
interface RunnerContext {
  readonly isNot?: boolean;
  readonly testPath?: string;
  /** True within `test.failing`, where Jest neither writes nor counts snapshots. */
  readonly testFailing?: boolean;
  currentTestIdentity?(): unknown;
  readonly snapshotState: Record<Count, number> & {
    readonly _updateSnapshot: UpdateMode;
    _incrementSnapshotCount?(count: Count, test: unknown): void;
  };
}

interface MatcherResult {
  readonly pass: boolean;
  message(): string;
}

/** Before a retry, an older Jest clears all counts, and a newer one takes back only those that name the test. */
function addTo(count: Count, { snapshotState, testFailing, currentTestIdentity }: RunnerContext): void {
  if (testFailing) return;
  if (snapshotState._incrementSnapshotCount)
    snapshotState._incrementSnapshotCount(count, currentTestIdentity?.());
  else snapshotState[count]++;
}

function asSnapshot(
  context: object,
  name: string,
  extension: string,
  match: (file: string, options: GoldenOptions) => GoldenOutcome,
): MatcherResult {
  const { isNot, testPath, testFailing, snapshotState } = context as RunnerContext;
  if (isNot) throw new Error('A golden matcher cannot be used with .not');
  if (!testPath || !snapshotState?._updateSnapshot)
    throw new Error(
      'The golden matchers need Jest or Vitest. Under another runner, call matchGolden or matchGoldenScene',
    );
  if (typeof name !== 'string' || !/^[\p{L}\p{N}][\p{L}\p{N}\p{M} ._-]*$/u.test(name))
    throw new Error(
      `A golden's name is a file name of letters, digits, spaces and . _ -, but found ${quote(name)}`,
    );
  const file = join(dirname(testPath), 'goldens', name + extension);
  try {
    const outcome = match(file, { update: testFailing ? 'none' : snapshotState._updateSnapshot });
    addTo(outcome, context as RunnerContext);
    return { pass: true, message: () => '' };
  } catch (error) {
    if (!(error instanceof GoldenError)) throw error;
    addTo('unmatched', context as RunnerContext);
    const advice = `Golden: ${relative('.', file)}. If this is intended, run the tests with -u.`;
    return { pass: false, message: () => `${error.message}\n\n${advice}` };
  }
}

function played(received: unknown): Played {
  if (typeof (received as Played | undefined)?.replay === 'function') return received as Played;
  throw new TypeError(`Expected the result of script(game), but found ${quote(received)}`);
}

/**
 * For `expect.extend`, in Jest or Vitest. `toMatchGolden(name)` and `toStayInSync(options)` are for a script,
 * `toMatchGoldenScene(name)` for a scene, and `toBeSolvable(options)` for a game. Goldens are written on the first run,
 * updated by `-u`, and never written in CI. Delete by hand those that no test uses.
 */
export const matchers = {
  toMatchGolden(this: object, received: unknown, name: string): MatcherResult {
    return asSnapshot(this, name, '.replay.json', (file, options) =>
      matchGolden(played(received), file, options),
    );
  },

  toMatchGoldenScene(this: object, received: unknown, name: string): MatcherResult {
    if (!Array.isArray((received as Scene | undefined)?.layers))
      throw new TypeError(`Expected the result of sim.scene(), but found ${quote(received)}`);
    return asSnapshot(this, name, '.scene.json', (file, options) =>
      matchGoldenScene(received as Scene, file, options),
    );
  },

  toStayInSync(received: unknown, options?: SyncOptions): MatcherResult {
    const run = played(received);
    const found = syncTest(run.sim.game, run.replay(), options);
    return {
      pass: !found,
      message: () => found?.message ?? 'Expected the sync test to find a fault, but it found none',
    };
  },

  toBeSolvable(this: object, received: unknown, options?: SolveOptions): MatcherResult {
    if (!isGame(received)) throw new TypeError(`Expected a game, but found ${quote(received)}`);
    const { solved, report, replay, fault } = solve(received, options);
    const aim = options?.goal ? 'reach the goal' : 'win';
    const lines = [`${received.id}, seed ${replay.seed}: found ${solved ? 'a' : 'no'} way to ${aim}`, report];
    if (fault) lines.push('', 'It also found a fault:', fault.message);
    // A game that throws fails the test either way round.
    const pass = fault ? Boolean((this as RunnerContext).isNot) : solved;
    return { pass, message: () => lines.join('\n') };
  },
};
