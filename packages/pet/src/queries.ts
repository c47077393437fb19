import { min } from '@tickwork/core';
import { mourningLeft, stageAt } from './life';
import { byName, CARES, STATS } from './names';
import type { Care, Cause, Food, Species, Stage, Stat } from './names';
import type { PetView, ReadonlyPet } from './schema';
import { lowStats, pointsOf } from './stats';
import { CARE_WORDS, CAUSE_WORDS, describeNews, NEED_WORDS } from './words';

/** All that a host would show of a pet. */
export interface PetStatus {
  /** Plain text from the player: escape it for wherever it goes. */
  readonly name: string;
  readonly species: Species;
  /** In whole years; 0 in the egg. */
  readonly age: number;
  readonly stage: Stage;
  /** From 0 to 100, not rounded. */
  readonly stats: Readonly<Record<Stat, number>>;
  readonly mood: 'happy' | 'sad';
  /** The processes under way. */
  readonly doing: readonly { readonly care: Care; readonly ticksLeft: number }[];
  /** Null until the pet has tasted it. */
  readonly favourite: Food | null;
  readonly death: {
    readonly cause: Cause;
    readonly ticksAgo: number;
    /** Until a new pet may be adopted. */
    readonly mourningTicksLeft: number;
  } | null;
}

/** The pet, living or dead, or null before the first adoption. */
export function petStatus(w: PetView): PetStatus | null {
  const { pet } = w.state;
  if (!pet) return null;
  const { name, species, age, death } = pet;
  const { favourite } = w.config.traits[species];
  return {
    name,
    species,
    age,
    stage: stageAt(w.config, age),
    stats: byName(STATS, (stat) => pointsOf(w, pet, stat)),
    mood: pet.sad ? 'sad' : 'happy',
    doing: CARES.filter((care) => pet.doing[care] !== 0).map((care) => ({
      care,
      ticksLeft: w.timers.remaining(pet.doing[care]) ?? 0,
    })),
    favourite: pet.tasted.includes(favourite) ? favourite : null,
    death: death && { cause: death.cause, ticksAgo: w.time - death.at, mourningTicksLeft: mourningLeft(w) },
  };
}

/** How the pet is, in a plain sentence that changes only when something happens. */
export function describePet(w: PetView): string {
  const pet = petStatus(w);
  if (!pet) return 'There is no pet yet.';
  const { name, species, age, death, doing } = pet;
  if (death) return `${name} died of ${CAUSE_WORDS[death.cause]}, aged ${age}.`;
  if (age === 0) return `${name} is in the egg.`;
  const needs = lowStats(w, w.state.pet!).map((stat) => NEED_WORDS[stat]);
  const states = [pet.mood, ...needs, ...doing.map(({ care }) => CARE_WORDS[care].doing)];
  return `${name} the ${species}, aged ${age}, is ${states.join(', ')}.`;
}

/** A line of an account, such as `Woke from a nap`. */
export interface AccountLine {
  readonly text: string;
  readonly ticksAgo: number;
}

/** A short account of what happened to the pet in the last `ticks`: the latest 12 things, oldest first. */
export function petAccount(w: PetView, ticks: number): AccountLine[] {
  return w.state.diary
    .filter(({ at }) => w.time - at < ticks)
    .map(({ at, news, age }) => ({ text: describeNews(w, news, age), ticksAgo: w.time - at }));
}

/** The ticks until a living pet's next timer, before which its stats keep their rates. */
export function ticksToNextChange(w: PetView): number {
  const { pet } = w.state;
  if (!pet) return Infinity;
  const timers = [pet.birthdayTimer, pet.thresholdTimer];
  return min(ticksToCareEnd(w, pet), ...timers.map((timer) => w.timers.remaining(timer) ?? Infinity));
}

/** The ticks until the first of the processes under way ends. */
export function ticksToCareEnd(w: PetView, pet: ReadonlyPet): number {
  return min(...CARES.map((care) => w.timers.remaining(pet.doing[care]) ?? Infinity));
}
