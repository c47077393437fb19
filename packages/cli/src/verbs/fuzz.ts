import { inFile } from '@tickwork/core';
import { saveFailure, syncTest, type FuzzResult } from '@tickwork/testing';
import { configFiles, readConfig, type ConfigOptions } from '../config';
import { checkOutput, readReplay } from '../files';
import { gameOf, loadGame, locateModule } from '../games';
import { uninterrupted } from '../interrupt';
import { invariantsOf } from '../jobs/fuzz';
import { runJob } from '../jobs/pool';
import { EXIT, type Outcome } from '../outcome';
import { count } from '../terminal';

interface FuzzOptions extends ConfigOptions {
  readonly seed: string;
  readonly runs: number;
  readonly ticks?: number;
  readonly maxGrowth?: number;
  readonly online?: boolean;
  readonly out?: string;
  readonly replay?: string;
  readonly workers?: number;
}

/** Runs the fuzzer's checks on one replay, which is how a failure is reproduced. */
async function checkReplay(name: string, file: string, maxGrowth: number | undefined): Promise<Outcome> {
  const replay = await readReplay(file);
  const game = await gameOf(replay, file, name);
  const invariants = await invariantsOf(name);
  const failure = inFile(file, () => syncTest(game, replay, { invariants, maxGrowth }));
  return {
    exit: failure ? EXIT.checkFailed : EXIT.fine,
    lines: failure ? failure.message.split('\n') : [`${file}: no fault found`],
    json: { game: game.id, ok: !failure, failure: failure && { ...failure, file } },
  };
}

export async function fuzz(name: string, options: FuzzOptions): Promise<Outcome> {
  const { seed, ticks, maxGrowth, online, out, workers } = options;
  if (options.replay !== undefined) return checkReplay(name, options.replay, maxGrowth);
  const game = await loadGame(name);
  const config = await readConfig(game, options);
  if (out !== undefined) await checkOutput(out, [(await locateModule(name)).file, ...configFiles(options)]);

  const results = await runJob(
    'fuzz',
    { game: name, config, seed, ticks, maxGrowth, online },
    Array.from({ length: options.runs }, (_, run) => run),
    { workers, unit: 'runs', until: (result) => result.failure !== undefined },
  );
  const sum = (of: (result: FuzzResult) => number): number =>
    results.reduce((total, result) => total + of(result), 0);
  const [won, lost, playing] = (['won', 'lost', 'playing'] as const).map((status) =>
    sum(({ games }) => games[status]),
  );
  const totals = {
    runs: results.length,
    ticks: sum((result) => result.ticks),
    games: { won, lost, playing },
  };
  const heading = `${game.id}, seed ${seed}: ${count(totals.runs, 'run')}, ${count(totals.ticks, 'tick')}`;
  const { failure } = results[results.length - 1];
  const json = { game: game.id, seed, ...totals, ok: !failure };
  if (!failure)
    return {
      lines: [`${heading}, no fault found (games won ${won}, lost ${lost}, unfinished ${playing})`],
      json,
    };
  const { file, report } = await uninterrupted(() =>
    saveFailure(failure, { game: name, file: out, maxGrowth }),
  );
  return {
    exit: EXIT.checkFailed,
    lines: [heading, ...report.split('\n')],
    json: { ...json, failure: { ...failure, file } },
  };
}
