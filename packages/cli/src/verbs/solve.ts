import { hashValue, openReplay, stringifyReplay, type Game } from '@tickwork/core';
import type { SolveResult } from '@tickwork/testing';
import { joinSolveResults } from '@tickwork/testing/internal';
import { configFiles, readConfig, type ConfigOptions } from '../config';
import { checkOutput, checkPngName, writeOutput } from '../files';
import { loadGame, locateModule } from '../games';
import { runJob } from '../jobs/pool';
import { startProgress } from '../jobs/progress';
import { solveJob, type HintNames, type SolveShared } from '../jobs/solve';
import { EXIT, type Outcome } from '../outcome';

interface SolveOptions extends ConfigOptions, HintNames {
  readonly seed: string;
  readonly ticks: number;
  readonly runs: number;
  readonly megabytes?: number;
  readonly workers?: number;
  readonly record?: string;
  readonly furthest?: string;
  readonly picture?: string;
}

/** The first run is made alone, since it most often wins, and later ones would only be waited for. */
async function search(shared: SolveShared, runs: number, workers?: number): Promise<SolveResult> {
  const progress = await startProgress(shared.ticks, 'ticks');
  let first: SolveResult;
  try {
    first = (await solveJob(shared, progress?.advance))(0);
  } finally {
    progress?.finish();
  }
  if (first.solved || runs === 1) return first;
  const later = Array.from({ length: runs - 1 }, (_, index) => index + 1);
  const until = ({ solved }: SolveResult): boolean => solved;
  return joinSolveResults([
    first,
    ...(await runJob('solve', shared, later, { workers, unit: 'more runs', until })),
  ]);
}

async function drawVisited(game: Game, name: string, result: SolveResult, file: string): Promise<string> {
  if (!result.visited?.points.length) return 'Drew nothing, since no field of the game moves like a reader.';
  const [{ renderPng }, { visitedScene }, { publicDirOf }] = await Promise.all([
    import('@tickwork/node'),
    import('../visited-scene'),
    import('../asset-files'),
  ]);
  const reader = openReplay(game, result.replay);
  reader.seek(reader.lastTick);
  const scene = visitedScene(result.visited, reader.sim.scene({ hud: false }));
  await writeOutput(file, await renderPng(scene, { publicDir: publicDirOf(name) }));
  return `Drew ${file}`;
}

export async function solve(name: string, options: SolveOptions): Promise<Outcome> {
  const { seed, ticks, runs, goal, situation, progress, megabytes, record, furthest, picture } = options;

  const game = await loadGame(name);
  const config = await readConfig(game, options);
  if (picture !== undefined) checkPngName(picture, '--picture');
  const modules = await Promise.all(
    [name, goal, situation, progress].map((given) => locateModule(given ?? name)),
  );
  for (const file of [record, furthest, picture])
    if (file !== undefined)
      await checkOutput(file, [...modules.map(({ file }) => file), ...configFiles(options)]);

  const shared = { game: name, config, seed, ticks, megabytes, goal, situation, progress };
  const result = await search(shared, runs, options.workers);
  const { solved, replay, fault } = result;
  const aim = goal === undefined ? 'win' : `reach ${goal}`;
  const lines = [
    `${game.id}, seed ${seed}: found ${solved ? 'a' : 'no'} way to ${aim}`,
    ...result.report.split('\n'),
  ];
  if (!solved && !goal && !game.status) lines.push('The game has no status rule, so it needs a --goal.');
  // A miss must not replace a replay that wins.
  const file = solved ? record : furthest;
  if (file !== undefined) {
    await writeOutput(file, stringifyReplay(replay));
    lines.push(`Recorded ${file}`);
  }
  let faultFile: string | undefined;
  if (fault) {
    const text = stringifyReplay(fault.replay);
    faultFile = `solve-${fault.kind}-${hashValue(text).slice(0, 8)}.replay.json`;
    await writeOutput(faultFile, text);
    lines.push('', 'It also found a fault:', ...fault.message.split('\n'), `Recorded ${faultFile}`);
  }
  if (!solved && picture !== undefined) lines.push(await drawVisited(game, name, result, picture));
  return {
    exit: solved ? EXIT.fine : EXIT.checkFailed,
    lines,
    json: { game: game.id, seed, ...result, fault: fault && { ...fault, file: faultFile } },
  };
}
