import { floor, InputError, quote } from '@tickwork/core';
import type { MapData, MapLayer, MapTile } from '@tickwork/kit';
import { CellBudget, packCells } from '../reading/cells';
import type { Entry } from '../../entry';
import { stemOf, type MapHost } from '../reading/files';
import type { MapArt } from '../reading/images';
import { enclose, readGids, type Gids } from './layer-data';
import { flattenLayers, type FlatLayer } from './layers';
import { placeObject, readObjectParts } from './objects';
import { readProperties } from './properties';
import { References } from './references';
import { findTile, placeTile } from './tiles';
import { readImage } from './tileset';

const LAYER_TYPES = ['tilelayer', 'objectgroup', 'imagelayer'] as const;

function readImageLayer({ entry, common }: FlatLayer, x: number, y: number, art: MapArt): MapLayer[] {
  if (entry.text('image', '') === '' || art.leavesOut(entry, 'image')) return [];
  const { image, box } = readImage(entry, art);
  const prefix = art.prefix(stemOf(image.path), `${image.path} ${image.transparent}`);
  const look = art.add(`${prefix}:image`, entry, image, [box]);
  const [across, down] = [entry.flag('repeatx'), entry.flag('repeaty')];
  const repeat = across ? (down ? 'both' : 'x') : down ? 'y' : undefined;
  return [
    { type: 'image', ...common, x, y, width: box.width, height: box.height, look, ...(repeat && { repeat }) },
  ];
}

/** Reads a Tiled map, from the records of its JSON form. */
export function readTiledMap(map: Entry, host: MapHost, art: MapArt): MapData {
  map.choice('type', ['map'], 'map');
  const orientation = map.text('orientation');
  if (orientation !== 'orthogonal')
    throw new InputError(
      `found ${quote(orientation)}, but only orthogonal maps can be played`,
      map.place('orientation'),
    );
  const [cellWidth, cellHeight] = [
    map.whole('tilewidth', undefined, 1),
    map.whole('tileheight', undefined, 1),
  ];
  const order = map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up'], 'right-down');
  const infinite = map.flag('infinite');
  const budget = new CellBudget();
  const flat = flattenLayers(map);
  const blocks = flat.map(({ entry }) =>
    entry.choice('type', LAYER_TYPES) === 'tilelayer' ? readGids(entry, infinite, budget) : undefined,
  );
  const area = (infinite ? enclose(blocks.filter((block) => block !== undefined)) : undefined) ?? {
    ...{ column: 0, row: 0 },
    ...{ columns: map.whole('width', undefined, 1), rows: map.whole('height', undefined, 1) },
  };
  new CellBudget().spend(area.columns, area.rows, () => map.place());
  const corner = { x: area.column * cellWidth, y: area.row * cellHeight };
  const references = new References(host, art);
  const tilesets = references.tilesets(map.children('tilesets'));

  function tileLayer({ entry, common }: FlatLayer, x: number, y: number, block: Gids): MapLayer {
    const { column, row, columns, rows, gids } = block;
    const tileOf = (gid: number, cell: number): MapTile => {
      const where = ` in column ${column + (cell % columns)}, row ${row + floor(cell / columns)}`;
      return placeTile(
        findTile(tilesets, gid, () => entry.place(), where),
        cellWidth,
        cellHeight,
      );
    };
    return {
      ...{ type: 'tiles', ...common, x: x + column * cellWidth, y: y + row * cellHeight },
      ...{ columns, rows, cellWidth, cellHeight, ...packCells(gids, tileOf) },
      ...(order !== 'right-down' && { order }),
    };
  }

  const layers = flat.flatMap((layer, index): MapLayer[] => {
    const { entry, common } = layer;
    const { offset = { x: 0, y: 0 } } = common;
    const [x, y] = [offset.x - corner.x, offset.y - corner.y];
    const type = entry.choice('type', LAYER_TYPES);
    if (type === 'imagelayer') return readImageLayer(layer, x, y, art);
    if (type === 'tilelayer')
      return [
        tileLayer(layer, x, y, blocks[index] ?? { ...area, columns: 1, rows: 1, gids: new Uint32Array(1) }),
      ];
    const objects = entry
      .children('objects')
      .map((object) =>
        placeObject(object, readObjectParts(object, tilesets), references.template(object), { x, y }),
      );
    const topDown = entry.choice('draworder', ['topdown', 'index'], 'topdown') === 'topdown';
    return [{ type: 'objects', ...common, objects, topDown }];
  });
  const background = map.color('backgroundcolor');
  return {
    ...{ name: stemOf(map.file), class: map.text('class', ''), properties: readProperties(map) },
    ...{ width: area.columns * cellWidth, height: area.rows * cellHeight, cellWidth, cellHeight, corner },
    parallaxOrigin: {
      x: map.number('parallaxoriginx', 0) - corner.x,
      y: map.number('parallaxoriginy', 0) - corner.y,
    },
    ...(background && { background }),
    layers,
  };
}
