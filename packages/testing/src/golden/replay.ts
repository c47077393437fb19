import { existsSync, readFileSync } from 'node:fs';
import {
  isInputError,
  openReplay,
  parseReplay,
  replaySpan,
  stringifyReplay,
  verifyReplay,
  versionDifference,
  type Game,
  type Replay,
} from '@tickwork/core';
import { writeWhole } from '@tickwork/system';
import { describeConfigChanges } from '../declaration-changes';
import { diffPlayers } from '../diff';
import { describeDifferences, diffValues } from '@tickwork/core/internal';
import type { Finding } from '../finding';
import { settle, updateMode, type GoldenOptions, type GoldenOutcome } from './settle';
import { followTrace, readTrace, takeTrace, traceFileOf, writeTrace } from './trace';

/** A script, or anything else that has a simulation and a recording of it. */
export interface Played {
  readonly sim: { readonly game: Game };
  replay(): Replay;
}

/** Where a game leaves the trace that lies beside a replay's file. With no trace, or none that fits, it gives nothing. */
export function explainDesync(game: Game, replay: Replay, file: string): Finding | undefined {
  const trace = readTrace(file, game, replay);
  return trace && followTrace(game, replay, trace);
}

/** Whether today's rules still take the golden's own input through the golden's states. */
function compareRules(game: Game, golden: Replay, file: string): string | undefined {
  const versions = versionDifference(game, golden);
  if (versions) return `The golden was ${versions}`;
  const left = explainDesync(game, golden, file);
  if (left) return left.message;
  const verdict = verifyReplay(game, golden);
  return verdict.ok ? undefined : verdict.message;
}

/** Whether the test still plays what the golden holds. The rules agree, so both can be played side by side. */
function comparePlay(game: Game, replay: Replay, golden: Replay): string | undefined {
  const [actual, expected] = [replay, golden].map((side) => ({
    seed: side.seed,
    'first tick': replaySpan(side).first,
    'last tick': replaySpan(side).last,
  }));
  const config = describeConfigChanges(game, golden, replay.config);
  const setup = Object.entries(actual)
    .flatMap(([key, value]) => diffValues(value, expected[key as keyof typeof expected], key))
    .concat(config.rest);
  const inputs = diffValues(replay.inputs, golden.inputs, 'inputs');
  const sameStart = diffValues(replay.start, golden.start, 'start').length === 0;
  if (setup.length + inputs.length === 0 && sameStart)
    return config.lines.length === 0
      ? undefined
      : ['The golden plays as before, and differs only in what is declared:', ...config.lines].join('\n  ');
  const found = diffPlayers(openReplay(game, replay), openReplay(game, golden));
  return [
    ...(found ? [found.message] : []),
    'The rules still play the golden as before, but the test now sets up or plays something else.',
    ...describeDifferences(found || setup.length > 0 ? setup : inputs).map((line) => `  ${line}`),
  ].join('\n');
}

function checkRepeatable(game: Game, replay: Replay): void {
  const verdict = verifyReplay(game, replay);
  if (verdict.ok) return;
  throw new Error(
    `The run does not repeat, so it cannot be a golden. syncTest can tell why.\n${verdict.message}`,
  );
}

/** Takes the trace beside a replay file anew, if it has one. For after {@link restamp}. */
export function refreshTrace(game: Game, file: string): void {
  if (existsSync(traceFileOf(file)))
    writeTrace(file, takeTrace(game, parseReplay(readFileSync(file, 'utf8'))));
}

/**
 * Holds a run to the golden replay in `file`, under any test runner. A difference is thrown, with its tick. The
 * golden's own input is played first, so a change of rules is told apart from a change in the script, the seed or the
 * config. A run that does not repeat is never written. Beside the replay goes `NAME.trace.gz`, with 24 bits of each
 * tick's hash and about 50 copies of the state. A trace that is missing or stale is taken again by the next passing
 * run outside CI.
 */
export function matchGolden(run: Played, file: string, options: GoldenOptions = {}): GoldenOutcome {
  const { game } = run.sim;
  const replay = run.replay();
  const update = updateMode(options);
  const read = (): Replay => parseReplay(readFileSync(file, 'utf8'));
  const outcome = settle(file, update, {
    compare() {
      let golden: Replay | undefined;
      try {
        golden = read();
        // Through text, as the golden came, so that both have lost the same to JSON.
        return (
          compareRules(game, golden, file) ?? comparePlay(game, parseReplay(stringifyReplay(replay)), golden)
        );
      } catch (error) {
        if (!isInputError(error)) throw error;
        const config =
          golden?.game === game.id ? describeConfigChanges(game, golden, replay.config).lines : [];
        const more = config.filter((line) => !error.message.includes(line));
        return [`The golden no longer opens: ${error.message}`, ...more].join('\n  ');
      }
    },
    write() {
      checkRepeatable(game, replay);
      writeWhole(file, stringifyReplay(replay));
    },
  });
  // The golden's input gives the golden's hashes, but the run that the test made must have had them too.
  if (outcome === 'matched' && diffValues(replay.checkpoints, read().checkpoints, '').length > 0)
    checkRepeatable(game, replay);
  if (update !== 'none' && (outcome !== 'matched' || !readTrace(file, game, read())))
    writeTrace(file, takeTrace(game, read()));
  return outcome;
}
