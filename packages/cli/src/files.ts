import { constants, createReadStream, type BigIntStats } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { inFile, InputError, limits, parseReplay, unexpected, type Replay } from '@tickwork/core';
import { writeWhole } from '@tickwork/system';
import { uninterrupted } from './interrupt';

export const extensionOf = (file: string): string => extname(file).toLowerCase();

/** The system's refusal as a message that names the file. Any other error stays as it is. */
export function refusalOf(error: unknown, file: string, doing: string): unknown {
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return reason ? new InputError(`cannot ${doing}: ${reason}`, { file }) : error;
}

/** Runs a file operation, and turns the system's refusal into a message that names the file. */
export async function onFile<T>(file: string, doing: string, operation: () => Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (error) {
    throw refusalOf(error, file, doing);
  }
}

export function decode(file: string, bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const line = bytes.toString().split('\uFFFD', 1)[0].split('\n').length;
    const problem =
      'found bytes that are not UTF-8, as in UTF-16 or a Windows code page, expected UTF-8 text';
    throw new InputError(problem, { file, line });
  }
}

/** Reads a UTF-8 file. One that is too large is refused unread. */
export function readText(file: string, maxBytes: number): Promise<string> {
  const tooLarge = (found: string): InputError =>
    new InputError(`found ${found} bytes, expected at most ${maxBytes}`, { file });
  return onFile(file, 'read it', async () => {
    const stats = await stat(file);
    if (stats.isDirectory()) throw new InputError('found a folder, expected a file', { file });
    if (stats.size > maxBytes) throw tooLarge(String(stats.size));
    // A pipe has no size, so the read is bounded too.
    const bytes = await buffer(createReadStream(file, { end: maxBytes }));
    if (bytes.length > maxBytes) throw tooLarge(`more than ${maxBytes}`);
    return decode(file, bytes);
  });
}

export async function readReplay(file: string): Promise<Replay> {
  const text = await readText(file, limits.replayBytes + limits.saveBytes);
  return inFile(file, () => parseReplay(text));
}

/** In bigints, since Windows' inodes are too large for a number to tell two files apart. */
export const statIfAny = (file: string): Promise<BigIntStats | undefined> =>
  stat(file, { bigint: true }).catch(() => undefined);

/** Refuses, before any long work, an output that cannot be written or that is one of the command's inputs. */
export async function checkOutput(file: string, inputs: readonly string[] = []): Promise<void> {
  if (file === '') throw new InputError('found nothing, expected the name of a file to write');
  await onFile(file, 'write in its folder', () => access(dirname(file), constants.W_OK));
  const existing = await statIfAny(file);
  if (!existing) return;
  // Writing renames a new file over the old, which must not happen to a device such as /dev/null.
  if (!existing.isFile()) throw new InputError('found a folder or a device, expected a file', { file });
  await onFile(file, 'write it', () => access(file, constants.W_OK));
  for (const input of await Promise.all(inputs.map(statIfAny))) {
    if (input?.ino === existing.ino && input.dev === existing.dev)
      throw new InputError('found a file that this command reads, expected another to write', { file });
  }
}

export function checkPngName(file: string, option: string): void {
  if (extensionOf(file) !== '.png') throw unexpected(file, 'a name that ends in .png', { path: option });
}

/** Writes all of a file or none of it, even if Ctrl+C is pressed meanwhile. */
export function writeOutput(file: string, data: string | Uint8Array): Promise<void> {
  return onFile(file, 'write it', () => uninterrupted(() => writeWhole(file, data)));
}
