/** Runs in a page: reads an entry of the site's storage or, given text, writes it. */
export async function storedEntry([key, text]: [string, string?]): Promise<string | undefined> {
  const done = (request) =>
    new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open('tickwork');
  opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
  const database: IDBDatabase = await done(opening);
  const store = database.transaction('saves', 'readwrite').objectStore('saves');
  const result = await done(text === undefined ? store.get(key) : store.put(text, key));
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  database.close();
  return result;
}
