import { isAbsolute, sep } from 'node:path';
import { escapePath, glob } from 'tinyglobby';
import { statIfAny } from './files';

async function expand(name: string): Promise<string[]> {
  if (!/[*?]/.test(name) || (await statIfAny(name))) return [name];
  // Only * and ? are wild, since brackets are common in the names of folders.
  const pattern = name.replaceAll(sep, '/').replace(/[^*?]+/g, escapePath);
  const found = await glob(pattern, { absolute: isAbsolute(name), expandDirectories: false });
  return found.length > 0 ? found.sort() : [name];
}

/** Expands `*` and `?` as a POSIX shell does, for Windows, whose shells leave that to the program. */
export async function expandWildcards(names: readonly string[]): Promise<string[]> {
  return (await Promise.all(names.map(expand))).flat();
}
