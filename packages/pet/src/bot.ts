import { min, type Input, type Random } from '@tickwork/core';
import { whyNotStart } from './care';
import { CARES, FOODS, RAISES, SPECIES, type Care, type Food, type Stat } from './names';
import { ticksToNextChange } from './queries';
import type { PetCommand, PetSchema, PetView, ReadonlyPet } from './schema';
import { ticksToCross, toUnits, unitsOf } from './stats';

const ACTS_BELOW = /* @__PURE__ */ toUnits(50);

function isLow(w: PetView, pet: ReadonlyPet, care: Care): boolean {
  return unitsOf(w, pet, RAISES[care]) < ACTS_BELOW;
}

function careNeeded(w: PetView, pet: ReadonlyPet): Care | undefined {
  return CARES.find((care) => isLow(w, pet, care) && whyNotStart(w, care) === null);
}

/** Like a player, it tries each food until the pet's reaction shows the favourite. */
function pickFood(w: PetView, pet: ReadonlyPet, random: Random): Food {
  const { favourite } = w.config.traits[pet.species];
  if (pet.tasted.includes(favourite)) return favourite;
  return random.pick(FOODS.filter((food) => !pet.tasted.includes(food)));
}

function decide(w: PetView, random: Random): PetCommand | undefined {
  const { pet, screen } = w.state;
  if (!pet && screen === 'choose') return { type: 'choose', species: random.pick(SPECIES) };
  if (!pet) return { type: screen === 'name' ? 'adoptChosen' : 'start' };
  const care = careNeeded(w, pet);
  if (care === 'feed') return { type: 'feed', food: pickFood(w, pet, random) };
  return care && { type: care };
}

/** Adopts a pet through the menus, and starts a process whenever its stat falls below half. */
export function bot(random: Random): (w: PetView) => Input<PetSchema> | undefined {
  return (w) => {
    const command = decide(w, random);
    return command && { commands: [command] };
  };
}

export function botWaits(w: PetView): number {
  const { pet } = w.state;
  if (!pet || pet.death || careNeeded(w, pet)) return 0;
  // A low stat that is left alone now is refused, and the refusal may lapse in any tick.
  if (pet.age > 0 && CARES.some((care) => isLow(w, pet, care) && pet.doing[care] === 0)) return 0;
  const ticksToNeed = (stat: Stat): number =>
    ticksToCross(unitsOf(w, pet, stat), pet.stats[stat].rate, ACTS_BELOW);
  return min(ticksToNextChange(w), ...CARES.map((care) => ticksToNeed(RAISES[care])));
}
