import { createStore, type UseStore } from 'idb-keyval';

/** Safari may close the connection of a page in the background, and not always with the event that says so. */
function reconnecting(connect: () => UseStore): UseStore {
  let store = connect();
  return (mode, use) =>
    store(mode, use).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
      store = connect();
      return store(mode, use);
    });
}

/**
 * A page that goes into the back/forward cache is frozen, and in WebKit its open transaction then holds up every
 * other page of the site. So one that is under way is aborted, and made again if the page comes back.
 */
function abortingWhenCached(store: UseStore): UseStore {
  return async (mode, use) => {
    for (;;) {
      let transaction: IDBTransaction | undefined;
      let comeback: Promise<unknown> | undefined;
      const abort = ({ persisted }: PageTransitionEvent): void => {
        if (!persisted) return;
        comeback = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
        try {
          transaction?.abort();
        } catch {
          // It has begun to commit, and needs no more of this page.
        }
      };
      addEventListener('pagehide', abort);
      try {
        return await store(mode, (entries) => (({ transaction } = entries), use(entries)));
      } catch (error) {
        if (!comeback) throw error;
        await comeback;
      } finally {
        removeEventListener('pagehide', abort);
      }
    }
  };
}

/** Makes transactions on the saves in an IndexedDB database. */
export function openDatabase(name: string): UseStore {
  return abortingWhenCached(reconnecting(() => createStore(name, 'saves')));
}
