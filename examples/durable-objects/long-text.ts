import type { DurableObjectStorage } from '@cloudflare/workers-types';

/** One stored value holds 2 MB at most, and a long match's text is more. */
const PART_LENGTH = 500_000;

/** Writes all parts or none. The object's messages do not wait for the disk, since players would feel that. */
export function putText(storage: DurableObjectStorage, key: string, text: string): Promise<void> {
  const count = Math.ceil(text.length / PART_LENGTH);
  const entries: Record<string, string | number> = { [key]: count };
  for (let part = 0; part < count; part++)
    entries[`${key} ${part}`] = text.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH);
  return storage.put(entries, { allowUnconfirmed: true });
}

export function getText(storage: DurableObjectStorage, key: string): string | undefined {
  const count = storage.kv.get<number>(key);
  if (count === undefined) return undefined;
  return Array.from({ length: count }, (_, part) => storage.kv.get<string>(`${key} ${part}`)).join('');
}
