import type { DeepReadonly, Game, Profile, Schema, Sim } from '@tickwork/core';
import { clone, hasOwn, untyped, type PlainRecord } from '@tickwork/core/internal';
import { SharedEntry } from '../persistence/shared-entry';
import type { SaveStorage } from '../persistence/storage';
import { checkValues, readProfile, writeProfile } from './format';

/** Where a profile is kept. */
export interface ProfileOptions {
  readonly storage: SaveStorage;
  /** Any text of up to 1,000 characters, such as a user's id. Each game has its own keys. */
  readonly key: string;
  /** Hears that `value` is another. */
  onChange?(): void;
  /** Hears why the profile could not be read or stored. It then lives on in memory, and nothing stored is lost. */
  onError(error: unknown): void;
}

/** A player's best scores and settings, kept in storage. */
export interface KeptProfile<S extends Schema = Schema> {
  /** Give it to `sim.scene`. Each change makes a new object. */
  readonly value: DeepReadonly<Profile<S>>;
  /** Settles once storage has been read, and all changes so far have been stored or have failed to be. */
  readonly settled: Promise<void>;
  /** Changes it at once, and stores it. `change` runs again on the latest stored value, so it must do nothing else. */
  update(change: (profile: Profile<S>) => void): void;
  /** Runs the game's `records` for a simulation's events. Returns the function that stops. */
  follow(sim: Pick<Sim<S>, 'on'>): () => void;
  /** Stops watching the storage. */
  close(): void;
}

type Change = (profile: PlainRecord) => void;

class ProfileKeeper implements KeptProfile {
  value: PlainRecord;
  settled: Promise<void> = Promise.resolve();
  private readonly unsaved: Change[] = [];
  private readonly entry: SharedEntry;
  private readonly stopWatching: (() => void) | undefined;

  constructor(
    private readonly game: Game,
    private readonly options: ProfileOptions,
  ) {
    this.entry = new SharedEntry(options.storage, game.id, options.key, {
      main: 'profile',
      backup: 'profile-backup',
    });
    this.value = checkValues(game, {});
    this.stopWatching = this.entry.watch(() => this.sync());
    this.sync();
  }

  update(change: Change): void {
    this.show(this.value, [change]);
    this.unsaved.push(change);
    this.sync();
  }

  follow(sim: Sim): () => void {
    const { records = {}, runStarts } = this.game;
    const simulation = untyped(sim);
    return sim.on('*', (name, payload) => {
      if (name === runStarts) simulation.assisted = false;
      if (!simulation.assisted && hasOwn(records, name))
        this.update((profile) => records[name]?.(profile, clone(payload)));
    });
  }

  close(): void {
    this.stopWatching?.();
  }

  private show(base: PlainRecord, changes: readonly Change[]): void {
    const copy = clone(base);
    for (const change of changes) change(copy);
    this.value = checkValues(this.game, copy);
    this.options.onChange?.();
  }

  private sync(): void {
    this.settled = this.entry.inTurn(() => this.merge()).catch(this.options.onError);
  }

  /** Optimistic concurrency: this host's changes are made again on whatever the others have stored. */
  private async merge(): Promise<void> {
    const { unsaved, game, entry } = this;
    for (;;) {
      const seen = await entry.read();
      const stored = this.open(seen) ?? this.open(await entry.readBackup());
      this.show(stored ?? checkValues(game, {}), unsaved);
      const count = unsaved.length;
      if (count === 0) return entry.setDamagedAside();
      if (await entry.swap(seen, writeProfile(game, this.value), () => unsaved.splice(0, count))) return;
    }
  }

  private open(text: string | null): PlainRecord | null {
    if (text === null) return null;
    const values = readProfile(this.game, text);
    if (!values) this.entry.noteDamaged(text);
    return values;
  }
}

/** Opens a player's profile for a game. Its `value` holds the declared defaults until `settled`. */
export function openProfile<S extends Schema>(game: Game<S>, options: ProfileOptions): KeptProfile<S>;
export function openProfile(game: Game, options: ProfileOptions): KeptProfile {
  return new ProfileKeeper(game, options);
}
