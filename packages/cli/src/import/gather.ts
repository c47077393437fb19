import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isSheet, readSheet } from '@tickwork/assets';
import { inFile, InputError, isInputError, quote, readJson, type Look } from '@tickwork/core';
import type { MapData } from '@tickwork/kit';
import { extensionOf, IMAGE_TYPES, isInside, isMapFile, withSlashes, type AssetFiles } from '../asset-files';
import { decode } from '../files';

/** All that a module is written from, by name. */
export interface Gathered {
  readonly maps: Map<string, MapData>;
  readonly art: Map<string, Look>;
  readonly texts: Map<string, string>;
}

interface GatherOptions {
  readonly files: AssetFiles;
  /** The folder that a page is served with. */
  readonly publicDir: string;
  readonly ticksPerSecond?: number;
}

function filesIn(source: string): string[] {
  if (!statSync(source).isDirectory()) return [source];
  const names = readdirSync(source, { recursive: true, encoding: 'utf8' }).map(withSlashes).sort();
  // Editors keep their backups beside their files.
  return names
    .filter((name) => !/(^|\/)(\.|node_modules\/|backups\/)/.test(name))
    .map((name) => join(source, name));
}

/** An image in the public folder is fetched by a page. Any other goes into the module, which then needs no set-up. */
function addressOf(image: string, { files, publicDir }: GatherOptions): string {
  const bytes = files.read(image);
  const type = IMAGE_TYPES[extensionOf(image)];
  if (!type)
    throw new InputError(`expected an image: ${Object.keys(IMAGE_TYPES).join(', ')}`, { file: image });
  if (isInside(publicDir, resolve(image)))
    return withSlashes(relative(publicDir, image)).split('/').map(encodeURIComponent).join('/');
  return `data:${type};name=${encodeURIComponent(basename(image))};base64,${bytes.toString('base64')}`;
}

/** A refusal is placed in the sheet, at the field that names the image. */
function sheetImage(sheet: string, image: string, options: GatherOptions): string {
  try {
    return addressOf(join(dirname(sheet), image.replaceAll('\\', '/')), options);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(`cannot read ${quote(image)}: ${error.problem}`, { path: 'meta.image' });
  }
}

/** Reads a map, a sheet or a text file, or each of those in a folder. */
export function gather(source: string, options: GatherOptions): Gathered {
  const { files, ticksPerSecond } = options;
  const gathered: Gathered = { maps: new Map(), art: new Map(), texts: new Map() };
  for (const file of filesIn(source)) {
    const add = <T>(known: Map<string, T>, name: string, value: T): void => {
      if (known.has(name) && !isDeepStrictEqual(known.get(name), value))
        throw new InputError(`found ${quote(name)}, which another file has for something else`, { file });
      known.set(name, value);
    };
    let art: Readonly<Record<string, Look>> = {};
    const extension = extensionOf(file);
    if (extension === '.txt') {
      const name = withSlashes(relative(source, file)) || basename(file);
      add(gathered.texts, name, decode(file, files.read(file)).replaceAll('\r\n', '\n'));
    } else if (isMapFile(file) && (file === source || !/^\.(ldtkl|xml)$/.test(extension))) {
      const read = files.maps(file, { src: (image) => addressOf(image, options), ticksPerSecond });
      for (const map of read.maps) add(gathered.maps, map.name, map);
      art = read.art;
    } else if (extension === '.json') {
      const src = (image: string): string => sheetImage(file, image, options);
      const read = (json: unknown): typeof art =>
        isSheet(json) ? readSheet(json, { src, ticksPerSecond }) : {};
      art = inFile(file, () => readJson(decode(file, files.read(file)), read));
    }
    for (const [name, look] of Object.entries(art)) add(gathered.art, name, look);
  }
  if (Object.values(gathered).some(({ size }) => size > 0)) return gathered;
  const expected = "a map of Tiled or LDtk, a sheet's JSON from Aseprite or TexturePacker, or a .txt file";
  throw new InputError(`found nothing to import, expected ${expected}`, { file: source });
}
