import { hashValue, isInputError, unexpected, type Game, type Schema } from '@tickwork/core';
import { isNewer, readDatedSave } from './dated-save';
import { RESTORED, setAsideNotice, type SaveNotice } from './notices';
import { inTurn, read, swap, type SaveStorage } from './storage';
import type { DatedSim } from './dated-sim';

const KEY_LENGTH = 1000;

/** The entries in storage of one saved game. Nothing here overwrites text that it has not read. */
export class Slot<S extends Schema> {
  /** What the main entry held when last read or written; `undefined` until then. */
  private seen: string | null | undefined;
  /** The same, if it could be opened. */
  lastSaved: string | null = null;
  private beingWritten: string | undefined;
  /** Unreadable saves, by the key under which each must be stored before anything is written over it. */
  private readonly toSetAside = new Map<string, string>();

  constructor(
    private readonly game: Game<S>,
    private readonly storage: SaveStorage,
    private readonly key: string,
    private readonly notify: (notice: SaveNotice) => void,
  ) {
    if (typeof key !== 'string' || key === '' || key.length > KEY_LENGTH)
      throw unexpected(key, `text of 1 to ${KEY_LENGTH} characters`, { path: 'key' });
  }

  get wasRead(): boolean {
    return this.seen !== undefined;
  }

  /** Call `changed`, `open` and `commit` inside this. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return inTurn(this.storage, this.entry('save'), work);
  }

  watch(listener: () => void): (() => void) | undefined {
    return this.storage.watch?.(this.entry('save'), listener);
  }

  /** The main entry, if it is not what was last seen. */
  async changed(): Promise<string | null | undefined> {
    const text = await read(this.storage, this.entry('save'));
    return text === this.seen ? undefined : text;
  }

  /** The best game to go on from, given the main entry: the one left at closing, that one itself, or the backup. */
  async open(text: string | null, now: number): Promise<DatedSim<S> | null> {
    const main = this.tryToOpen(text, now);
    let found = (this.wasRead ? null : this.tryToOpen(await this.leftAtClosing(text), now)) ?? main;
    if (!found) {
      const backup = await read(this.storage, this.entry('backup'));
      found = backup === text ? null : this.tryToOpen(backup, now);
      if (found) this.notify(RESTORED);
    }
    this.seen = text;
    this.lastSaved = main && text;
    return found;
  }

  /** Stores a dated save, unless someone else has stored one since this slot last looked. */
  async commit(text: string): Promise<boolean> {
    const { storage, seen = null } = this;
    for (const [key, unreadable] of this.toSetAside) await storage.set(key, unreadable);
    this.toSetAside.clear();
    this.beingWritten = text;
    if (!(await swap(storage, this.entry('save'), seen, text))) {
      if ((await this.changed()) !== undefined) return false;
      throw new Error('The storage refused to swap an entry that had not changed');
    }
    this.seen = this.lastSaved = text;
    try {
      await storage.set(this.entry('backup'), text);
    } catch {
      // The game is saved. To report a failure now would have the caller give its commands a second time.
    }
    return true;
  }

  /**
   * Stores a dated save in one request, since a page that is closing cannot wait to read before it writes. It goes
   * beside the main entry, and counts only for as long as that stays as this slot knew it.
   */
  leaveAtClosing(text: string): unknown {
    if (!this.wasRead || this.toSetAside.size > 0) return undefined;
    const follows = [this.seen, this.beingWritten ?? this.seen].map((known) => hashValue(known));
    return this.storage.set(this.entry('closing'), `${follows.join(' ')}\n${text}`);
  }

  /** Keeps the game that an import or a restart takes the place of. */
  keepReplaced(text: string): unknown {
    return this.storage.set(this.entry('replaced'), text);
  }

  private async leftAtClosing(main: string | null): Promise<string | null> {
    const left = (await read(this.storage, this.entry('closing'))) ?? '';
    const split = left.indexOf('\n') + 1;
    return left.slice(0, split).includes(hashValue(main)) ? left.slice(split) : null;
  }

  private tryToOpen(text: string | null, now: number): DatedSim<S> | null {
    if (text === null) return null;
    try {
      return readDatedSave(this.game, text, now);
    } catch (error) {
      // Named after its content, so that no later one takes its place. A migration may throw any kind of error.
      const key = this.entry(`unreadable-${hashValue(text)}`);
      this.toSetAside.set(key, text);
      const problem = isInputError(error) ? error.message : String(error);
      this.notify(setAsideNotice(isNewer(this.game, text), key, text, problem));
      return null;
    }
  }

  /** The host's key comes last, so that no key can name an entry of another. */
  private entry(part: string): string {
    return `${this.game.id}/${part}/${this.key}`;
  }
}
