/** What a pet needs, each from 0 to 100. */
export const STATS = ['fullness', 'happiness', 'energy', 'cleanliness'] as const;
/** The kinds of pet. */
export const SPECIES = ['bunny', 'fox', 'axolotl', 'sprout'] as const;
/** What a pet can be fed. */
export const FOODS = ['apple', 'carrot', 'fish', 'noodles', 'cake'] as const;
/** The processes that care for a pet. Each is also the name of the command that starts it. */
export const CARES = ['feed', 'play', 'wash', 'rest'] as const;
/** The stages of a life after the egg, in order. */
export const HATCHED_STAGES = ['baby', 'child', 'adult', 'elder'] as const;
export const REFUSALS = [
  'noPet',
  'inEgg',
  'dead',
  'alreadyDoing',
  'notDoing',
  'notHungry',
  'hasPet',
  'mourning',
  'badName',
] as const;

/** One of a pet's needs. */
export type Stat = (typeof STATS)[number];
/** A kind of pet. */
export type Species = (typeof SPECIES)[number];
/** Something to feed a pet. */
export type Food = (typeof FOODS)[number];
/** A process of care. */
export type Care = (typeof CARES)[number];
/** A stage of life. */
export type Stage = 'egg' | (typeof HATCHED_STAGES)[number];
/** Why a command did nothing. */
export type Refusal = (typeof REFUSALS)[number];
/** What a pet died of: the stat that reached 0, or its age. */
export type Cause = Stat | 'oldAge';

/** The stat that each process is for. */
export const RAISES: Readonly<Record<Care, Stat>> = {
  feed: 'fullness',
  play: 'happiness',
  wash: 'cleanliness',
  rest: 'energy',
};

/** A record with an entry for each name. */
export function byName<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  const record = {} as Record<Name, Value>;
  for (const name of names) record[name] = make(name);
  return record;
}
