import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';

/** Two letters at least, since one is a Windows drive. */
const SCHEME = /^[a-z][a-z\d+.-]+:/i;

/** Where a file that a game names is on this machine. A relative path starts from the folder that a page is served with. */
export function locateFile(src: string, publicDir: string): string {
  return SCHEME.test(src) ? src : resolve(publicDir, src);
}

/** The bytes at a path, a `file:` URL or a `data:` URL. Nothing is fetched from a network. */
export async function readAddress(address: string): Promise<Buffer> {
  if (address.startsWith('data:')) return Buffer.from(await (await fetch(address)).arrayBuffer());
  return readFile(address.startsWith('file:') ? new URL(address) : address);
}
