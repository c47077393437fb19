import { dirname, resolve } from 'node:path';
import {
  decimal,
  dictionaryOf,
  formatPath,
  inFile,
  integer,
  limits,
  listOf,
  nullable,
  readJson,
  readValue,
  unexpected,
} from '@tickwork/core';
import { readText } from './files';

type Art = Record<string, { readonly image: string }>;

const size = nullable(decimal(1, { min: 0 }));

/** A `SpriteSheet`, with null for what is left out. */
const sheet = {
  image: '',
  frameWidth: size,
  frameHeight: size,
  margin: size,
  spacing: size,
  frames: nullable(listOf(integer(0))),
  ticksPerFrame: nullable(decimal(1, { min: 1 })),
  once: nullable(false),
  pixelated: nullable(false),
  width: size,
  height: size,
};

function readSheets(json: unknown, folder: string): Art {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    throw unexpected(json, 'an object with an image or a sheet for each look', {});
  const given = Object.entries(json).map(([look, art]) => [
    look,
    typeof art === 'string' ? { image: art } : art,
  ]);
  const sheets = Object.entries(readValue(dictionaryOf(sheet), Object.fromEntries(given)));
  return Object.fromEntries(
    sheets.map(([look, { image, ...settings }]) => {
      if (image === '') throw unexpected(undefined, "an image's path", { path: formatPath([look, 'image']) });
      const set = Object.entries(settings).filter(([, value]) => value !== null);
      return [look, { ...Object.fromEntries(set), image: resolve(folder, image) }];
    }),
  );
}

/** Reads a JSON file of a host's own art. Its paths start from its own folder. */
export async function readArt(file: string | undefined): Promise<Art | undefined> {
  if (file === undefined) return undefined;
  const text = await readText(file, limits.fileBytes);
  return inFile(file, () => readJson(text, (json) => readSheets(json, dirname(file))));
}
