// Compare-and-swap on a folder, with no lock. Its text is in the file with the highest number, `N.json`. A writer
// claims `N+1.json` by linking a finished draft to that name, which fails if anyone else was first.
//
// Deleting old generations frees their names, and a writer that had stalled could then claim one. Two rules stop that:
// a writer checks that N is still the newest after its draft exists, and whoever deletes generations first deletes the
// drafts that are meant for them. So a late writer either sees a newer generation or has nothing left to link.
import { randomUUID } from 'node:crypto';
import { link, mkdir, readdir, readFile, unlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { flushFolder, hasCode, ifPresent, withRetries } from './disk';

export interface Generation {
  readonly number: number;
  readonly text: string | null;
}

const GENERATION = /^\d+\.json$/;
const DRAFT = /^\d+\..+\.draft$/;

/** Generation 0 is the one file that 0.1.0 kept, if it is there. It is never changed or deleted. */
const fileOf = (folder: string, number: number): string =>
  join(folder, number > 0 ? `${number}.json` : 'entry.json');

const numbersIn = (names: readonly string[]): number[] =>
  names
    .filter((name) => GENERATION.test(name))
    .map((name) => parseInt(name, 10))
    .sort((one, other) => one - other);

export async function readNewest(folder: string): Promise<Generation> {
  for (let vanished = 0; ;) {
    const number = numbersIn((await ifPresent(() => readdir(folder))) ?? []).at(-1) ?? 0;
    const text = await ifPresent(() => readFile(fileOf(folder, number), 'utf8'));
    if (text !== undefined || number === 0) return { number, text: text ?? null };
    // It was replaced since the listing, unless it is listed again, as a broken link would be.
    if (number === vanished) throw new Error(`${fileOf(folder, number)} is listed, but cannot be opened`);
    vanished = number;
  }
}

async function deleteBefore(folder: string, newest: number): Promise<void> {
  const names = await withRetries(() => readdir(folder));
  for (const name of names)
    if (DRAFT.test(name) && parseInt(name, 10) <= newest) await ifPresent(() => unlink(join(folder, name)));
  // Oldest first, so that a listing which misses a newer one finds its own gone too.
  for (const number of numbersIn(names))
    if (number < newest) await ifPresent(() => unlink(fileOf(folder, number)));
}

/** Makes a key's folder, and flushes the name of it and of each new folder above it. */
async function makeFolder(folder: string): Promise<void> {
  const top = (await withRetries(() => mkdir(folder, { recursive: true }))) ?? folder;
  for (let made = folder; made.length >= top.length; made = dirname(made)) await flushFolder(dirname(made));
}

/** Stores the generation with this number, unless another writer has. Once it says that it did, the text is on disk. */
export async function claim(folder: string, number: number, text: string): Promise<boolean> {
  if (number === 1) await makeFolder(folder);
  const draft = join(folder, `${number}.${randomUUID()}.draft`);
  try {
    await withRetries(() => writeFile(draft, text, { flush: true }));
    if ((await readNewest(folder)).number !== number - 1) return false;
    try {
      await withRetries(() => link(draft, fileOf(folder, number)));
    } catch (error) {
      if (hasCode(error, 'EEXIST', 'ENOENT')) return false;
      throw error;
    }
  } finally {
    // Whatever cannot be deleted, here or below, does no harm, and the next writer tries again.
    await unlink(draft).catch(() => {});
  }
  await flushFolder(folder);
  await deleteBefore(folder, number).catch(() => {});
  return true;
}
