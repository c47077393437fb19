import {
  decimal,
  integer,
  max,
  nullable,
  oneOf,
  round,
  text,
  type Declaration,
  type DeepReadonly,
  type PartialOf,
  type ValueOf,
} from '@tickwork/core';
import { byName, FOODS, SPECIES, STATS, type Food, type Stat } from './names';
import { NAME_LENGTH } from './naming';

/** Enough for lively animation and a prompt button, and few enough to step through a whole life. */
export const TICKS_PER_SECOND = 20;

/** A shorter gap is a hitch, or a glance at another tab. */
export const SHORT_ABSENCE_TICKS = 15 * TICKS_PER_SECOND;

const HOUR = 3600;

type PerStat = Record<Stat, Declaration<number>>;
type Given = Partial<Record<Stat, number>>;
type Process = { seconds: Declaration<number>; gives: PerStat };
type Traits = { decay: PerStat; recovery: PerStat; favourite: Declaration<Food> };

const seconds = (initial: number): Declaration<number> => decimal(initial, { min: 0.05, max: 1e9 });
const points = (initial: number): Declaration<number> => decimal(initial, { min: 0, max: 100 });
const years = (initial: number): Declaration<number> => integer(initial, { min: 1, max: 1000 });
const multipliers = (given: Given): PerStat =>
  byName(STATS, (stat) => decimal(given[stat] ?? 1, { min: 0, max: 100 }));

function process(length: number, gives: Given): Process {
  return {
    seconds: seconds(length),
    gives: byName(STATS, (stat) => decimal(gives[stat] ?? 0, { min: -100, max: 100 })),
  };
}

function traits(favourite: Food, decay: Given, recovery: Given): Traits {
  return {
    decay: multipliers(decay),
    recovery: multipliers(recovery),
    favourite: oneOf(favourite, ...FOODS.filter((food) => food !== favourite)),
  };
}

function decayPerHour(given: Required<Given>): PerStat {
  return byName(STATS, (stat) => decimal(given[stat], { min: 0, max: 1e6 }));
}

export const settings = {
  /** With a species, the game starts with its egg and no menu. */
  species: nullable(oneOf(...SPECIES)),
  name: text('Pip', { maxLength: NAME_LENGTH }),

  eggSeconds: seconds(120),
  yearSeconds: seconds(24 * HOUR),
  stageAges: { child: years(2), adult: years(5), elder: years(9) },
  maxAge: integer(12, { min: 2, max: 1000 }),
  mourningSeconds: seconds(HOUR / 2),

  hatchWith: decimal(75, { min: 1, max: 100 }),
  sadBelow: points(30),
  notHungryAbove: points(95),
  decayPerHour: decayPerHour({ fullness: 3, happiness: 3, energy: 2.5, cleanliness: 2.5 }),

  /** What a process gives, or costs, over its whole length. */
  foods: {
    apple: process(8, { fullness: 55, energy: 5 }),
    carrot: process(8, { fullness: 60 }),
    fish: process(10, { fullness: 65, cleanliness: -4 }),
    noodles: process(12, { fullness: 75, energy: -4 }),
    cake: process(8, { fullness: 55, happiness: 8, cleanliness: -6 }),
  },
  play: process(15, { happiness: 65, energy: -8, cleanliness: -4 }),
  wash: process(10, { cleanliness: 70 }),
  rest: process(HOUR / 3, { energy: 75, fullness: -6 }),
  favouriteMeal: { multiplier: decimal(1.5, { min: 1, max: 100 }), happiness: points(20) },

  traits: {
    bunny: traits('noodles', { happiness: 1.25, cleanliness: 0.9 }, { happiness: 1.2, energy: 1.1 }),
    fox: traits('apple', { fullness: 1.25, energy: 0.8 }, { fullness: 1.2, cleanliness: 0.9 }),
    axolotl: traits('cake', { cleanliness: 1.4, fullness: 0.85 }, { cleanliness: 1.4, happiness: 0.9 }),
    sprout: traits('fish', { energy: 1.4, happiness: 0.8 }, { energy: 1.3, fullness: 0.95 }),
  },
};

/**
 * Every constant of the game.
 *
 * - `species` (`null`), `name` (`Pip`): with a species, the game starts in the egg with no menu.
 * - `eggSeconds` (120), `yearSeconds` (86,400): the first year, and each later one. In the egg, nothing decays.
 * - `stageAges` (2, 5, 9): when a pet becomes a `child`, an `adult` and an `elder`. It dies at `maxAge` (12).
 * - `mourningSeconds` (1,800): the wait after a death.
 * - `hatchWith` (75), `sadBelow` (30), `notHungryAbove` (95): points of a stat.
 * - `decayPerHour`: 3 points of fullness and of happiness, and 2.5 of energy and of cleanliness.
 * - `favouriteMeal`: its `multiplier` (1.5), and its extra `happiness` (20).
 *
 * Each process has its `seconds`, and what it `gives` by stat:
 *
 * | Process         | `seconds` | `fullness` | `happiness` | `energy` | `cleanliness` |
 * | --------------- | --------- | ---------- | ----------- | -------- | ------------- |
 * | `foods.apple`   | 8         | 55         |             | 5        |               |
 * | `foods.carrot`  | 8         | 60         |             |          |               |
 * | `foods.fish`    | 10        | 65         |             |          | -4            |
 * | `foods.noodles` | 12        | 75         |             | -4       |               |
 * | `foods.cake`    | 8         | 55         | 8           |          | -6            |
 * | `play`          | 15        |            | 65          | -8       | -4            |
 * | `wash`          | 10        |            |             |          | 70            |
 * | `rest`          | 1,200     | -6         |             | 75       |               |
 *
 * `traits` gives each species its `favourite` food, and multipliers of its decay and its gains:
 *
 * | Species   | `decay`                         | `recovery`                     |
 * | --------- | ------------------------------- | ------------------------------ |
 * | `bunny`   | happiness 1.25, cleanliness 0.9 | happiness 1.2, energy 1.1      |
 * | `fox`     | fullness 1.25, energy 0.8       | fullness 1.2, cleanliness 0.9  |
 * | `axolotl` | cleanliness 1.4, fullness 0.85  | cleanliness 1.4, happiness 0.9 |
 * | `sprout`  | energy 1.4, happiness 0.8       | energy 1.3, fullness 0.95      |
 */
export type GameSettings = DeepReadonly<ValueOf<typeof settings>>;

/** The config of a whole life in about five minutes. */
export const fast: PartialOf<typeof settings> = {
  eggSeconds: 10,
  yearSeconds: 26,
  mourningSeconds: 15,
  decayPerHour: { fullness: 3600, happiness: 3600, energy: 3000, cleanliness: 3000 },
  foods: byName(FOODS, () => ({ seconds: 4 })),
  play: { seconds: 5 },
  wash: { seconds: 4 },
  rest: { seconds: 6 },
};

export function ticksIn(lengthSeconds: number): number {
  return max(1, round(lengthSeconds * TICKS_PER_SECOND));
}
