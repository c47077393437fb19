import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { readMaps, type MapFile, type MapHost } from '@tickwork/assets';
import { InputError, limits } from '@tickwork/core';
import { extensionOf, refusalOf } from './files';

const IMAGE_BYTES = 64_000_000;

/** The media type of each kind of image that a map or a sheet may name. */
export const IMAGE_TYPES: Readonly<Record<string, string | undefined>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.bmp': 'image/bmp',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
};
/** How those start. Browsers go by this and not by the name, so any will do for any name. */
const IMAGE_START = /^(\x89PNG|\xff\xd8\xff|GIF8|BM|RIFF|(\xef\xbb\xbf)?\s*<)/;
const EDITORS_FILE = /^\.(tm[xj]|ts[xj]|t[xj]|ldtkl?|json|xml|txt)$/;

export const withSlashes = (path: string): string => path.replaceAll(sep, '/');

export function isInside(folder: string, file: string): boolean {
  const way = relative(folder, file);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The nearest folder, from this one up, that has an entry of such a name. */
function nearestFolder(folder: string, name: RegExp): string | undefined {
  try {
    if (readdirSync(folder).some((entry) => name.test(entry))) return folder;
  } catch {
    // A folder that cannot be listed is nobody's project.
  }
  return dirname(folder) === folder ? undefined : nearestFolder(dirname(folder), name);
}

/** The folder whose files a page is served with, in the project that holds a module. */
export function publicDirOf(module: string): string {
  const folder = resolve(dirname(module));
  return join(nearestFolder(folder, /^package\.json$/) ?? folder, 'public');
}

function onDisk<T>(file: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw refusalOf(error, file, 'read it');
  }
}

function defaultRoot(source: string): string {
  const folder = statSync(source).isDirectory() ? source : dirname(source);
  const here = realpathSync('.');
  return (
    nearestFolder(folder, /^package\.json$|\.tiled-project$/) ?? (isInside(here, folder) ? here : folder)
  );
}

/** Reads a map or a sheet and what it names, but only editors' files and images, and only within one folder. */
export class AssetFiles {
  /** Every file that was asked for, whether or not it is there. */
  readonly asked = new Set<string>();
  private readonly root: string;

  constructor(
    private readonly source: string,
    root?: string,
  ) {
    this.root = onDisk(root ?? source, () => (root ? realpathSync(root) : defaultRoot(realpathSync(source))));
  }

  private find(file: string): Buffer | undefined {
    const isImage = IMAGE_TYPES[extensionOf(file)] !== undefined;
    const isNamed = resolve(file) !== resolve(this.source);
    if (isNamed && !isImage && !EDITORS_FILE.test(extensionOf(file)))
      throw new InputError("expected an image, or one of the editor's own files", { file });
    this.asked.add(resolve(file));
    return onDisk(file, () => {
      if (isNamed && !isInside(this.root, nearestReal(resolve(file))))
        throw new InputError(`it is outside ${this.root}; --root allows another folder`, { file });
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats) return undefined;
      const most = isImage ? IMAGE_BYTES : limits.fileBytes;
      if (!stats.isFile()) throw new InputError('found a folder or a device, expected a file', { file });
      if (stats.size > most)
        throw new InputError(`found ${stats.size} bytes, expected at most ${most}`, { file });
      const bytes = readFileSync(file);
      if (isImage && !IMAGE_START.test(bytes.toString('latin1', 0, 256)))
        throw new InputError('found something other than an image in it', { file });
      return bytes;
    });
  }

  maps(file: string, host: Omit<MapHost, 'read'> = {}): MapFile {
    return readMaps(withSlashes(file), { ...host, read: (path) => this.find(path) });
  }

  read(file: string): Buffer {
    const bytes = this.find(file);
    if (!bytes) throw new InputError('there is no such file', { file });
    return bytes;
  }
}

/** Where a missing file would be, so that a refusal never tells whether a file outside the root is there. */
function nearestReal(path: string): string {
  return existsSync(path)
    ? realpathSync(path)
    : join(nearestReal(dirname(path)), relative(dirname(path), path));
}

/** Whether a file is a map, by its name or, for JSON, by what it holds. */
export function isMapFile(file: string): boolean {
  if (/^\.(tm[xj]|ldtkl?|xml)$/.test(extensionOf(file))) return true;
  return hasKey(file, /"(tilesets|defs)"\s*:/);
}

/** Whether a file is the JSON of a sprite sheet. */
export function isSheetFile(file: string): boolean {
  return hasKey(file, /"meta"\s*:/) && hasKey(file, /"(frames|textures)"\s*:/);
}

/** Whether a file is JSON with such a key, and not one of Tickwork's own, whose config may hold anything. */
function hasKey(file: string, key: RegExp): boolean {
  if (extensionOf(file) !== '.json') return false;
  const stats = onDisk(file, () => statSync(file, { throwIfNoEntry: false }));
  if (!stats?.isFile() || stats.size > limits.fileBytes) return false;
  const text = onDisk(file, () => readFileSync(file, 'utf8'));
  return key.test(text) && !/"format"\s*:\s*"tickwork-/.test(text);
}
