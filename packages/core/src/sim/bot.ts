import type { Game } from '../game/definition';
import type { Input, Schema } from '../game/schema';
import { randomInput } from '../game/random-input';
import { min } from '../math/exact';
import { createRandom } from '../random';
import { readSeed } from './create';
import { untyped } from './simulation';
import type { Sim } from './types';

/** A player: it looks at a simulation and gives the input for its next step. */
export type Bot<S extends Schema = Schema> = (sim: Sim<S>) => Input<S>;

/** Makes the game's own bot or, for a game without one, seeded random input. It never touches the game's generator. */
export function createBot<S extends Schema>(
  game: Game<S>,
  options: { readonly seed?: string | number } = {},
): Bot<S> {
  const random = createRandom(`bot:${readSeed(options.seed)}`);
  const play = game.bot?.(random) ?? randomInput(game, random);
  return (sim) => {
    untyped(sim).assisted = true;
    return (play(untyped(sim).world) ?? {}) as Input<S>;
  };
}

/**
 * Lets the game's bot play until the game first ends or `ticks` pass, skipping its waits. Each call makes a new one
 * on the simulation's seed, so to play in stages, make one with {@link createBot} and pass it each time.
 */
export function autoplay<S extends Schema>(
  sim: Sim<S>,
  ticks: number,
  bot: Bot<S> = createBot(sim.game, { seed: sim.seed }),
): void {
  const { botWaits } = sim.game;
  for (const end = sim.tick + ticks; sim.tick < end && sim.status === 'playing';) {
    untyped(sim).assisted = true;
    const wait = botWaits?.(untyped(sim).world) ?? 0;
    if (wait > 0) sim.skip(min(wait, end - sim.tick));
    else sim.step(bot(sim));
  }
}
