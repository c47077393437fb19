import {
  checkInput,
  createSim,
  type Command,
  type Events,
  type Game,
  type Schema,
  type Sim,
  type SimOptions,
} from '@tickwork/core';
import { undoFalseAbsence, writeDatedSave } from './dated-save';
import { DatedSim } from './dated-sim';
import { noticeOf, type SaveNotice } from './notices';
import { Slot } from './slot';
import type { SaveStorage } from './storage';
import { yieldThread } from './time-slices';
import { readClock } from './wall-clock';

/** How long a visit catches up before it lets other requests run. */
const SLICE_MS = 10;

/** Where a game is kept. `seed` and `config` are for a new game: a saved one keeps what it was given. */
export interface SaveOptions<S extends Schema = Schema> extends SimOptions<S> {
  readonly storage: SaveStorage;
  /** Any text of up to 1,000 characters, such as a user's id. Each game has its own keys. */
  readonly key: string;
  /** The wall clock, in milliseconds since 1970: usually `Date.now`. */
  readonly now: () => number;
  /** Whether the game goes on while it is not running. By default it waits where it was left. */
  readonly realTime?: boolean;
}

/** One of a game's events, with the wall time at which it happened. */
export type DatedEvent<S extends Schema = Schema> = {
  [Name in keyof Events<S>]: { readonly name: Name; readonly payload: Events<S>[Name]; readonly at: number };
}[keyof Events<S>];

/** What a visit found and did. */
export interface Visit<S extends Schema = Schema> {
  /** The game as it was saved. Changing it saves nothing. */
  readonly sim: Sim<S>;
  /** The wall time of its tick. */
  readonly at: number;
  /** How many ticks it had to catch up. */
  readonly awayTicks: number;
  /** Those of the absence, then those of the commands. */
  readonly events: readonly DatedEvent<S>[];
  readonly notices: readonly SaveNotice[];
}

type VisitOptions<S extends Schema = Schema> = SaveOptions<S> & { readonly commands?: readonly Command<S>[] };

/** Gives null if someone else saved first. */
async function attemptVisit(
  game: Game,
  options: VisitOptions,
  slot: Slot,
  notices: SaveNotice[],
): Promise<Visit | null> {
  const { key, seed = key, config, realTime, commands = [] } = options;
  const text = (await slot.changed()) ?? null;
  const now = readClock(options.now);
  const found = await slot.open(text, now);
  if (slot.refusal) throw slot.refusal.error;
  const undone = realTime && found && undoFalseAbsence(found, now);
  if (undone) notices.push(noticeOf('clockCorrected'));
  const dated =
    undone ||
    (realTime && found) ||
    DatedSim.asOf(found?.sim ?? createSim(game, { seed, config }), now, found?.chosen);
  const { sim } = dated;
  const events: DatedEvent[] = [];
  const stopListening = sim.on('*', (name, payload) => events.push({ name, payload, at: dated.at }));
  let awayTicks = dated.catchUp(now, 0, SLICE_MS);
  while (dated.ticksUntil(now) > 0) {
    await yieldThread();
    awayTicks += dated.catchUp(now, 0, SLICE_MS);
  }
  if (commands.length > 0) dated.act({ commands }, realTime);
  stopListening();
  const saved = await slot.commit(writeDatedSave(dated));
  return saved ? { sim, at: dated.at, awayTicks, events, notices } : null;
}

/**
 * Loads a game or starts one, catches up, applies `commands`, and saves; it leaves no timer running. Visits at the
 * same time all count. It rejects for a malformed command, failing storage or a sound save that this build cannot
 * open. Nothing has then changed, unless the storage failed only to answer.
 */
export function visitSim<S extends Schema>(
  game: Game<S>,
  options: NoInfer<VisitOptions<S>>,
): Promise<Visit<S>>;
export async function visitSim(game: Game, options: VisitOptions): Promise<Visit> {
  checkInput(game, { commands: options.commands });
  for (;;) {
    const notices: SaveNotice[] = [];
    const slot = new Slot(game, options.storage, options.key, (notice) => notices.push(notice));
    const visit = await slot.inTurn(() => attemptVisit(game, options, slot, notices));
    if (visit) return visit;
  }
}
