import { checkSeat } from '../game/check-seat';
import type { Game } from '../game/definition';
import type { Input, Schema } from '../game/schema';
import { randomInput } from '../game/random-input';
import { min } from '../math/exact';
import { createRandom } from '../random';
import { readSeed } from './create';
import { untyped } from './simulation';
import type { Sim } from './types';

/** Looks at a simulation and gives one seat's input for the next step. */
export type Bot<S extends Schema = Schema> = (sim: Sim<S>) => Input<S>;

/** Makes the game's own bot or, for a game without one, seeded random input. It never touches the game's generator. */
export function createBot<S extends Schema>(
  game: Game<S>,
  options: { readonly seed?: string | number; readonly seat?: number } = {},
): Bot<S> {
  const seat = checkSeat(game, options.seat ?? 0);
  const random = createRandom(`bot${seat || ''}:${readSeed(options.seed)}`);
  const play = game.bot?.(random, seat) ?? randomInput(game, random);
  return (sim) => {
    untyped(sim).assisted = true;
    return (play(untyped(sim).world) ?? {}) as Input<S>;
  };
}

/** A bot in each seat that is taken, and in as many of the first empty ones as make up `players`. */
export function seatBots<S extends Schema>(
  { game, seed, seats }: Sim<S>,
  players: number = game.minPlayers ?? 1,
): (Bot<S> | null)[] {
  let wanted = players - seats.length;
  return Array.from({ length: game.players ?? 1 }, (_, seat) =>
    seats.includes(seat) || wanted-- > 0 ? createBot(game, { seed, seat }) : null,
  );
}

function defaultBots<S extends Schema>(sim: Sim<S>): Bot<S> | (Bot<S> | null)[] {
  const bots = seatBots(sim);
  return bots.slice(1).some(Boolean) ? bots : bots[0]!;
}

/**
 * Lets the game's bot play until the game first ends or `ticks` pass, skipping its waits. Each call makes a new one
 * on the simulation's seed, so to play in stages, make one with {@link createBot} and pass it each time.
 * A list gives each seat a bot, or `null`. By default bots play the seats that are taken, and at least `minPlayers`.
 */
export function autoplay<S extends Schema>(
  sim: Sim<S>,
  ticks: number,
  bot: Bot<S> | readonly (Bot<S> | null)[] = defaultBots(sim),
): void {
  const { botWaits } = sim.game;
  // A skip takes no seat, so the bots of a list sit down before they wait.
  let seated =
    typeof bot === 'function' || sim.seats.join() === bot.flatMap((each, seat) => (each ? seat : [])).join();
  for (const end = sim.tick + ticks; sim.tick < end && sim.status === 'playing';) {
    untyped(sim).assisted = true;
    const wait = seated ? (botWaits?.(untyped(sim).world) ?? 0) : 0;
    if (wait > 0) sim.skip(min(wait, end - sim.tick));
    else if (typeof bot === 'function') sim.step(bot(sim));
    else sim.step({ players: bot.map((each) => each && each(sim)) });
    seated = true;
  }
}
