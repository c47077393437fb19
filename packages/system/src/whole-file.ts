import { randomUUID } from 'node:crypto';
import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Writes all of a file or none of it: after a failure, what was there is still there. It keeps a file's mode, follows
 * a link, and makes the folder. Not through write-file-atomic, which takes a short write on a full disk for success.
 */
export function writeWhole(file: string, data: string | Uint8Array): void {
  const old = statSync(file, { throwIfNoEntry: false });
  const target = old ? realpathSync(file) : file;
  const draft = join(dirname(target), `.tickwork-${randomUUID()}.tmp`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, data, { flag: 'wx', flush: true, mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
