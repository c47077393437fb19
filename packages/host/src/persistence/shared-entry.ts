import { read, swap, type SaveStorage } from './storage';

/**
 * An entry that several hosts swap. A swap that throws may have landed all the same, as when only its answer is lost.
 * The next read settles that, so that a host never takes its own write for another's and makes its changes twice.
 */
export class SharedEntry {
  private inDoubt: { readonly text: string; readonly onStored: () => void } | undefined;

  constructor(
    private readonly storage: SaveStorage,
    readonly key: string,
  ) {}

  /** If so, read before the next swap. */
  get isInDoubt(): boolean {
    return this.inDoubt !== undefined;
  }

  async read(): Promise<string | null> {
    const text = await read(this.storage, this.key);
    if (text === this.inDoubt?.text) this.inDoubt.onStored();
    this.inDoubt = undefined;
    return text;
  }

  /** Says whether it stored the text. `onStored` is called as soon as that is known. */
  async swap(expected: string | null, text: string, onStored: () => void): Promise<boolean> {
    this.inDoubt = { text, onStored };
    const stored = await swap(this.storage, this.key, expected, text);
    this.inDoubt = undefined;
    if (stored) onStored();
    return stored;
  }
}
