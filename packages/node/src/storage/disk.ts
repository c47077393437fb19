import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** About two seconds in all. */
const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640, 640];

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  codes.includes((error as NodeJS.ErrnoException).code ?? '');

/** Windows refuses a file for a moment while a virus scanner has it open, or while its deletion is pending. */
export async function withRetries<T>(operation: () => Promise<T>): Promise<T> {
  for (const pauseMs of PAUSES_MS) {
    try {
      return await operation();
    } catch (error) {
      if (!hasCode(error, 'EPERM', 'EBUSY')) throw error;
      await sleep(pauseMs);
    }
  }
  return operation();
}

/** Gives `undefined` for a file or folder that is not there. */
export function ifPresent<T>(operation: () => Promise<T>): Promise<T | undefined> {
  return withRetries(operation).catch((error) =>
    hasCode(error, 'ENOENT') ? undefined : Promise.reject(error),
  );
}

/** Makes a folder's names survive a power cut, which flushing its files does not. Windows has no such call. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}
