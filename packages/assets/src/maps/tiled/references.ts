import type { Entry } from '../../entry';
import { namedPath, parseFile, readNamed, type MapHost } from '../reading/files';
import type { MapArt } from '../reading/images';
import { readObjectParts, type ObjectParts } from './objects';
import type { Tilesets } from './tiles';
import { readTileset, type Tileset } from './tileset';
import { tiledFromXml } from './xml';

/** Reads the tilesets and templates that a map refers to, each file once. */
export class References {
  private readonly tilesetFiles = new Map<string, Tileset>();
  private readonly templateFiles = new Map<string, ObjectParts>();

  constructor(
    private readonly host: MapHost,
    private readonly art: MapArt,
  ) {}

  tilesets(references: readonly Entry[]): Tilesets {
    const read = (tileset: Entry): Tileset => readTileset(tileset, this.art, this.host.ticksPerSecond ?? 60);
    return references.map((reference) => ({
      first: reference.whole('firstgid', undefined, 1),
      tiles: reference.has('source')
        ? this.follow(reference, 'source', 'tileset', this.tilesetFiles, read)
        : read(reference),
    }));
  }

  /** A template numbers its tile by a tileset of its own, and not as the map does. */
  template(object: Entry): ObjectParts | undefined {
    if (!object.has('template')) return undefined;
    return this.follow(object, 'template', 'template', this.templateFiles, (template) => {
      const tilesets = this.tilesets(template.has('tileset') ? [template.child('tileset')] : []);
      return readObjectParts(template.child('object'), tilesets);
    });
  }

  private follow<T>(
    entry: Entry,
    key: string,
    type: string,
    known: Map<string, T>,
    read: (root: Entry) => T,
  ): T {
    const path = namedPath(entry, key);
    const result =
      known.get(path) ??
      parseFile(path, readNamed(this.host, entry, key), tiledFromXml, (root) => {
        root.choice('type', [type], root.has('tilewidth') ? 'tileset' : undefined);
        return read(root);
      });
    known.set(path, result);
    return result;
  }
}
