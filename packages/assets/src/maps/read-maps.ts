import { InputError, type Look } from '@tickwork/core';
import type { MapData } from '@tickwork/kit';
import { readLdtkProject } from './ldtk/project';
import { parseFile, type MapHost } from './reading/files';
import { MapArt } from './reading/images';
import { readTiledMap } from './tiled/map';
import { tiledFromXml } from './tiled/xml';

/** What a map file holds. */
export interface MapFile {
  /** Tiled's one map, or the levels of an LDtk project. */
  readonly maps: readonly MapData[];
  /** A look for each tile and picture, for a game's `art`. */
  readonly art: Readonly<Record<string, Look>>;
}

/**
 * Reads a Tiled map or an LDtk project, and the files that it names. A fault is an `InputError` with its place. It
 * asks `host.read` for each file, and opens nothing by itself.
 */
export function readMaps(file: string, host: MapHost): MapFile {
  const content = host.read(file);
  if (content === undefined) throw new InputError('there is no such file', { file });
  const art = new MapArt(host);
  const maps = parseFile(file, content, tiledFromXml, (root) => {
    if (root.has('defs')) return readLdtkProject(root, host, art);
    if (root.has('layerInstances'))
      throw new InputError('found one level, expected the LDtk project that holds it');
    return [readTiledMap(root, host, art)];
  });
  return { maps, art: art.looks };
}
