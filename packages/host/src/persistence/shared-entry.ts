import { hashValue } from '@tickwork/core';
import { checkKey, entryName, inTurn, read, swap, type SaveStorage } from './storage';

/** What the main entry and its copy are called in storage. */
interface Parts {
  readonly main: string;
  readonly backup: string;
}

/**
 * An entry that several hosts swap, with its backup. Damaged text is set aside before anything is written over it.
 *
 * A swap that throws may have landed all the same, as when only its answer is lost. The next read settles that, so
 * that a host never takes its own write for another's and makes its changes twice.
 */
export class SharedEntry {
  private readonly name: string;
  private inDoubt: { readonly text: string; readonly onStored: () => void } | undefined;
  private readonly damaged = new Set<string>();

  constructor(
    private readonly storage: SaveStorage,
    private readonly gameId: string,
    private readonly key: string,
    private readonly parts: Parts,
  ) {
    checkKey(key);
    this.name = this.nameOf(parts.main);
  }

  /** If so, read before the next swap. */
  get isInDoubt(): boolean {
    return this.inDoubt !== undefined;
  }

  /** Whether some damaged text has yet to be set aside. */
  get hasDamaged(): boolean {
    return this.damaged.size > 0;
  }

  /** The name in storage of this entry, or of one that belongs with it. */
  nameOf(part: string): string {
    return entryName(this.gameId, part, this.key);
  }

  /** Where text is set aside. It follows from the content, so that no later text takes its place. */
  asideNameOf(text: string): string {
    return this.nameOf(`unreadable-${hashValue(text)}`);
  }

  /** Call `read` and `swap` inside this. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return inTurn(this.storage, this.name, work);
  }

  watch(listener: () => void): (() => void) | undefined {
    return this.storage.watch?.(this.name, listener);
  }

  async read(): Promise<string | null> {
    const text = await read(this.storage, this.name);
    if (text === this.inDoubt?.text) this.inDoubt.onStored();
    this.inDoubt = undefined;
    return text;
  }

  readBackup(): Promise<string | null> {
    return read(this.storage, this.nameOf(this.parts.backup));
  }

  noteDamaged(text: string): void {
    this.damaged.add(text);
  }

  async setDamagedAside(): Promise<void> {
    for (const text of this.damaged) await this.storage.set(this.asideNameOf(text), text);
    this.damaged.clear();
  }

  /** Says whether it stored the text. `onStored` is called as soon as that is known. */
  async swap(expected: string | null, text: string, onStored: () => void): Promise<boolean> {
    if (this.hasDamaged) await this.setDamagedAside();
    this.inDoubt = { text, onStored };
    const stored = await swap(this.storage, this.name, expected, text);
    this.inDoubt = undefined;
    if (!stored) return false;
    onStored();
    try {
      await this.storage.set(this.nameOf(this.parts.backup), text);
    } catch {
      // The text is stored. To report a failure now would have the caller make its changes a second time.
    }
    return true;
  }
}
