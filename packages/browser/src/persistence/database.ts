import { createStore, type UseStore } from 'idb-keyval';

const INTERRUPTED = Symbol('interrupted');

function abortIfOpen(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has begun to commit, and needs no more of this page.
  }
}

/**
 * Makes one transaction, unless the page goes into the back/forward cache meanwhile. In WebKit a frozen page's
 * transaction holds up the whole site, so it is aborted. In Firefox a frozen page never hears how one ended.
 */
function attempt<T>(
  store: UseStore,
  mode: IDBTransactionMode,
  use: (entries: IDBObjectStore) => T | PromiseLike<T>,
): Promise<T | typeof INTERRUPTED> {
  return new Promise((resolve, reject) => {
    let transaction: IDBTransaction | undefined;
    let cached = false;
    function interrupt({ persisted }: PageTransitionEvent): void {
      if (!persisted) return;
      cached = true;
      abortIfOpen(transaction);
      removeEventListener('pagehide', interrupt);
      addEventListener('pageshow', () => resolve(INTERRUPTED), { once: true });
    }

    addEventListener('pagehide', interrupt);
    void store<T>(mode, (entries) => {
      if (cached) throw new Error('The page was left before the database opened');
      transaction = entries.transaction;
      return use(entries);
    })
      .then(resolve, (error: unknown) => cached || reject(error))
      .then(() => removeEventListener('pagehide', interrupt));
  });
}

/** Makes transactions on the saves in an IndexedDB database. One that is interrupted is made again. */
export function openDatabase(name: string): UseStore {
  const connect = (): UseStore => createStore(name, 'saves');
  let store = connect();
  return async (mode, use) => {
    for (;;) {
      const result = await attempt(store, mode, use).catch((error: unknown) => {
        // Safari may close the connection of a page in the background, and not always with the event that says so.
        if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
        return attempt((store = connect()), mode, use);
      });
      if (result !== INTERRUPTED) return result;
      store = connect();
    }
  };
}
