import {
  autoplay,
  createBot,
  createSim,
  resolveConfig,
  type Config,
  type Sim,
  type Status,
} from '@tickwork/core';
import { loadGame } from '../games';
import { stackOf } from '../terminal';

/** How one game ended. */
export type Played =
  | { seed: string; ticks: number; status: Status; score: number; hash: string }
  | { seed: string; ticks: number; status: 'crashed'; error: string };

/** Lets bots play, and tells how that went. What the game throws is a result like any other. */
export function playOut(sim: Sim, ticks: number, players?: number): Played {
  const { seed } = sim;
  try {
    const bots = players
      ? Array.from({ length: players }, (_, seat) => createBot(sim.game, { seed, seat }))
      : undefined;
    autoplay(sim, ticks, bots);
    return { seed, ticks: sim.tick, status: sim.status, score: sim.score, hash: sim.hash() };
  } catch (error) {
    return { seed, ticks: sim.tick, status: 'crashed', error: stackOf(error).join('\n') };
  }
}

export async function playJob(shared: {
  readonly game: string;
  readonly config: Config;
  readonly ticks: number;
  readonly players?: number;
}): Promise<(seed: string) => Played> {
  const game = await loadGame(shared.game);
  const config = resolveConfig(game, shared.config);
  return (seed) => playOut(createSim(game, { seed, config }), shared.ticks, shared.players);
}
