import {
  createSim,
  record,
  resolveConfig,
  type Config,
  type Game,
  type Replay,
  type Run,
  type Schema,
  type SimOptions,
} from '@tickwork/core';
import { checkCount } from '../counts';
import { thrown, type Finding } from '../finding';
import { QUICK, type SyncOptions } from '../sync/checker';
import { runTrial, trialOf, withTripwire, type Trial } from '../sync/sync-test';
import { explain, type FuzzFailure } from './failure';
import { playMatch } from './match';
import { createAgents } from './seating';

/** How much to fuzz. The seed decides every game's seed and all input. */
export interface FuzzOptions<S extends Schema = Schema> extends SimOptions<S>, SyncOptions<S> {
  /** 10 by default. */
  readonly runs?: number;
  /** The number of the first run, 0 by default. A run depends on no other, so workers can share them out. */
  readonly firstRun?: number;
  /** The ticks in a run, 10,000 by default. A game that ends is followed by a new one. Skipped ticks are free. */
  readonly ticks?: number;
  /** Plays each game in a room, through a simulated network, and also checks that every machine ends alike. */
  readonly online?: boolean;
}

/** What came of fuzzing. It is plain data, so it can pass between workers. */
export interface FuzzResult {
  /** The runs that were played, the failing one included. */
  readonly runs: number;
  /** The ticks that were executed, each counted once. */
  readonly ticks: number;
  /** How the games stood when they were left, which tells whether the late stages are being reached. */
  readonly games: { readonly won: number; readonly lost: number; readonly playing: number };
  readonly failure?: FuzzFailure;
}

/** Bugs live on the last screen too. */
const MOVES_AFTER_THE_END = 200;

/** One game, played by the fuzzer's agents for at most so many ticks. */
class RandomTrial implements Trial {
  readonly firstTick = 0;
  readonly played: Run[] = [];
  ticks = 0;
  status: keyof FuzzResult['games'] = 'playing';
  faultOfPlay: Finding | undefined;

  constructor(
    protected readonly game: Game,
    protected readonly options: { readonly seed: string; readonly config: Config },
    protected readonly mostTicks: number,
  ) {}

  open: Trial['open'] = () => createSim(this.game, this.options);

  *moves(...[sim, checker]: Parameters<Trial['moves']>): Generator<Run> {
    try {
      const nextMove = createAgents(sim, this.options.seed);
      for (let left = MOVES_AFTER_THE_END; this.ticks < this.mostTicks && left > 0;) {
        const move = nextMove();
        const before = checker.steps;
        this.played.push(move);
        try {
          yield move;
        } finally {
          // The move that fails counts too. A skip that ran no rules counts as one, so that every run ends.
          this.ticks += checker.steps - before || 1;
        }
        this.status = sim.status;
        left = this.status === 'playing' ? MOVES_AFTER_THE_END : left - 1;
      }
    } catch (error) {
      this.faultOfPlay = thrown(sim.tick, error, 'the bot, view or status');
    }
  }

  /** The replay of no ticks. For a game that cannot start, a game without rules lends its header. */
  opening(): Replay {
    try {
      return record(this.open()).replay();
    } catch (error) {
      const { seed, config } = this.options;
      const empty = record(createSim({ ...this.game, start: undefined }, { seed, config })).replay();
      return { ...empty, checkpoints: [], crash: String(error) };
    }
  }
}

/** A minute at 60 a second. Several short matches meet more kinds of network than a long one. */
const TICKS_A_MATCH = 3600;

/** One match through a simulated network. What its room recorded then goes through the same checks as any game. */
class OnlineTrial extends RandomTrial {
  override *moves(...trial: Parameters<Trial['moves']>): Generator<Run> {
    const { game, options } = this;
    const match = playMatch(game, options.seed, options.config, Math.min(this.mostTicks, TICKS_A_MATCH));
    this.played.push(...match.replay.inputs);
    this.ticks = match.ticks || 1;
    this.status = match.status;
    this.faultOfPlay = match.fault;
    yield* trialOf(game, match.replay).moves(...trial);
  }
}

/**
 * Plays random, human-like input mixed with the game's bot, under the sync test, and stops at the first fault, which
 * it shrinks to a short replay. Every tick is played twice and meets the invariants, but state is hashed only every 37
 * steps and drawn every 148, so a NaN that lasts a few ticks may take several runs to catch.
 */
export function fuzz<S extends Schema>(game: Game<S>, options: NoInfer<FuzzOptions<S>> = {}): FuzzResult {
  const { seed = 'tickwork', runs = 10, firstRun = 0, ticks = 10_000 } = options;
  checkCount(runs, 1, 'runs');
  checkCount(firstRun, 0, 'firstRun');
  checkCount(ticks, 1, 'ticks');
  const config = resolveConfig(game, options.config) as Config;
  const checks = options as SyncOptions;
  const TrialKind = options.online ? OnlineTrial : RandomTrial;
  const result = { runs: 0, ticks: 0, games: { won: 0, lost: 0, playing: 0 } };
  for (let run = firstRun; run < firstRun + runs; run++) {
    result.runs++;
    for (let left = ticks, round = 0; left > 0; round++) {
      const trial = new TrialKind(game, { seed: `${seed}/${run}/${round}`, config }, left);
      const found = withTripwire((tripwire) => runTrial(trial, checks, QUICK, tripwire)) ?? trial.faultOfPlay;
      left -= trial.ticks;
      result.ticks += trial.ticks;
      result.games[trial.status]++;
      if (found)
        return {
          ...result,
          failure: { ...explain(game, trial.opening(), trial.played, found, checks), run },
        };
    }
  }
  return result;
}
