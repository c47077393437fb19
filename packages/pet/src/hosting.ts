import { loadSim, type Rectangle, type Sim } from '@tickwork/core';
import { visitSim, type DatedEvent, type SaveNotice, type SaveOptions } from '@tickwork/host';
import { TICKS_PER_SECOND } from './config';
import { pet } from './game';
import type { Refusal } from './names';
import { NAME_LENGTH, SUGGESTED_NAMES } from './naming';
import { petAccount, petStatus, ticksToNextChange, type AccountLine, type PetStatus } from './queries';
import type { PetCommand, PetSchema, PetView } from './schema';
import { NAME_PLATE } from './view/theme';
import { REFUSAL_WORDS } from './words';

/** After a shorter absence from an open page, the player is not interrupted unless there is news. */
const LONG_ABSENCE_TICKS = 30 * 60 * TICKS_PER_SECOND;
/** A shorter gap is a hitch, or a glance at another tab. */
const SHORT_ABSENCE_TICKS = 15 * TICKS_PER_SECOND;

/** What a visit to a pet found and did. */
export interface PetVisit {
  /** Null until one is adopted. */
  readonly pet: PetStatus | null;
  /** Why the command did nothing, if it did nothing. */
  readonly refusal: { readonly reason: Refusal; readonly message: string } | null;
  /** What has happened since the last visit, in words. */
  readonly account: readonly AccountLine[];
  /** The same as data, with what the command brought about. */
  readonly events: readonly DatedEvent<PetSchema>[];
  /** The wall time at which the pet, left alone, hatches, turns sad or dies; the present if it is sad; else null. */
  readonly needsAttentionAt: number | null;
  /** What the player should be told of their save. */
  readonly notices: readonly SaveNotice[];
}

/** Plays a copy forward, so that the rules are not written a second time as a forecast. */
function ticksUntilNeed(sim: Sim<PetSchema>): number | null {
  const now = sim.world.state.pet;
  if (!now || now.death) return null;
  if (now.age === 0) return ticksToNextChange(sim.world);
  const copy = loadSim(pet, sim.save());
  while (copy.status === 'playing' && !copy.world.state.pet?.sad) copy.skip(ticksToNextChange(copy.world));
  return copy.tick - sim.tick;
}

/**
 * For a server with many pets: loads one, catches up, applies a command and saves, with no timer left running.
 * Visits at the same time lose no care.
 */
export async function visitPet(
  options: Omit<SaveOptions<PetSchema>, 'realTime'> & { readonly command?: PetCommand },
): Promise<PetVisit> {
  const commands = options.command ? [options.command] : [];
  const { sim, at, awayTicks, events, notices } = await visitSim(pet, {
    ...options,
    commands,
    realTime: true,
  });
  const reason = events.find((event) => event.name === 'refused')?.payload.reason;
  const needTicks = ticksUntilNeed(sim);
  return {
    pet: petStatus(sim.world),
    refusal: reason ? { reason, message: REFUSAL_WORDS[reason] } : null,
    account: petAccount(sim.world, awayTicks),
    events,
    needsAttentionAt: needTicks === null ? null : at + (needTicks * 1000) / TICKS_PER_SECOND,
    notices,
  };
}

/** For `persist`'s `onReturn`: opens the start menu, with an account of the absence, when one is due. */
export function welcomeBack(
  { world }: Sim<PetSchema>,
  { ticks, loaded }: { readonly ticks: number; readonly loaded: boolean },
): PetCommand[] {
  // Another tab may be in the middle of choosing or naming, and the two tabs show one game.
  if (world.state.screen === 'choose' || world.state.screen === 'name') return [];
  const hasNews = ticks >= SHORT_ABSENCE_TICKS && petAccount(world, ticks).length > 0;
  const wasLong = ticks >= LONG_ABSENCE_TICKS && world.state.pet !== null;
  return loaded || hasNews || wasLong ? [{ type: 'greet', awayTicks: ticks }] : [];
}

/** Where a host puts a real text field for the pet's name, in the game's units, by its centre. */
export interface NameField extends Readonly<Rectangle> {
  readonly value: string;
  /** The name that the pet gets if none is typed. */
  readonly placeholder: string;
  readonly maxLength: number;
}

/** The text field to show, while a name is asked for. Send `typeName` as it changes, and `adoptChosen` on Enter. */
export function nameField({ state }: PetView): NameField | null {
  if (state.screen !== 'name') return null;
  return {
    ...NAME_PLATE,
    value: state.typedName,
    placeholder: SUGGESTED_NAMES[state.chosen],
    maxLength: NAME_LENGTH,
  };
}
