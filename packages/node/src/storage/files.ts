import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import type { SaveStorage } from '@tickwork/host';
import { claim, readNewest } from './generations';

/**
 * The first part is only for people to read. The hash tells keys apart, also where names ignore letter case, and
 * it is of UTF-16, since UTF-8 would make all lone surrogates alike.
 */
function folderName(key: string): string {
  const readable = key.slice(0, 60).replace(/[^A-Za-z0-9]+/g, '_');
  return `${readable}-${createHash('sha256').update(key, 'utf16le').digest('hex').slice(0, 32)}`;
}

/**
 * Storage in a folder, which is made when first needed. No key can steer the name of its file. A write is atomic, and
 * any number of processes may share the folder. It is on the disk before it is acknowledged, and takes no lock, so a
 * process that stalls holds up no other. The file system must have hard links.
 */
export function fileStorage(folder: string): Required<Pick<SaveStorage, 'get' | 'set' | 'swap'>> {
  const root = resolve(folder);
  const folderOf = (key: string): string => join(root, folderName(key));

  async function writeIf(
    key: string,
    text: string,
    allows: (held: string | null) => boolean,
  ): Promise<boolean> {
    const keyFolder = folderOf(key);
    for (;;) {
      const newest = await readNewest(keyFolder);
      if (!allows(newest.text)) return false;
      if (await claim(keyFolder, newest.number + 1, text)) return true;
    }
  }

  return {
    get: async (key) => (await readNewest(folderOf(key))).text,
    set: (key, text) => writeIf(key, text, () => true),
    swap: (key, expected, text) => writeIf(key, text, (held) => held === expected),
  };
}
