import { checkInput, isInputError, type AnyInput, type Random, type Sim } from '@tickwork/core';
import { randomValue, specOf, untyped, type PlainRecord, type Spec } from '@tickwork/core/internal';

type Commands = NonNullable<AnyInput['commands']>;

const DIRECTIONS = ['up', 'down', 'left', 'right', 'north', 'south', 'east', 'west'];
const REACHES = [2, 4, 8, 8, 16, 64];
/** A wider range says little of which numbers the game has a use for. */
const WIDEST_RANGE = 1000;

/** Invents commands from their declarations, with numbers that are likely to name a cell, a place or a sprite. */
export class CommandSource {
  private readonly types: readonly (readonly [string, Spec])[];
  /** What a text might be that is declared with no choices. */
  private readonly words: readonly string[];
  private reach = 0;
  private sprite: PlainRecord | undefined;

  constructor(
    private readonly sim: Sim,
    private readonly random: Random,
  ) {
    this.types = Object.entries(sim.game.commands ?? {}).map(([type, payload]) => [type, specOf(payload)]);
    const defaults = this.types.map(([, { initial }]) => initial);
    const known = JSON.stringify([defaults, sim.config, sim.world.state]).match(/\p{L}[\p{L}\d ]*/gu) ?? [];
    this.words = [...new Set([...DIRECTIONS, ...known])];
  }

  get areDeclared(): boolean {
    return this.types.length > 0;
  }

  next(): AnyInput {
    const { random } = this;
    const [type, spec] = random.pick(this.types);
    // The fields of one command share a scale, as a column and a row do.
    this.reach = random.pick(REACHES);
    this.sprite = random.chance(0.3) ? this.anySprite() : undefined;
    const input = { commands: [{ type, ...(this.invent(spec, '') as PlainRecord) }] as Commands };
    try {
      checkInput(this.sim.game, input);
      return input;
    } catch (error) {
      if (isInputError(error)) return {};
      throw error;
    }
  }

  private anySprite(): PlainRecord | undefined {
    const stores = untyped(this.sim).engine.stores.filter(({ length }) => length > 0);
    if (stores.length === 0) return undefined;
    const store = this.random.pick(stores);
    return store.describe(this.random.int(0, store.length - 1));
  }

  private invent(spec: Spec, name: string): unknown {
    const { random, sprite, reach } = this;
    if (spec.kind === 'record')
      return Object.fromEntries(Object.entries(spec.fields).map(([key, of]) => [key, this.invent(of, key)]));
    if (spec.kind === 'text' && random.chance(0.8)) return random.pick(this.words).slice(0, spec.maxLength);
    if (spec.kind !== 'number') return randomValue(spec, random);
    const { min = -Infinity, max = Infinity } = spec;
    if (max - min <= WIDEST_RANGE)
      return spec.whole || (max - min >= 2 && random.chance(0.5))
        ? random.int(Math.ceil(min), Math.floor(max))
        : random.range(min, max);
    const { width, height } = this.sim.game;
    let value = random.int(random.chance(0.3) ? -Math.min(reach / 2, 4) : 0, reach - 1);
    if (sprite) value = typeof sprite[name] === 'number' ? sprite[name] : (sprite.id as number);
    else if (reach === REACHES.at(-1) && random.chance(0.7))
      value = random.int(0, name === 'y' ? height : width);
    else if (random.chance(0.2)) value += spec.initial as number;
    return Math.min(max, Math.max(min, spec.whole ? Math.round(value) : value));
  }
}
