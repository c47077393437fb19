import {
  inFile,
  isInputError,
  stringifyReplay,
  verifyReplay,
  type Game,
  type Replay,
  type Status,
  type Verdict,
} from '@tickwork/core';
import { describeSetup } from '@tickwork/host';
import type { Finding } from '@tickwork/testing';
import { checkOutput, readReplay, writeOutput } from '../files';
import { gameOf, loadGame } from '../games';
import { uninterrupted } from '../interrupt';

interface VerifyShared {
  readonly game?: string;
  readonly update?: boolean;
}

interface Opened {
  readonly game: string;
  /** How the replay's config and start differ from a new game with the defaults. */
  readonly setup: readonly string[];
}

interface Failure {
  readonly ok: false;
  readonly reason: 'desync' | 'crash' | 'version';
  readonly tick?: number;
  readonly message: string;
}

/** What became of one file. */
export type Verified = { readonly file: string } & (
  | (Opened & {
      ok: true;
      updated: boolean;
      ticks: number;
      status: Status;
      score: number;
      hash: string;
      players?: number;
    })
  | (Opened & Failure)
  | { ok: false; reason: 'refused'; message: string }
);

/** With the new text of a file that is to be updated. */
type Stamped<Result> = Result & { readonly text?: string };

/** Gives a replay today's hashes, unless the game throws on its input. */
async function update(game: Game, replay: Replay, file: string): Promise<Stamped<Verdict | Failure>> {
  const { restamp } = await import('@tickwork/testing');
  let stamped: Replay;
  try {
    stamped = inFile(file, () => restamp(game, replay));
  } catch (error) {
    if (isInputError(error)) throw error;
    return { ok: false, reason: 'crash', message: (error as Error).message };
  }
  // A game that does not repeat itself would fail again at once, and the old hashes would be gone.
  const verdict = verifyReplay(game, stamped);
  if (!verdict.ok)
    return { ...verdict, message: `not updated, as the run does not repeat: ${verdict.message}` };
  return { ...verdict, text: stringifyReplay(stamped) };
}

/** A golden has a trace beside it, which names the very tick and field where a checkpoint names a stretch. */
async function followTrace(game: Game, replay: Replay, file: string): Promise<Finding | undefined> {
  const { explainDesync } = await import('@tickwork/testing');
  return explainDesync(game, replay, file);
}

async function verifyFile(file: string, shared: VerifyShared): Promise<Stamped<Verified>> {
  const replay = await readReplay(file);
  const game = await gameOf(replay, file, shared.game);
  let verdict: Stamped<Verdict | Failure> = inFile(file, () => verifyReplay(game, replay));
  const opened = { file, game: game.id, setup: inFile(file, () => describeSetup(game, replay)) };
  const updated = shared.update === true && !verdict.ok && verdict.reason !== 'crash';
  if (updated) verdict = await update(game, replay, file);
  if (verdict.ok) {
    const { tick: ticks, status, score, hash, players, text } = verdict;
    return { ...opened, ok: true, updated, ticks, status, score, hash, players, text };
  }
  const { reason } = verdict;
  const closer = reason === 'desync' && !updated ? await followTrace(game, replay, file) : undefined;
  const { message, tick }: Pick<Failure, 'message' | 'tick'> = closer ?? verdict;
  return { ...opened, ok: false, reason, tick, message };
}

/** Also for what a game's own migration or config check threw, since one file must not stop the rest. */
function refusal(file: string, error: unknown): Verified {
  const message = isInputError(error) ? error.message : `${file}: ${String(error)}`;
  return { file, ok: false, reason: 'refused', message };
}

export function verifyJob(shared: VerifyShared): (file: string) => Promise<Stamped<Verified>> {
  return (file) => verifyFile(file, shared).catch((error: unknown) => refusal(file, error));
}

/** Writes what a job has stamped anew. A worker must not, since only the main thread can hold off Ctrl+C. */
export async function writeUpdate(
  { text, ...result }: Stamped<Verified>,
  module?: string,
): Promise<Verified> {
  if (text === undefined || !result.ok) return result;
  const { file, game: id } = result;
  try {
    const { refreshTrace } = await import('@tickwork/testing');
    const game = await loadGame(module ?? id, id);
    await checkOutput(file);
    await writeOutput(file, text);
    await uninterrupted(() => refreshTrace(game, file));
    return result;
  } catch (error) {
    return refusal(file, error);
  }
}
