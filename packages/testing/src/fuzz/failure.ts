import { hashValue, stringifyReplay, type Game, type Replay, type Run } from '@tickwork/core';
import { pathWord, shellCommand, writeWhole } from '@tickwork/system';
import type { Finding } from '../finding';
import { rerecord } from '../restamp';
import { EXACT, QUICK, type Pace, type SyncOptions } from '../sync/checker';
import { runTrial, trialOf, withTripwire } from '../sync/sync-test';
import { cutTo, shrink, ticksOf } from '../shrink/shrink';

/** What the fuzzer found, with a short replay that ends at it. */
export interface FuzzFailure extends Finding {
  /** The run that found it, counting from 0. */
  readonly run: number;
  readonly replay: Replay;
  readonly ticksBeforeShrinking: number;
  /** False if the replay did not show the fault again, as when a module variable is set only once in a process. */
  readonly repeats: boolean;
}

const LONGEST_EXACT_ATTEMPT = 300;

/** What must stay the same while shrinking, so that one bug is not traded for another. */
function symptomOf({ kind, message, differences }: Finding): string {
  return differences.length > 0 ? kind : message.split('\n')[0].replace(/-?\d[\d.e+-]*/g, '');
}

/** Pins a fault down to its tick, and shrinks the play that led to it. `opening` is the game's empty replay. */
export function explain(
  game: Game,
  opening: Replay,
  moves: readonly Run[],
  found: Finding,
  options: SyncOptions,
): Omit<FuzzFailure, 'run'> {
  // Marked as a crash, since only such a replay may lack a last checkpoint.
  const draft = (inputs: readonly Run[]): Replay => ({ ...opening, inputs, crash: '' });
  const check = (runs: readonly Run[], pace: Pace): Finding | undefined =>
    withTripwire((tripwire) => runTrial(trialOf(game, draft(runs)), options, pace, tripwire));

  const whole = cutTo(moves, Infinity);
  const exact = check(whole, EXACT);
  let runs = whole;
  let fault = exact;
  if (exact) {
    const attempt = (candidate: readonly Run[]): number | undefined => {
      const again = check(candidate, ticksOf(candidate) <= LONGEST_EXACT_ATTEMPT ? EXACT : QUICK);
      return again && symptomOf(again) === symptomOf(exact) ? again.tick : undefined;
    };
    const short = shrink(cutTo(whole, exact.tick), attempt, !game.update);
    // The report must be the one that the sync test gives for the file.
    const confirmed = check(short, EXACT);
    if (confirmed) [runs, fault] = [cutTo(short, confirmed.tick), confirmed];
  }
  // A game with no hash at tick 0 cannot be recorded, and its opening is the whole story.
  const replay = opening.crash === undefined ? rerecord(game, draft(runs)) : opening;
  return {
    ...(fault ?? found),
    replay,
    ticksBeforeShrinking: (exact ?? found).tick,
    repeats: Boolean(fault),
  };
}

/** What {@link saveFailure} needs to know to write the command that reproduces a failure. */
export interface SaveOptions {
  /** What the command line calls the game: its name, or its module. */
  readonly game: string;
  /** By default a name of the failure's own, in the working folder. */
  readonly file?: string;
  /** As it was given to `fuzz`. */
  readonly maxGrowth?: number;
}

/** Writes a failure's replay. Returns its file, and a report that ends with the command that reproduces it. */
export function saveFailure(failure: FuzzFailure, options: SaveOptions): { file: string; report: string } {
  const { replay, kind, message, run, tick, ticksBeforeShrinking, repeats } = failure;
  const text = stringifyReplay(replay);
  const name = `${replay.game.replace(/[^\p{L}\p{N}]+/gu, '_')}-${kind}-${hashValue(text).slice(0, 8)}`;
  const { game, file = `${name}.replay.json`, maxGrowth } = options;
  writeWhole(file, text);
  const outcome = repeats
    ? `Found in run ${run} at tick ${ticksBeforeShrinking}, and shrunk to end at tick ${tick}. To see it again:`
    : `Found in run ${run}, but not when its input was played again in the same process. To try in a new one:`;
  const growth = maxGrowth === undefined ? [] : ['--max-growth', String(maxGrowth)];
  const command = shellCommand([
    'npx',
    'tickwork',
    'fuzz',
    pathWord(game),
    '--replay',
    pathWord(file),
    ...growth,
  ]);
  return { file, report: `${message}\n\n${outcome}\n  ${command}` };
}
