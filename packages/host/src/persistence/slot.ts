import { hashValue, isInputError, type Game } from '@tickwork/core';
import { diagnose, readDatedSave } from './dated-save';
import type { DatedSim } from './dated-sim';
import { ImportHistory } from './import-history';
import { noticeOf, type RefusalNotice, type SaveNotice } from './notices';
import { SharedEntry } from './shared-entry';
import { read, type SaveStorage } from './storage';

/** The entries in storage of one saved game. Nothing here overwrites text that it has not read. */
export class Slot {
  /** What the main entry held when last read or written; `undefined` until then. */
  private seen: string | null | undefined;
  /** The same, if it could be opened. */
  lastSaved: string | null = null;
  /** A sound save that `open` met and this build cannot open. Nothing is stored until it is shelved. */
  refusal: RefusalNotice | null = null;
  readonly imports: ImportHistory;
  private readonly main: SharedEntry;
  private beingWritten: string | undefined;
  /** What the closing entry held when last read or written. */
  private seenAtClosing: string | null = null;

  constructor(
    private readonly game: Game,
    private readonly storage: SaveStorage,
    key: string,
    private readonly notify: (notice: SaveNotice) => void,
  ) {
    this.main = new SharedEntry(storage, game.id, key, { main: 'save', backup: 'backup' });
    this.imports = new ImportHistory(storage, this.main.nameOf('imports'));
  }

  get wasRead(): boolean {
    return this.seen !== undefined;
  }

  /** Call `changed`, `open` and `commit` inside this. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.main.inTurn(work);
  }

  watch(listener: () => void): (() => void) | undefined {
    return this.main.watch(listener);
  }

  /** The main entry, if it is not what was last seen. */
  async changed(): Promise<string | null | undefined> {
    const text = await this.main.read();
    return text === this.seen ? undefined : text;
  }

  /** The main entry, if it is not what was last seen or someone else has left a game beside it at closing. */
  async changedOrLeft(): Promise<string | null | undefined> {
    const text = await this.main.read();
    return text !== this.seen || (await this.leftAtClosing(text)) !== null ? text : undefined;
  }

  /** The best game to go on from, given the main entry: the one left at closing, that one itself, or the backup. */
  async open(text: string | null, now: number, withClosing = !this.wasRead): Promise<DatedSim | null> {
    this.refusal = null;
    const main = this.tryToOpen('save', text, now);
    const closing = withClosing ? await this.leftAtClosing(text) : null;
    this.seenAtClosing = closing ?? this.seenAtClosing;
    let found = this.tryToOpen('closing', closing, now) ?? main;
    if (!found && !this.refusal) {
      const backup = await this.main.readBackup();
      found = backup === text ? null : this.tryToOpen('backup', backup, now);
      if (found) this.notify(noticeOf('restored'));
    }
    this.seen = text;
    this.lastSaved = main && text;
    return this.refusal ? null : found;
  }

  /** Keeps the refused save under a name of its own, and lets another game take its place. */
  async shelve(): Promise<void> {
    if (!this.refusal) return;
    const { text } = this.refusal;
    await this.storage.set(this.main.asideNameOf(text), text);
    // The main entry may be good, if what was refused is what another build left at closing.
    if (this.lastSaved) await this.keepReplaced(this.lastSaved);
    await this.storage.set(
      this.main.nameOf('shelved'),
      [...(await this.shelved()), hashValue(text)].join(' '),
    );
    this.refusal = null;
  }

  /** The last shelved save that this build can open. */
  async reopenable(now: number): Promise<string | null> {
    for (const hash of (await this.shelved()).reverse()) {
      const text = (await read(this.storage, this.main.nameOf(`unreadable-${hash}`))) ?? '';
      try {
        readDatedSave(this.game, text, now);
        return text;
      } catch {
        // It stays on the shelf for a later build.
      }
    }
    return null;
  }

  /** Stops offering a shelved save. Its entry stays. */
  async unshelve(text: string): Promise<void> {
    const hashes = await this.shelved();
    const hash = hashValue(text);
    if (hashes.includes(hash))
      await this.storage.set(this.main.nameOf('shelved'), hashes.filter((other) => other !== hash).join(' '));
  }

  /** Stores a dated save, unless someone else has stored one since this slot last looked. */
  async commit(text: string, onStored?: () => void): Promise<boolean> {
    const { main } = this;
    if (main.isInDoubt) await main.read();
    this.beingWritten = text;
    const noteStored = (): void => {
      this.seen = this.lastSaved = text;
      onStored?.();
    };
    return main.swap(this.seen ?? null, text, noteStored);
  }

  /**
   * Stores a dated save in one request, since a page that is closing cannot wait to read before it writes. It goes
   * beside the main entry, and counts only for as long as that stays as this slot knew it.
   */
  leaveAtClosing(text: string): unknown {
    if (!this.wasRead || this.refusal || this.main.hasDamaged || this.imports.hasUnstored) return undefined;
    const follows = [this.seen, this.beingWritten ?? this.seen].map((known) => hashValue(known));
    const { storage } = this;
    this.seenAtClosing = text;
    return (storage.setAtClosing ?? storage.set).call(
      storage,
      this.main.nameOf('closing'),
      `${follows.join(' ')}\n${text}`,
    );
  }

  /** Keeps the game that an import or a restart takes the place of. */
  keepReplaced(text: string): unknown {
    return this.storage.set(this.main.nameOf('replaced'), text);
  }

  private async leftAtClosing(main: string | null): Promise<string | null> {
    const left = (await read(this.storage, this.main.nameOf('closing'))) ?? '';
    const split = left.indexOf('\n') + 1;
    const text = left.slice(split);
    return left.slice(0, split).includes(hashValue(main)) && text !== this.seenAtClosing ? text : null;
  }

  private async shelved(): Promise<string[]> {
    return (await read(this.storage, this.main.nameOf('shelved')))?.match(/\w+/g) ?? [];
  }

  private tryToOpen(part: string, text: string | null, now: number): DatedSim | null {
    if (text === null) return null;
    try {
      return readDatedSave(this.game, text, now);
    } catch (error) {
      // A migration may throw any kind of error.
      const problem = isInputError(error) ? error.message : String(error);
      const kind = diagnose(this.game, text);
      const key = kind === 'damaged' ? this.main.asideNameOf(text) : this.main.nameOf(part);
      const notice = { ...noticeOf(kind), key, text, problem, error };
      if (kind !== 'damaged') this.refusal = notice;
      else {
        this.main.noteDamaged(text);
        this.notify(notice);
      }
      return null;
    }
  }
}
