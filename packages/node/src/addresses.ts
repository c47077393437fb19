import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Where a file that a game names is on this machine, as if a page were served from `publicDir`. */
export function locateFile(src: string, publicDir: string): string {
  const url = new URL(src.replace(/^\/+/, ''), pathToFileURL(`${publicDir}/`));
  return url.protocol === 'file:' ? fileURLToPath(url) : src;
}

/** The bytes at a path, a `file:` URL or a `data:` URL. Nothing is fetched from a network. */
export async function readAddress(address: string): Promise<Buffer> {
  if (address.startsWith('data:')) return Buffer.from(await (await fetch(address)).arrayBuffer());
  return readFile(address.startsWith('file:') ? new URL(address) : address);
}
