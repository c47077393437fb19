import { unexpected } from '../errors';
import { resolveConfig } from '../game/config';
import type { Game } from '../game/definition';
import type { Config, GivenConfig, Schema } from '../game/schema';
import { limits } from '../limits';
import { Simulation, typed } from './simulation';
import type { Sim } from './types';

/** What a game starts from. */
export interface SimOptions<S extends Schema = Schema> {
  /** A number stands for its digits. The default is the fixed seed `tickwork`, never the time. */
  readonly seed?: string | number;
  /** Validated, and laid over the game's defaults. */
  readonly config?: GivenConfig<S>;
}

export function readSeed(seed: unknown = 'tickwork'): string {
  if (typeof seed === 'number' || (typeof seed === 'string' && seed.length <= limits.seedLength))
    return String(seed);
  throw unexpected(seed, `a number, or text of at most ${limits.seedLength} characters`, { path: 'seed' });
}

export function startGame(simulation: Simulation): void {
  simulation.arrange((w) => simulation.game.start?.(w));
  simulation.untouched = true;
}

/** Starts a game at tick 0. */
export function createSim<S extends Schema>(game: Game<S>, options: NoInfer<SimOptions<S>> = {}): Sim<S> {
  const simulation = new Simulation(
    game,
    readSeed(options.seed),
    resolveConfig(game, options.config) as Config,
  );
  startGame(simulation);
  return typed(simulation);
}
