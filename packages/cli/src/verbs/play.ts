import {
  createSim,
  InputError,
  record,
  stringifyReplay,
  unexpected,
  type Game,
  type Replay,
} from '@tickwork/core';
import { configFiles, readConfig, type ConfigOptions } from '../config';
import { checkOutput, writeOutput } from '../files';
import { loadGame, locateModule } from '../games';
import { playOut } from '../jobs/play';
import { EXIT, type Outcome } from '../outcome';
import { count } from '../terminal';

interface PlayOptions extends ConfigOptions {
  readonly seed: string;
  readonly ticks?: number;
  readonly players?: number;
  readonly record?: string;
  readonly state?: boolean;
  readonly runs?: number;
  readonly workers?: number;
}

const HOUR_SECONDS = 3600;
const YEAR_SECONDS = 365 * 24 * HOUR_SECONDS;

/** A game may never end, so play has a bound. One that jumps from timer to timer can afford a long one. */
function defaultTicks(game: Game): number {
  return Math.ceil(game.ticksPerSecond * (game.botWaits && !game.update ? YEAR_SECONDS : HOUR_SECONDS));
}

async function writeReplay(file: string, replay: Replay): Promise<void> {
  let text: string;
  try {
    text = stringifyReplay(replay);
  } catch (error) {
    throw new InputError(`${(error as Error).message}: play fewer --ticks`, { file });
  }
  await writeOutput(file, text);
}

export async function play(name: string, options: PlayOptions): Promise<Outcome> {
  const { seed, players, runs, workers, record: file } = options;
  const game = await loadGame(name);
  const [fewest, most] = [game.minPlayers ?? 1, game.players ?? 1];
  if (players !== undefined && (players < fewest || players > most))
    throw unexpected(
      players,
      `${fewest < most ? `from ${fewest} to ${most}` : most}, as ${game.id} declares`,
      { path: '--players' },
    );
  const config = await readConfig(game, options);
  const mostTicks = options.ticks ?? defaultTicks(game);
  if (runs !== undefined) {
    const { playMany } = await import('./play-many');
    return playMany(game.id, { game: name, config, ticks: mostTicks, players }, { seed, runs, workers });
  }
  if (file !== undefined) await checkOutput(file, [(await locateModule(name)).file, ...configFiles(options)]);

  const sim = createSim(game, { seed, config });
  const recording = file === undefined ? undefined : { file, recorder: record(sim) };
  const played = playOut(sim, mostTicks, players);
  // The replay of a crash is the one most worth keeping.
  if (recording) await writeReplay(recording.file, recording.recorder.replay());

  const heading = `${game.id}, seed ${seed}`;
  const recorded = recording ? [`Recorded ${recording.file}`] : [];
  const json = { game: game.id, ...played };
  if (played.status === 'crashed') {
    const lines = [`${heading}: crashed at tick ${played.ticks}`, ...recorded];
    return { exit: EXIT.checkFailed, lines, errors: played.error.split('\n'), json };
  }
  const { status, ticks, score, hash } = played;
  const state = options.state ? sim.inspect() : undefined;
  const standing = status === 'playing' ? 'still playing' : status;
  return {
    lines: [
      `${heading}: ${standing} after ${count(ticks, 'tick')}, score ${score}, hash ${hash}`,
      ...recorded,
      ...(state ? JSON.stringify(state, null, 2).split('\n') : []),
    ],
    json: { ...json, state },
  };
}
