import { read, type SaveStorage } from './storage';

/** The record separator of JSON text sequences (RFC 7464), which no JSON text holds. */
const SEPARATOR = '\x1e';

/** The saves that imports have replaced, oldest first, in one entry of the storage. */
export class ImportHistory {
  private stored: readonly string[] = [];
  /** What is not stored yet, so that an import can be undone even while storage fails. */
  private readonly added = new Set<string>();
  private readonly removed = new Set<string>();

  constructor(
    private readonly storage: SaveStorage,
    private readonly key: string,
  ) {}

  /** The save that the last import replaced. */
  get last(): string | undefined {
    return [...this.stored, ...this.added].filter((text) => !this.removed.has(text)).at(-1);
  }

  /** Whether a replaced save is only in memory so far. */
  get hasUnstored(): boolean {
    return this.added.size > 0;
  }

  add(text: string): void {
    this.removed.delete(text);
    this.added.add(text);
  }

  remove(text: string): void {
    this.removed.add(text);
  }

  async load(): Promise<void> {
    this.stored = (await read(this.storage, this.key))?.split(SEPARATOR).filter(Boolean) ?? [];
  }

  /** Call before the main entry is written, so that a save is always in one or the other. */
  storeAdded(): Promise<void> {
    return this.store(this.added, (texts) => [...new Set([...this.stored, ...texts])]);
  }

  /** Call after the main entry is written, for the same reason. */
  storeRemoved(): Promise<void> {
    return this.store(this.removed, (texts) => this.stored.filter((text) => !texts.includes(text)));
  }

  private async store(changes: Set<string>, apply: (texts: string[]) => string[]): Promise<void> {
    const texts = [...changes];
    if (texts.length === 0) return;
    await this.load();
    const next = apply(texts);
    await this.storage.set(this.key, next.join(SEPARATOR));
    this.stored = next;
    for (const text of texts) changes.delete(text);
  }
}
