import { loadGames } from '../games';
import { runJob } from '../jobs/pool';
import { writeUpdate, type Verified } from '../jobs/verify';
import { EXIT, type Outcome } from '../outcome';
import { count } from '../terminal';
import { expandWildcards } from '../wildcards';

interface VerifyOptions {
  readonly game?: string;
  readonly update?: boolean;
  readonly workers?: number;
}

function describe(result: Verified): string[] {
  if (!('game' in result)) return [];
  const party = result.ok && (result.players ?? 1) > 1 ? `${result.players} players, ` : '';
  const [first, ...rest] = result.ok
    ? [
        `${result.game}, ${party}${count(result.ticks, 'tick')}, ${result.status}, score ${result.score}, hash ${result.hash}`,
      ]
    : result.message.split('\n').map((line) => line.trim());
  const label = !result.ok ? 'FAILED' : result.updated ? 'updated' : 'ok';
  const notes = [...rest, ...result.setup].map((line) => `${''.padEnd(8)}${line}`);
  return [`${label.padEnd(8)}${result.file}: ${first}`, ...notes];
}

export async function verify(names: readonly string[], options: VerifyOptions): Promise<Outcome> {
  const { game, update, workers } = options;
  // A wrong module gets one message, and not one for each file.
  if (game !== undefined) await loadGames(game);
  const files = [...new Set(await expandWildcards(names))];
  const results: Verified[] = [];
  for (const result of await runJob('verify', { game, update }, files, { workers, unit: 'replays' }))
    results.push(await writeUpdate(result, game));
  const passed = results.filter((result) => result.ok).length;
  const refusals = results.flatMap((result) => ('game' in result ? [] : [`error: ${result.message}`]));
  const failed = results.length - passed - refusals.length;
  const summary = `${passed} passed, ${failed} failed${refusals.length > 0 ? `, ${refusals.length} refused` : ''}`;
  return {
    exit: refusals.length > 0 ? EXIT.badInput : failed > 0 ? EXIT.checkFailed : EXIT.fine,
    lines: [...results.flatMap(describe), ...(results.length > 1 ? [summary] : [])],
    errors: refusals,
    json: { ok: passed === results.length, results },
  };
}
