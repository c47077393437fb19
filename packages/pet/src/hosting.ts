import { loadSim, round, type Rectangle, type Sim } from '@tickwork/core';
import { visitSim, type DatedEvent, type SaveNotice, type SaveOptions } from '@tickwork/host';
import { SHORT_ABSENCE_TICKS, TICKS_PER_SECOND } from './config';
import { pet } from './game';
import type { Refusal } from './names';
import { NAME_LENGTH, SUGGESTED_NAMES } from './naming';
import { petStatus, ticksToNextChange, type AccountLine, type PetStatus } from './queries';
import type { News, PetCommand, PetSchema, PetView } from './schema';
import { NAME_PLATE } from './view/theme';
import { REFUSAL_WORDS } from './words';

/** After a shorter absence, the player is not interrupted unless there is news. */
const LONG_ABSENCE_TICKS = 30 * 60 * TICKS_PER_SECOND;
/** The player began these moments before leaving, and expects them to have ended. */
const ROUTINE: readonly News[] = ['feed', 'play', 'wash'];

/** What a visit to a pet found and did. */
export interface PetVisit {
  /** Null until one is adopted. */
  readonly pet: PetStatus | null;
  /** Why the command did nothing, if it did nothing. */
  readonly refusal: { readonly reason: Refusal; readonly message: string } | null;
  /** What has happened since the last visit, and by its command, in words. */
  readonly account: readonly AccountLine[];
  /** The same as data. */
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
  const { sim, at, events, notices } = await visitSim(pet, {
    ...options,
    commands,
    realTime: true,
  });
  const reason = events.find((event) => event.name === 'refused')?.payload.reason;
  // From the events, which come once each. The diary cannot say on which side of a visit a tick's news fell.
  const account = events
    .filter((event) => event.name === 'noted')
    .map((event) => ({
      text: event.payload.text,
      ticksAgo: round(((at - event.at) * TICKS_PER_SECOND) / 1000),
    }));
  const needTicks = ticksUntilNeed(sim);
  return {
    pet: petStatus(sim.world),
    refusal: reason ? { reason, message: REFUSAL_WORDS[reason] } : null,
    account,
    events: events.filter((event) => event.name !== 'noted'),
    needsAttentionAt: needTicks === null ? null : at + (needTicks * 1000) / TICKS_PER_SECOND,
    notices,
  };
}

/**
 * For `persist`'s `onReturn`: opens the start menu, with an account of the absence, when one is due. That is always
 * after 30 minutes, and after 15 seconds if there is news other than the end of a meal, a game or a bath.
 *
 * The account's forecast is exact, so it is left out while care that is under way may change it. No length of
 * absence is stated when the clock has been set back.
 */
export function welcomeBack(
  { world }: Sim<PetSchema>,
  { ticks, loaded }: { readonly ticks: number; readonly loaded: boolean },
): PetCommand[] {
  const { screen, pet, away, diary } = world.state;
  // Another tab may be in the middle of choosing or naming, and the two tabs show one game.
  if (!pet || screen === 'choose' || screen === 'name') return [];
  const hasNews = diary.some(({ at, news }) => world.time - at < ticks && !ROUTINE.includes(news));
  // An account that is still open is brought up to date.
  const isDue = ticks < SHORT_ABSENCE_TICKS ? loaded && away : away || hasNews || ticks >= LONG_ABSENCE_TICKS;
  return isDue ? [{ type: 'greet', awayTicks: ticks }] : [];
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
