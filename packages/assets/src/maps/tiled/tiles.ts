import { InputError, min, type Place } from '@tickwork/core';
import type { MapTile } from '@tickwork/kit';
import type { Tile, Tileset } from './tileset';

/** The top four bits of a global tile id are flips. The lowest of them is only for hexagons. */
const ID_BITS = 0x0fffffff;

/** A tile as a cell or an object shows it. */
export interface FlippedTile {
  readonly tile: Tile;
  readonly flips: Pick<MapTile, 'flipX' | 'flipY' | 'flipDiagonal'>;
}

/** The tilesets of one file, each with the global id of its first tile. */
export type Tilesets = readonly { readonly first: number; readonly tiles: Tileset }[];

export function findTile(tilesets: Tilesets, gid: number, place: () => Place, where = ''): FlippedTile {
  const id = gid & ID_BITS;
  let owner: Tilesets[number] | undefined;
  for (const tileset of tilesets)
    if (tileset.first <= id && tileset.first >= (owner?.first ?? 0)) owner = tileset;
  const tile = owner?.tiles.get(id - owner.first);
  if (!tile) throw new InputError(`found tile ${id}${where}, which none of the tilesets has`, place());
  const flips = {
    ...(gid & (1 << 31) && { flipX: true }),
    ...(gid & (1 << 30) && { flipY: true }),
    ...(gid & (1 << 29) && { flipDiagonal: true }),
  };
  return { tile, flips };
}

/** Tiled stands a tile of any size on the bottom left corner of its cell. */
export function placeTile({ tile, flips }: FlippedTile, cellWidth: number, cellHeight: number): MapTile {
  const [roomX, roomY] = tile.fillsCell ? [cellWidth, cellHeight] : [tile.width, tile.height];
  let [scaleX, scaleY] = [roomX / tile.width, roomY / tile.height];
  if (tile.keepsShape) scaleX = scaleY = min(scaleX, scaleY);
  const turn = (a: number, b: number): number[] => (flips.flipDiagonal ? [b, a] : [a, b]);
  const [width, height] = turn(tile.width * scaleX, tile.height * scaleY);
  const [outerWidth, outerHeight] = turn(roomX, roomY);
  const x = tile.offset.x * scaleX + (outerWidth - width) / 2;
  const y = tile.offset.y * scaleY + cellHeight - (outerHeight + height) / 2;
  const fills = x === 0 && y === 0 && width === cellWidth && height === cellHeight;
  return {
    look: tile.look,
    ...flips,
    ...(!fills && { x, y, width, height }),
    ...(tile.class !== '' && { class: tile.class }),
    ...(Object.keys(tile.properties).length > 0 && { properties: tile.properties }),
  };
}
