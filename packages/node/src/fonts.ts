import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatPath, InputError } from '@tickwork/core';
import { fileNameOf } from '@tickwork/render-canvas';
import { readAddress } from './addresses';

/** The package `canvas` keeps a font for the life of the process, so each is registered once. */
const registered = new Set<string>();
let folder: string | undefined;

/** That package takes a font only as a file, which it reads again whenever it draws. */
function keepAsFile(name: string, bytes: Buffer): string {
  if (folder === undefined) {
    const made = (folder = mkdtempSync(join(tmpdir(), 'tickwork-fonts-')));
    process.once('exit', () => rmSync(made, { recursive: true, force: true }));
  }
  const file = join(folder, name);
  writeFileSync(file, bytes);
  return file;
}

/** Makes a font known by its family's name to the canvases that are made from now on. */
export async function addFont(
  family: string,
  address: string,
  registerFont: typeof import('canvas').registerFont,
): Promise<void> {
  try {
    const bytes = await readAddress(address);
    const key = createHash('sha256').update(family).update(bytes).digest('hex');
    if (registered.has(key)) return;
    registerFont(address.startsWith('data:') ? keepAsFile(key, bytes) : address, { family });
    registered.add(key);
  } catch (error) {
    const place = { file: fileNameOf(address), path: formatPath([family], 'fonts') };
    throw new InputError(`cannot load this font: ${(error as Error).message}`, place);
  }
}
