import { createBot, createRandom, randomInput, type AnyInput, type Run, type Sim } from '@tickwork/core';

type Mood = 'bot' | 'meddle' | 'random' | 'buttons' | 'idle';

/** Each game is played by one of these: from a good player with a slip now and then, to a cat on the keyboard. */
const BOT_SHARES = [0.97, 0.85, 0.5, 0.1];
const OTHER_MOODS: readonly Mood[] = ['meddle', 'meddle', 'random', 'random', 'buttons', 'idle'];
const LONGEST_SKIPS_IN_SECONDS = [2, 60, 3600, 6 * 3600];
const MOST_REMEMBERED = 64;

/** The inputs that the buttons now on a seat's screen would send. */
function buttonsOf(sim: Sim, seat: number): AnyInput[] {
  return sim
    .scene({ seat })
    .layers.flatMap(({ items }) => items.flatMap((item) => (item.type === 'button' ? [item.input] : [])));
}

/** Makes an agent for one seat, whose mood changes: it lets the bot play, meddles with it, presses anything, or walks away. */
export function createAgent(sim: Sim, seed: string, seat: number): () => Run {
  const { game } = sim;
  const random = createRandom(`fuzz${seat || ''}:${seed}`);
  const bot = createBot(game, { seed, seat });
  const anything = randomInput(game, random);
  const botShare = game.bot ? random.pick(BOT_SHARES) : 0;
  // Invented commands seldom name a real sprite or place. One given again later does, or names one that is gone.
  const remembered: AnyInput[] = [];
  let mood: Mood = 'idle';
  let movesLeft = 0;

  function byBot(): AnyInput {
    const input = bot(sim);
    if (input.commands?.length)
      remembered[
        remembered.length < MOST_REMEMBERED ? remembered.length : random.int(0, MOST_REMEMBERED - 1)
      ] = { commands: input.commands };
    return input;
  }

  function click(inputs: readonly AnyInput[]): AnyInput {
    if (inputs.length === 0) return anything();
    const [first, second] = [random.pick(inputs), random.pick(inputs)];
    // Two orders in one tick, as from a double click.
    const commands = [...(first.commands ?? []), ...(second.commands ?? [])].slice(0, 8);
    return random.chance(0.2) ? { ...first, commands } : first;
  }

  const moves: Record<Mood, () => Run> = {
    bot() {
      const wait = game.update ? 0 : (game.botWaits?.(sim.world) ?? 0);
      const longest = LONGEST_SKIPS_IN_SECONDS.at(-1)! * game.ticksPerSecond;
      return wait > 0 ? [Math.min(wait, longest), 'skip'] : [1, byBot()];
    },
    meddle: () => [1, random.chance(0.05) ? click(remembered) : { ...byBot(), ...anything() }],
    random: () => [1, anything()],
    buttons: () => [1, random.chance(0.1) ? click(buttonsOf(sim, seat)) : {}],
    idle() {
      if (game.update) return [1, {}];
      movesLeft = 0;
      return [random.int(1, random.pick(LONGEST_SKIPS_IN_SECONDS) * game.ticksPerSecond), 'skip'];
    },
  };

  return () => {
    if (movesLeft-- <= 0) {
      mood = random.chance(botShare) ? 'bot' : random.pick(OTHER_MOODS);
      movesLeft = random.int(5, random.pick([30, 120, 400]));
    }
    return moves[mood]();
  };
}
