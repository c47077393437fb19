import {
  createSim,
  type Command,
  type Events,
  type Game,
  type Input,
  type Schema,
  type Sim,
  type SimOptions,
} from '@tickwork/core';
import { writeDatedSave } from './dated-save';
import type { SaveNotice } from './notices';
import { Slot } from './slot';
import type { SaveStorage } from './storage';
import { readClock, DatedSim } from './dated-sim';

/** Where a game is kept. `seed` and `config` are for a new game: a saved one has its own. */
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

/**
 * Loads a game or starts one, catches up, applies `commands` in one tick, and saves; it leaves no timer running.
 * Visits at the same time all count. If it rejects, for a malformed command or failing storage, nothing has changed.
 */
export async function visitSim<S extends Schema>(
  game: Game<S>,
  options: NoInfer<SaveOptions<S> & { readonly commands?: readonly Command<S>[] }>,
): Promise<Visit<S>> {
  const { storage, key, seed = key, config, realTime, commands = [] } = options;

  async function attempt(slot: Slot<S>, notices: SaveNotice[]): Promise<Visit<S> | null> {
    const text = (await slot.changed()) ?? null;
    const now = readClock(options.now);
    const found = await slot.open(text, now);
    const sim = found?.sim ?? createSim(game, { seed, config });
    const dated = realTime && found ? found : new DatedSim(sim, now);
    const events: DatedEvent<S>[] = [];
    const stopListening = sim.on('*', (name, payload) =>
      events.push({ name, payload, at: dated.at } as DatedEvent<S>),
    );
    const awayTicks = dated.catchUp(now);
    if (commands.length > 0) sim.step({ commands } as Input<S>);
    stopListening();
    const saved = await slot.commit(writeDatedSave(dated));
    return saved ? { sim, at: dated.at, awayTicks, events, notices } : null;
  }

  for (;;) {
    const notices: SaveNotice[] = [];
    const slot = new Slot(game, storage, key, (notice) => notices.push(notice));
    const visit = await slot.inTurn(() => attempt(slot, notices));
    if (visit) return visit;
  }
}
