import { ceil, floor, InputError } from '@tickwork/core';
import type { MapProperties } from '@tickwork/kit';
import type { Entry } from '../../entry';
import type { MapArt } from '../reading/images';

/** One tileset of a project. */
export interface Tileset {
  readonly side: number;
  /** Each tile's look, by id. */
  readonly looks: readonly string[];
  /** By id: `true` for each enum value that a tile is tagged with, and its custom text as `data`. */
  readonly properties: ReadonlyMap<unknown, MapProperties>;
  /** The look of any rectangle of the image, as an entity shows one. */
  lookOf(rectangle: Entry): string;
}

/** Reads a tileset, and adds a look for each tile. The editor's own icons are in no file, and give nothing. */
export function readTileset(tileset: Entry, art: MapArt): Tileset | undefined {
  if (!tileset.has('relPath')) return undefined;
  const image = art.image(tileset, 'relPath');
  const prefix = art.prefix(tileset.text('identifier'), tileset);
  const side = tileset.whole('tileGridSize', undefined, 1);
  const [padding, step] = [tileset.whole('padding', 0), side + tileset.whole('spacing', 0)];
  const [columns, rows] = ['pxWid', 'pxHei'].map((key) =>
    ceil((tileset.whole(key, undefined, 2 * padding) - 2 * padding) / step),
  );
  if (columns * rows > 0xffff)
    throw new InputError(`found ${columns * rows} tiles, expected at most 65535`, tileset.place());
  const looks = Array.from({ length: columns * rows }, (_, id) => {
    const [x, y] = [padding + (id % columns) * step, padding + floor(id / columns) * step];
    return art.add(`${prefix}:${id}`, tileset, image, [{ x, y, width: side, height: side }]);
  });
  const properties = new Map<unknown, MapProperties>();
  for (const tag of tileset.children('enumTags'))
    for (const id of tag.list('tileIds'))
      properties.set(id, { ...properties.get(id), [tag.text('enumValueId')]: true });
  for (const custom of tileset.children('customData')) {
    const id = custom.whole('tileId');
    properties.set(id, { ...properties.get(id), data: custom.text('data') });
  }
  function lookOf(rectangle: Entry): string {
    const [x, y] = [rectangle.whole('x'), rectangle.whole('y')];
    const [width, height] = [rectangle.whole('w', undefined, 1), rectangle.whole('h', undefined, 1)];
    return art.add(`${prefix}:${[x, y, width, height]}`, rectangle, image, [{ x, y, width, height }]);
  }
  return { side, looks, properties, lookOf };
}
