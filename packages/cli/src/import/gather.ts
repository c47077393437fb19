import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, win32 } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isSheet, readSheet } from '@tickwork/assets';
import { inFile, InputError, isInputError, quote, readJson, type Look } from '@tickwork/core';
import type { MapData } from '@tickwork/kit';
import { IMAGE_TYPES, isInside, isMapFile, withSlashes, type AssetFiles } from '../asset-files';
import { decode, extensionOf } from '../files';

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
  /** Whether a sheet's looks are named `hero:walk`, so that sheets may share a tag. */
  readonly prefix?: boolean;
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

/** Aseprite may write the image's whole path on the artist's machine, and the image then lies beside the sheet. */
function imageOf(sheet: string, image: string): string {
  return join(dirname(sheet), win32.isAbsolute(image) ? win32.basename(image) : image.replaceAll('\\', '/'));
}

/** The looks in a JSON file, if it is a sheet. */
function sheetLooks(sheet: string, options: GatherOptions): Record<string, Look> {
  const { files, ticksPerSecond, prefix } = options;
  /** A refusal is placed in the sheet, at the field that names the image. */
  const withImage = <T>(image: string, use: (file: string) => T): T => {
    try {
      return use(imageOf(sheet, image));
    } catch (error) {
      if (!isInputError(error)) throw error;
      throw new InputError(`cannot read ${quote(image)}: ${error.problem}`, { path: 'meta.image' });
    }
  };
  const src = (image: string): string => withImage(image, (file) => addressOf(file, options));
  const read = (image: string): Buffer => withImage(image, (file) => files.read(file));
  const looks = inFile(sheet, () =>
    readJson(decode(sheet, files.read(sheet)), (json) =>
      isSheet(json) ? readSheet(json, { src, read, ticksPerSecond }) : {},
    ),
  );
  const start = prefix ? `${parse(sheet).name}:` : '';
  return Object.fromEntries(Object.entries(looks).map(([name, look]) => [start + name, look]));
}

/** Reads a map, a sheet or a text file, or each of those in a folder. */
export function gather(source: string, options: GatherOptions): Gathered {
  const { files, ticksPerSecond } = options;
  const gathered: Gathered = { maps: new Map(), art: new Map(), texts: new Map() };
  for (const file of filesIn(source)) {
    let advice = '';
    const add = <T>(known: Map<string, T>, name: string, value: T): void => {
      if (known.has(name) && !isDeepStrictEqual(known.get(name), value))
        throw new InputError(`found ${quote(name)}, which another file has for something else${advice}`, {
          file,
        });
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
      art = sheetLooks(file, options);
      if (!options.prefix) advice = ": --prefix starts a sheet's names with its own";
    }
    for (const [name, look] of Object.entries(art)) add(gathered.art, name, look);
  }
  if (Object.values(gathered).some(({ size }) => size > 0)) return gathered;
  const expected = "a map of Tiled or LDtk, a sheet's JSON from Aseprite or TexturePacker, or a .txt file";
  throw new InputError(`found nothing to import, expected ${expected}`, { file: source });
}
