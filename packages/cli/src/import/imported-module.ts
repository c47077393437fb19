import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { inFile, integer, nullable, parseJson, readValue } from '@tickwork/core';
import { AssetFiles, publicDirOf, withSlashes } from '../asset-files';
import { gather, type Gathered } from './gather';
import { moduleText } from './module-text';

const HEADER = '// Written by `tickwork import`. Edit its source, and not this file.';

/** What a module is made from. Its second line holds this, so that it can be made again. */
export interface Recipe {
  readonly source: string;
  readonly root?: string;
  readonly ticksPerSecond?: number;
  readonly prefix?: boolean;
}

/** The text of a module as it is now, whatever line ends a checkout gave it. It is empty if there is no such file. */
export async function presentText(module: string): Promise<string> {
  return (await readFile(module, 'utf8').catch(() => '')).replaceAll('\r\n', '\n');
}

/** The recipe in a module's text, or nothing if `tickwork import` did not write it. */
export function recipeIn(module: string, text: string): Recipe | undefined {
  if (!text.startsWith(`${HEADER}\n// `)) return undefined;
  const declared = { source: '', root: nullable(''), ticksPerSecond: integer(60, { min: 1 }), prefix: false };
  const line = text.split('\n', 2)[1].slice('// '.length);
  const { source, root, ...settings } = inFile(module, () => readValue(declared, parseJson(line)));
  const from = (path: string): string => resolve(dirname(module), path);
  return { source: from(source), root: root === null ? undefined : from(root), ...settings };
}

/** The text that a module should have. `files` notes what was read for it. */
export function importedText(
  module: string,
  { source, root, ticksPerSecond = 60, prefix }: Recipe,
  files: AssetFiles = new AssetFiles(source, root),
): { text: string; gathered: Gathered } {
  const folder = resolve(dirname(module));
  const gathered = gather(source, { files, publicDir: publicDirOf(module), ticksPerSecond, prefix });
  const to = (path: string): string => withSlashes(relative(folder, path)) || '.';
  const recipe = JSON.stringify({
    source: to(source),
    root: root && to(root),
    ticksPerSecond,
    ...(prefix && { prefix }),
  });
  // These two end a comment, and JSON leaves them bare.
  const line = recipe.replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
  return { text: `${HEADER}\n// ${line}\n${moduleText(gathered)}`, gathered };
}
