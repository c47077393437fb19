// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an import cannot bring in a module declaration
/// <reference path="./fast-write-atomic.d.ts" />
import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { SaveStorage } from '@tickwork/host';
import writeAtomic from 'fast-write-atomic';
import { withLock } from './lock';

/**
 * The first part is only for people to read. The hash tells keys apart, also where names ignore letter case, and
 * it is of UTF-16, since UTF-8 would make all lone surrogates alike.
 */
function folderName(key: string): string {
  const readable = key.slice(0, 60).replace(/[^A-Za-z0-9]+/g, '_');
  return `${readable}-${createHash('sha256').update(key, 'utf16le').digest('hex').slice(0, 32)}`;
}

/**
 * Storage in a folder, which is made when first needed. No key can steer the name of its file. A write is atomic,
 * and any number of processes may share the folder.
 */
export function fileStorage(folder: string): Required<Omit<SaveStorage, 'watch'>> {
  const root = resolve(folder);
  // A draft is named after the process's id, which threads and containers share. With a folder and a lock for each
  // key, no two drafts meet.
  const pathOf = (key: string): string => join(root, folderName(key), 'entry.json');

  async function get(key: string): Promise<string | null> {
    try {
      return await readFile(pathOf(key), 'utf8');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  async function writeIf(key: string, text: string, allowed: () => Promise<boolean>): Promise<boolean> {
    const path = pathOf(key);
    await mkdir(dirname(path), { recursive: true });
    return withLock(path, async (checkHeld) => {
      if (!(await allowed())) return false;
      checkHeld();
      // Not write-file-atomic, which takes a short write on a full disk for success. Bytes, so that it can resume one.
      await writeAtomic.promise(path, Buffer.from(text));
      return true;
    });
  }

  return {
    get,
    set: (key, text) => writeIf(key, text, async () => true),
    swap: (key, expected, text) => writeIf(key, text, async () => (await get(key)) === expected),
  };
}
