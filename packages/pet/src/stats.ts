import { ceil, clamp, floor, round } from '@tickwork/core';
import { TICKS_PER_SECOND, ticksIn, type GameSettings } from './config';
import { CARES, STATS, type Care, type Stat } from './names';
import type { PetView, ReadonlyPet } from './schema';

/** Stats count in billionths of a point, so that a rate times any number of ticks is exact. */
const POINT = 1e9;
const TICKS_PER_HOUR = 3600 * TICKS_PER_SECOND;

export function toUnits(points: number): number {
  return round(points * POINT);
}

export function unitsOf(w: PetView, pet: ReadonlyPet, stat: Stat): number {
  const { value, rate } = pet.stats[stat];
  return clamp(value + rate * (w.time - pet.statsAt), 0, 100 * POINT);
}

export function pointsOf(w: PetView, pet: ReadonlyPet, stat: Stat): number {
  return unitsOf(w, pet, stat) / POINT;
}

/** The stats that make a pet sad. */
export function lowStats(w: PetView, pet: ReadonlyPet): Stat[] {
  return STATS.filter((stat) => unitsOf(w, pet, stat) < toUnits(w.config.sadBelow));
}

/** The ticks until a stat that stands at `value`, and changes at `rate`, is on the other side of "below `units`". */
export function ticksToCross(value: number, rate: number, units: number): number {
  const above = value - units;
  if (above >= 0) return rate < 0 ? floor(above / -rate) + 1 : Infinity;
  return rate > 0 ? ceil(-above / rate) : Infinity;
}

export function processOf(config: GameSettings, pet: ReadonlyPet, care: Care): GameSettings['play'] {
  return care === 'feed' ? config.foods[pet.meal] : config[care];
}

export function hasFavouriteMeal(config: GameSettings, pet: ReadonlyPet): boolean {
  return pet.doing.feed !== 0 && pet.meal === config.traits[pet.species].favourite;
}

/** A pet that is put to bed sleeps only while nothing else is going on. */
export function isAsleep({ doing }: ReadonlyPet): boolean {
  return doing.rest !== 0 && doing.feed === 0 && doing.play === 0 && doing.wash === 0;
}

/** What a whole process gives to one of this pet's stats. */
export function pointsFrom(
  config: GameSettings,
  pet: ReadonlyPet,
  { gives }: GameSettings['play'],
  stat: Stat,
  isFavourite = false,
): number {
  let points = gives[stat];
  if (isFavourite) {
    if (points > 0) points *= config.favouriteMeal.multiplier;
    if (stat === 'happiness') points += config.favouriteMeal.happiness;
  }
  return points > 0 ? points * config.traits[pet.species].recovery[stat] : points;
}

/** The cares that are having an effect. */
export function activeCares(pet: ReadonlyPet): Care[] {
  return CARES.filter((care) => (care === 'rest' ? isAsleep(pet) : pet.doing[care] !== 0));
}

/** The one rule of decay and recovery: the units that a stat gains a tick, as things stand. */
export function rateOf(config: GameSettings, pet: ReadonlyPet, cares: readonly Care[], stat: Stat): number {
  if (pet.age === 0 || pet.death) return 0;
  let points = -(config.decayPerHour[stat] * config.traits[pet.species].decay[stat]) / TICKS_PER_HOUR;
  for (const care of cares) {
    const process = processOf(config, pet, care);
    const isFavourite = care === 'feed' && hasFavouriteMeal(config, pet);
    points += pointsFrom(config, pet, process, stat, isFavourite) / ticksIn(process.seconds);
  }
  return toUnits(points) + 0;
}
