import { unexpected } from '@tickwork/core';

/** Text by key, at once or by promise. A `Map` is one. A method that cannot do its job throws or rejects. */
export interface SaveStorage {
  /** Gives `null` or `undefined` for a key that holds nothing. */
  get(key: string): string | null | undefined | Promise<string | null | undefined>;
  /** Stores all of the text or none of it. */
  set(key: string, text: string): unknown;
  /**
   * In one atomic step, stores `text` if the key still holds `expected`, and says whether it did. Storage that
   * several processes or tabs share needs this; within one process, calls for a key take turns without it.
   */
  swap?(key: string, expected: string | null, text: string): boolean | Promise<boolean>;
  /** Calls `listener` when someone else may have swapped the key. Returns the function that unsubscribes. */
  watch?(key: string, listener: () => void): () => void;
  /** As `set`, for a host that is about to end and cannot wait. A key that is given to this is never given to `set`. */
  setAtClosing?(key: string, text: string): unknown;
}

const KEY_LENGTH = 1000;

export function checkKey(key: string): void {
  if (typeof key !== 'string' || key === '' || key.length > KEY_LENGTH)
    throw unexpected(key, `text of 1 to ${KEY_LENGTH} characters`, { path: 'key' });
}

/** The host's key comes last, so that no key can name an entry of another. */
export function entryName(gameId: string, part: string, key: string): string {
  return `${gameId}/${part}/${key}`;
}

const queues = /* @__PURE__ */ new WeakMap<SaveStorage, Map<string, Promise<unknown>>>();

/** Runs `work` once all earlier work on the same key of the same storage has settled. */
export function inTurn<T>(storage: SaveStorage, key: string, work: () => Promise<T>): Promise<T> {
  const lastOf = queues.get(storage) ?? new Map<string, Promise<unknown>>();
  queues.set(storage, lastOf);
  const result = (lastOf.get(key) ?? Promise.resolve()).then(work);
  const forget = (): unknown => lastOf.get(key) === settled && lastOf.delete(key);
  const settled: Promise<unknown> = result.then(forget, forget);
  lastOf.set(key, settled);
  return result;
}

export async function read(storage: SaveStorage, key: string): Promise<string | null> {
  return (await storage.get(key)) ?? null;
}

/** Call it in turn, which is what makes it atomic on storage that has no `swap`. */
export async function swap(
  storage: SaveStorage,
  key: string,
  expected: string | null,
  text: string,
): Promise<boolean> {
  if (storage.swap && (await storage.swap(key, expected, text))) return true;
  if ((await read(storage, key)) !== expected) return false;
  // A caller would try again for ever.
  if (storage.swap) throw new Error('The storage refused to swap an entry that had not changed');
  await storage.set(key, text);
  return true;
}
