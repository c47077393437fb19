import type { SaveStorage } from '@tickwork/host';
import { get, promisifyRequest, set } from 'idb-keyval';
import { openDatabase } from './database';

/** Gives null where the browser forbids `localStorage`. */
function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * The browser's storage for this site, in the IndexedDB database `name`, whose transactions are atomic across tabs.
 * What a closing page leaves goes to `localStorage`, the one write that every browser then completes.
 */
export function browserStorage(name = 'tickwork'): Required<SaveStorage> {
  const store = openDatabase(name);
  const fullName = (key: string): string => `${name}/${key}`;
  return {
    get: async (key) => readLocal(fullName(key)) ?? get<string>(key, store),
    set: async (key, text) => set(key, text, store),
    async setAtClosing(key, text): Promise<void> {
      try {
        localStorage.setItem(fullName(key), text);
      } catch {
        // It holds a few megabytes at most. Some browsers finish a transaction that needs no answer from the page.
        if (readLocal(fullName(key)) !== null) localStorage.removeItem(fullName(key));
        await store('readwrite', (entries) => {
          entries.put(text, key);
          entries.transaction.commit();
          return promisifyRequest(entries.transaction);
        });
      }
    },
    async swap(key, expected, text): Promise<boolean> {
      let begun = false;
      const swapped = await store('readwrite', async (entries) => {
        const found: string | null = (await promisifyRequest(entries.get(key))) ?? null;
        // A transaction that is made again may have landed the first time.
        if (found !== expected) return begun && found === text;
        begun = true;
        entries.put(text, key);
        await promisifyRequest(entries.transaction);
        return true;
      });
      if (swapped) {
        const channel = new BroadcastChannel(fullName(key));
        channel.postMessage(null);
        channel.close();
      }
      return swapped;
    },
    watch(key, listener): () => void {
      const channel = new BroadcastChannel(fullName(key));
      channel.onmessage = listener;
      return () => channel.close();
    },
  };
}
