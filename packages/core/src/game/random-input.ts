import type { Game } from './definition';
import type { Input, Schema } from './schema';
import { floor } from '../math/exact';
import type { Random } from '../random';
import { specOf } from '../values/declare';
import { entries, type PlainRecord } from '../values/plain';
import { randomValue } from '../values/random-value';

/** Makes a source of valid input from a game's declarations. Like a person, it holds controls for a while. */
export function randomInput<S extends Schema>(game: Game<S>, random: Random): () => Input<S> {
  const controls = entries(game.input ?? {});
  const commands = entries(game.commands ?? {}).map(([type, payload]) => ({ type, spec: specOf(payload) }));
  let held: PlainRecord = {};
  return () => {
    for (const [name, { kind }] of controls) {
      if (!random.chance(0.06)) continue;
      held = {
        ...held,
        [name]: kind === 'button' ? !held[name] : random.pick([-1, 0, 1, random.range(-1, 1)]),
      };
    }
    if (game.pointer && random.chance(0.08)) {
      const pointer = {
        x: floor(random.range(0, game.width)),
        y: floor(random.range(0, game.height)),
        down: random.chance(0.4),
      };
      held = { ...held, pointer: random.chance(0.2) ? null : pointer };
    }
    if (commands.length === 0 || !random.chance(0.03)) return held as Input<S>;
    const { type, spec } = random.pick(commands);
    const input: PlainRecord = {
      ...held,
      commands: [{ type, ...(randomValue(spec, random) as PlainRecord) }],
    };
    return input as Input<S>;
  };
}
