import { hashValue, type DeepReadonly, type Game, type Profile, type Schema, type Sim } from '@tickwork/core';
import { clone, hasOwn, untyped, type PlainRecord } from '@tickwork/core/internal';
import { SharedEntry } from '../persistence/shared-entry';
import { checkKey, entryName, inTurn, read, type SaveStorage } from '../persistence/storage';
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
  private readonly main: SharedEntry;
  private readonly stopWatching: (() => void) | undefined;

  constructor(
    private readonly game: Game,
    private readonly options: ProfileOptions,
  ) {
    checkKey(options.key);
    this.value = checkValues(game, {});
    this.main = new SharedEntry(options.storage, this.entry('profile'));
    this.stopWatching = options.storage.watch?.(this.main.key, () => this.sync());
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
    const { storage, onError } = this.options;
    this.settled = inTurn(storage, this.main.key, () => this.merge()).catch(onError);
  }

  /** Optimistic concurrency: this host's changes are made again on whatever the others have stored. */
  private async merge(): Promise<void> {
    const { unsaved, game } = this;
    const { storage } = this.options;
    for (;;) {
      const seen = await this.main.read();
      const stored =
        (await this.open(seen)) ?? (await this.open(await read(storage, this.entry('profile-backup'))));
      this.show(stored ?? checkValues(game, {}), unsaved);
      const count = unsaved.length;
      if (count === 0) return;
      const text = writeProfile(game, this.value);
      if (!(await this.main.swap(seen, text, () => unsaved.splice(0, count)))) continue;
      await storage.set(this.entry('profile-backup'), text);
      return;
    }
  }

  /** Sets damaged text aside, under a name that follows from it. */
  private async open(text: string | null): Promise<PlainRecord | null> {
    if (text === null) return null;
    const values = readProfile(this.game, text);
    if (!values) await this.options.storage.set(this.entry(`unreadable-${hashValue(text)}`), text);
    return values;
  }

  private entry(part: string): string {
    return entryName(this.game.id, part, this.options.key);
  }
}

/** Opens a player's profile for a game. Its `value` holds the declared defaults until `settled`. */
export function openProfile<S extends Schema>(game: Game<S>, options: ProfileOptions): KeptProfile<S>;
export function openProfile(game: Game, options: ProfileOptions): KeptProfile {
  return new ProfileKeeper(game, options);
}
