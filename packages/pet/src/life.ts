import { min } from '@tickwork/core';
import { showScreen } from '@tickwork/kit';
import { ticksIn, type GameSettings } from './config';
import { note, refuse } from './diary';
import { byName, CARES, STATS, type Cause, type Refusal, type Species, type Stage } from './names';
import { cleanName } from './naming';
import type { Pet, PetView, PetWorld } from './schema';
import { activeCares, lowStats, rateOf, ticksToCross, toUnits, unitsOf } from './stats';

export function stageAt({ stageAges }: GameSettings, age: number): Stage {
  if (age === 0) return 'egg';
  if (age >= stageAges.elder) return 'elder';
  if (age >= stageAges.adult) return 'adult';
  return age >= stageAges.child ? 'child' : 'baby';
}

/** The ticks until a new pet may be chosen after a death. */
export function mourningLeft(w: PetView): number {
  const death = w.state.pet?.death;
  return death ? (w.timers.remaining(death.mourningTimer) ?? 0) : 0;
}

export function whyNoAdoption(w: PetView): Refusal | null {
  if (w.state.pet && !w.state.pet.death) return 'hasPet';
  return mourningLeft(w) > 0 ? 'mourning' : null;
}

export function adopt(w: PetWorld, species: Species, typedName: string): void {
  const name = cleanName(typedName);
  const refusal = whyNoAdoption(w);
  if (refusal || name === null) return refuse(w, refusal ?? 'badName');
  w.state.pet = {
    species,
    name,
    age: 0,
    stats: byName(STATS, () => ({ value: toUnits(w.config.hatchWith), rate: 0 })),
    statsAt: w.time,
    sad: false,
    doing: byName(CARES, () => 0),
    meal: 'apple',
    tasted: [],
    birthdayTimer: w.timers.every(ticksIn(w.config.yearSeconds), 'birthday', {
      firstAfter: ticksIn(w.config.eggSeconds),
    }),
    thresholdTimer: 0,
    death: null,
  };
  w.state.diary = [];
  w.state.typedName = '';
  w.state.away = null;
  w.state.cursor = -1;
  showScreen(w, 'home');
  w.emit('adopted', { species, name });
}

export function growOlder(w: PetWorld, pet: Pet): void {
  const before = stageAt(w.config, pet.age);
  const stage = stageAt(w.config, ++pet.age);
  if (pet.age < w.config.maxAge) {
    const grew = stage !== before && stage !== 'egg';
    note(w, pet, before === 'egg' ? 'baby' : grew ? stage : 'birthday');
    if (before === 'egg') w.emit('hatched');
    else if (grew) w.emit('grew', { stage });
    if (before !== 'egg') w.emit('birthday', { age: pet.age });
  }
  review(w, pet);
}

/**
 * Follows every change to a pet. It brings the stats up to now, draws the consequences, and sets one timer for the
 * next tick in which a stat crosses a threshold. Until then nothing needs to run, which is what makes skipping free.
 */
export function review(w: PetWorld, pet: Pet): void {
  for (const stat of STATS) pet.stats[stat].value = unitsOf(w, pet, stat);
  pet.statsAt = w.time;
  w.timers.cancel(pet.thresholdTimer);

  const cause = pet.age >= w.config.maxAge ? 'oldAge' : STATS.find((stat) => pet.stats[stat].value === 0);
  if (cause) die(w, pet, cause);
  else updateMood(w, pet);

  const cares = activeCares(pet);
  const sadBelow = toUnits(w.config.sadBelow);
  let ticks = Infinity;
  for (const stat of STATS) {
    const gauge = pet.stats[stat];
    gauge.rate = rateOf(w.config, pet, cares, stat);
    ticks = min(
      ticks,
      ticksToCross(gauge.value, gauge.rate, sadBelow),
      ticksToCross(gauge.value, gauge.rate, 1),
    );
  }
  pet.thresholdTimer = ticks < Infinity ? w.timers.after(ticks, 'threshold') : 0;
}

function updateMood(w: PetWorld, pet: Pet): void {
  const low = lowStats(w, pet).at(0);
  if (pet.sad === (low !== undefined)) return;
  pet.sad = !pet.sad;
  note(w, pet, low ?? 'cheered');
  if (low) w.emit('saddened', { stat: low });
  else w.emit('cheered');
}

function die(w: PetWorld, pet: Pet, cause: Cause): void {
  w.timers.cancelAll();
  for (const care of CARES) pet.doing[care] = 0;
  const mourningTimer = w.timers.after(ticksIn(w.config.mourningSeconds), 'mourningDone');
  pet.death = { at: w.time, cause, mourningTimer };
  if (w.state.screen === 'pantry') showScreen(w, 'home');
  w.state.cursor = -1;
  note(w, pet, 'died');
  w.emit('died', { cause, age: pet.age });
}
