import { max, min } from '@tickwork/core';
import { ticksIn } from './config';
import { STATS } from './names';
import { ticksToCareEnd } from './queries';
import type { PetView, ReadonlyPet } from './schema';
import { lowStats, ticksToCross, toUnits, unitsOf } from './stats';
import { capitalised, CAUSE_WORDS, countdown, duration, NEED_WORDS } from './words';

/** How the pet is now, in a few words. */
export function condition(w: PetView, pet: ReadonlyPet): string {
  if (pet.death) return `Died of ${CAUSE_WORDS[pet.death.cause]}`;
  if (pet.age === 0) return 'Snug in the egg';
  const needs = lowStats(w, pet).map((stat) => NEED_WORDS[stat]);
  return capitalised(needs.join(', ').replace(/, (?!.*,)/, ' and ') || 'happy and well');
}

/** What next befalls a pet that is left alone, and when. Null if care that is under way may change it. */
export function forecast(w: PetView, pet: ReadonlyPet): string | null {
  if (pet.death) return null;
  const { sadBelow, maxAge, yearSeconds } = w.config;
  const toBirthday = w.timers.remaining(pet.birthdayTimer) ?? 0;
  if (pet.age === 0) return `Hatches in ${countdown(toBirthday)}`;

  const threshold = pet.sad ? 1 : max(1, toUnits(sadBelow));
  const toThreshold = STATS.map((stat) =>
    ticksToCross(unitsOf(w, pet, stat), pet.stats[stat].rate, threshold),
  );
  const toOldAge = toBirthday + (maxAge - pet.age - 1) * ticksIn(yearSeconds);
  const ticks = min(toOldAge, ...toThreshold);
  if (ticks > ticksToCareEnd(w, pet)) return null;
  if (ticks === toOldAge) return `Its life ends in ${duration(ticks)}`;
  const stat = STATS[toThreshold.indexOf(ticks)];
  const fate = threshold === 1 ? `Dies of ${CAUSE_WORDS[stat]}` : `Gets ${NEED_WORDS[stat]}`;
  return `${fate} in ${duration(ticks)} without care`;
}
