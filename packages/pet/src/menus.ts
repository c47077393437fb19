import { max } from '@tickwork/core';
import { showScreen } from '@tickwork/kit';
import { whyNotStart, startCare } from './care';
import { refuse } from './diary';
import { adopt, whyNoAdoption } from './life';
import type { Food, Species } from './names';
import { SUGGESTED_NAMES } from './naming';
import type { PetView, PetWorld } from './schema';

function show(w: PetWorld, screen: PetView['state']['screen']): void {
  showScreen(w, screen);
  w.emit('navigated');
}

/** Shows the start menu, with an account of the last `awayTicks`. */
export function greet(w: PetWorld, awayTicks: number): void {
  // An account that has not been read yet grows, so a second reload loses none of it.
  // The extra tick is the one that this command may have come in.
  const from = w.state.away?.from ?? max(0, w.time - 1 - awayTicks);
  w.state.away = w.state.pet && { from, ticks: awayTicks };
  w.state.cursor = -1;
  showScreen(w, 'start');
}

/** Leads to the pet, if there is one that lives or is mourned, and otherwise to the choice of a new one. */
export function start(w: PetWorld): void {
  const { screen, pet, away, diary } = w.state;
  const refusal = whyNoAdoption(w);
  if (screen === 'home' && refusal === 'mourning') return refuse(w, refusal);
  const diedUnseen = away && pet?.death && pet.death.at > away.from;
  if (away) for (const entry of diary) entry.told = true;
  w.state.away = null;
  show(w, refusal || diedUnseen ? 'home' : 'choose');
}

export function choose(w: PetWorld, species: Species): void {
  const refusal = whyNoAdoption(w);
  if (refusal) return refuse(w, refusal);
  w.state.chosen = species;
  show(w, 'name');
}

export function adoptChosen(w: PetWorld): void {
  const { chosen, typedName } = w.state;
  adopt(w, chosen, typedName.trim() === '' ? SUGGESTED_NAMES[chosen] : typedName);
}

export function openPantry(w: PetWorld): void {
  const refusal = whyNotStart(w, 'feed');
  if (refusal) refuse(w, refusal);
  else show(w, 'pantry');
}

export function feed(w: PetWorld, food: Food): void {
  if (w.state.screen === 'pantry') show(w, 'home');
  startCare(w, 'feed', food);
}

export function back(w: PetWorld): void {
  if (w.state.screen === 'name') show(w, 'choose');
  else if (w.state.screen === 'pantry') show(w, 'home');
}
