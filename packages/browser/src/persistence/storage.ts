import type { SaveStorage } from '@tickwork/host';
import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';

function put(entries: IDBObjectStore, key: string, text: string): Promise<void> {
  entries.put(text, key);
  // Left to commit by itself, a transaction waits for an answer that a closing page never hears.
  entries.transaction.commit();
  return promisifyRequest(entries.transaction);
}

/** Safari may close the connection of a page in the background, and not always with the event that says so. */
function reconnectingStore(name: string): UseStore {
  const connect = (): UseStore => createStore(name, 'saves');
  let store = connect();
  return (mode, use) =>
    store(mode, use).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
      store = connect();
      return store(mode, use);
    });
}

/**
 * The browser's storage for this site, in the IndexedDB database `name`. It is not `localStorage`, of which each
 * tab may have a stale copy, lock or no lock; a transaction is atomic across tabs, and needs no secure context.
 */
export function browserStorage(name = 'tickwork'): Required<SaveStorage> {
  const store = reconnectingStore(name);
  const channelOf = (key: string): BroadcastChannel => new BroadcastChannel(`${name}/${key}`);
  return {
    get: async (key) => get<string>(key, store),
    set: async (key, text) => store('readwrite', (entries) => put(entries, key, text)),
    async swap(key, expected, text): Promise<boolean> {
      const swapped = await store('readwrite', async (entries) => {
        if (((await promisifyRequest(entries.get(key))) ?? null) !== expected) return false;
        await put(entries, key, text);
        return true;
      });
      if (swapped) {
        const channel = channelOf(key);
        channel.postMessage(null);
        channel.close();
      }
      return swapped;
    },
    watch(key, listener): () => void {
      const channel = channelOf(key);
      channel.onmessage = listener;
      return () => channel.close();
    },
  };
}
