import { floor, InputError, max, type ImageBox, type Point } from '@tickwork/core';
import type { MapProperties } from '@tickwork/kit';
import type { Entry } from '../../entry';
import { stemOf } from '../reading/files';
import type { MapArt, MapImage } from '../reading/images';
import { readClass, readProperties } from './properties';

/** The point of a tile object that its position names, as shares of its size. */
const ALIGNMENTS = {
  unspecified: [0, 1],
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
} as const;

/** One tile of a tileset, with what the tileset says of all its tiles. */
export interface Tile {
  readonly look: string;
  readonly width: number;
  readonly height: number;
  readonly class: string;
  readonly properties: MapProperties;
  readonly offset: Point;
  readonly alignment: readonly [number, number];
  /** Whether it is drawn at the size of the map's cells, and whether it then keeps its shape. */
  readonly fillsCell: boolean;
  readonly keepsShape: boolean;
}

/** Tiles by their ids. */
export type Tileset = ReadonlyMap<number, Tile>;

interface Cut {
  readonly image: MapImage;
  readonly box: ImageBox;
}

/** The whole image of a tileset, a tile or an image layer. */
export function readImage(owner: Entry, art: MapArt): Cut {
  const image = { ...art.image(owner, 'image'), transparent: owner.color('transparentcolor') };
  const {
    width = owner.whole('imagewidth', undefined, 1),
    height = owner.whole('imageheight', undefined, 1),
  } = image.size ?? {};
  return { image, box: { x: 0, y: 0, width, height } };
}

function cutSheet(tileset: Entry, art: MapArt): Map<number, Cut> {
  const { image, box } = readImage(tileset, art);
  const [width, height] = [
    tileset.whole('tilewidth', undefined, 1),
    tileset.whole('tileheight', undefined, 1),
  ];
  const [margin, spacing] = [tileset.whole('margin', 0), tileset.whole('spacing', 0)];
  const columns = max(0, floor((box.width - margin + spacing) / (width + spacing)));
  const count = columns * max(0, floor((box.height - margin + spacing) / (height + spacing)));
  if (count > 0xffff) throw new InputError(`found ${count} tiles, expected at most 65535`, tileset.place());
  const cuts = new Map<number, Cut>();
  for (let id = 0; id < count; id++) {
    const x = margin + (id % columns) * (width + spacing);
    cuts.set(id, { image, box: { x, y: margin + floor(id / columns) * (height + spacing), width, height } });
  }
  return cuts;
}

function cutOwnImage(tile: Entry, art: MapArt): Cut {
  const { image, box } = readImage(tile, art);
  const [width, height] = [tile.whole('width', box.width, 1), tile.whole('height', box.height, 1)];
  return { image, box: { x: tile.whole('x', 0), y: tile.whole('y', 0), width, height } };
}

/** Reads a tileset, which is one sheet or a collection of images, and adds a look for each of its tiles. */
export function readTileset(tileset: Entry, art: MapArt, ticksPerSecond: number): Tileset {
  const prefix = art.prefix(tileset.text('name', '') || stemOf(tileset.file), tileset);
  const cuts = tileset.has('image') ? cutSheet(tileset, art) : new Map<number, Cut>();
  const described = new Map(tileset.children('tiles').map((tile) => [tile.whole('id'), tile]));
  for (const [id, tile] of described) if (tile.has('image')) cuts.set(id, cutOwnImage(tile, art));
  const offset = tileset.child('tileoffset');
  const alignments = Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[];
  const shared = {
    offset: { x: offset.number('x', 0), y: offset.number('y', 0) },
    alignment: ALIGNMENTS[tileset.choice('objectalignment', alignments, 'unspecified')],
    fillsCell: tileset.choice('tilerendersize', ['tile', 'grid'], 'tile') === 'grid',
    keepsShape: tileset.choice('fillmode', ['stretch', 'preserve-aspect-fit'], 'stretch') !== 'stretch',
  };

  function addLook(id: number, { image, box }: Cut): string {
    const frames = described.get(id)?.children('animation') ?? [];
    if (frames.length === 0) return art.add(`${prefix}:${id}`, tileset, image, [box]);
    const boxes = frames.map((frame) => {
      const cut = cuts.get(frame.whole('tileid'));
      if (!cut) throw frame.refuse('tileid', 'a tile of this tileset');
      return cut.image.path === image.path ? cut.box : { ...cut.box, src: cut.image.src };
    });
    const durations = frames.map((frame) => (max(1, frame.whole('duration')) * ticksPerSecond) / 1000);
    return art.add(`${prefix}:${id}`, tileset, image, boxes, durations);
  }

  return new Map(
    [...cuts].map(([id, cut]) => {
      const tile = described.get(id);
      const own = { class: tile ? readClass(tile) : '', properties: tile ? readProperties(tile) : {} };
      return [
        id,
        { ...shared, ...own, look: addLook(id, cut), width: cut.box.width, height: cut.box.height },
      ];
    }),
  );
}
