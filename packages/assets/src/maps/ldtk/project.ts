import { InputError } from '@tickwork/core';
import type { MapData, MapLayer } from '@tickwork/kit';
import { CellBudget } from '../reading/cells';
import type { Entry } from '../../entry';
import { namedPath, parseFile, readNamed, stemOf, type MapHost } from '../reading/files';
import type { MapArt } from '../reading/images';
import { readTileStacks, readValues } from './cell-layers';
import { readEntity, readFields } from './entities';
import { readTileset, type Tileset } from './tilesets';

/** What all of a project's levels share. */
interface Project {
  readonly art: MapArt;
  readonly budget: CellBudget;
  readonly side: number;
  readonly tilesets: ReadonlyMap<unknown, Tileset | undefined>;
  readonly layers: ReadonlyMap<unknown, Entry>;
}

const PLAIN = { groups: [], class: '', properties: {}, visible: true, opacity: 1 };

function readLayer(layer: Entry, { budget, tilesets, layers }: Project): MapLayer[] {
  const definition = layers.get(layer.raw('layerDefUid'));
  if (!definition) throw layer.refuse('layerDefUid', "one of the project's layers");
  const type = layer.choice('__type', ['IntGrid', 'Entities', 'Tiles', 'AutoLayer']);
  const side = layer.whole('__gridSize', undefined, 1);
  const [x, y] = [layer.number('__pxTotalOffsetX', 0), layer.number('__pxTotalOffsetY', 0)];
  // LDtk counts how far a layer lags behind the camera, and a scene how far it follows.
  const parallax = {
    x: 1 - definition.number('parallaxFactorX', 0),
    y: 1 - definition.number('parallaxFactorY', 0),
  };
  const common = {
    ...PLAIN,
    name: layer.text('__identifier'),
    visible: layer.flag('visible', true),
    opacity: layer.number('__opacity', 1, 0, 1),
    ...((parallax.x !== 1 || parallax.y !== 1) && { parallax }),
  };
  if (type === 'Entities') {
    const objects = layer
      .children('entityInstances')
      .map((entity) => readEntity(entity, { x, y, side }, tilesets));
    return [{ type: 'objects', ...common, objects, topDown: false }];
  }

  const [columns, rows] = [layer.whole('__cWid', undefined, 1), layer.whole('__cHei', undefined, 1)];
  const spend = (): void => budget.spend(columns, rows, () => layer.place());
  spend();
  const grid = { ...common, x, y, columns, rows, cellWidth: side, cellHeight: side };
  const read: MapLayer[] = [];
  if (type === 'IntGrid')
    read.push({ type: 'values', ...grid, ...readValues(layer, definition, columns * rows) });
  const uid = layer.raw('__tilesetDefUid');
  if (uid !== undefined && !tilesets.has(uid))
    throw layer.refuse('__tilesetDefUid', "one of the project's tilesets");
  const tileset = tilesets.get(uid);
  if (!tileset) return read;
  const newGrid = (): Uint32Array => (spend(), new Uint32Array(columns * rows));
  for (const cells of readTileStacks(layer, definition, tileset, newGrid))
    read.push({ type: 'tiles', ...grid, ...cells });
  return read;
}

function readBackdrop(level: Entry, name: string, art: MapArt): MapLayer[] {
  if (!level.has('bgRelPath') || !level.has('__bgPos') || art.leavesOut(level, 'bgRelPath')) return [];
  const image = art.image(level, 'bgRelPath');
  const position = level.child('__bgPos');
  const [left, top, width, height] = position.numbers('cropRect', 4);
  const [[x, y], [scaleX, scaleY]] = [position.numbers('topLeftPx', 2), position.numbers('scale', 2)];
  const look = art.add(`${name} ${stemOf(image.path)}:image`, level, image, [
    { x: left, y: top, width, height },
  ]);
  return [
    {
      type: 'image',
      ...PLAIN,
      name: 'background',
      look,
      x,
      y,
      width: width * scaleX,
      height: height * scaleY,
    },
  ];
}

/** A level's own file names images as the project does, so its picture is read from the project's record of it. */
function readLevel(level: Entry, backdrop: MapLayer[], project: Project): MapData {
  const { side } = project;
  const [width, height] = [level.whole('pxWid', undefined, 1), level.whole('pxHei', undefined, 1)];
  const background = level.color('__bgColor');
  const layers = level.children('layerInstances').reverse();
  return {
    ...{ name: level.text('identifier'), class: '', properties: readFields(level, { x: 0, y: 0, side }) },
    ...{ width, height, cellWidth: side, cellHeight: side },
    corner: { x: level.number('worldX', 0), y: level.number('worldY', 0) },
    parallaxOrigin: { x: width / 2, y: height / 2 },
    ...(background && { background }),
    layers: [...backdrop, ...layers.flatMap((layer) => readLayer(layer, project))],
  };
}

/** Reads every level of an LDtk project, in all its worlds. */
export function readLdtkProject(root: Entry, host: MapHost, art: MapArt): MapData[] {
  const definitions = root.child('defs');
  const project: Project = {
    art,
    budget: new CellBudget(),
    side: root.whole('defaultGridSize', 16, 1),
    tilesets: new Map(
      definitions.children('tilesets').map((one) => [one.whole('uid'), readTileset(one, art)]),
    ),
    layers: new Map(definitions.children('layers').map((one) => [one.whole('uid'), one])),
  };
  const worlds = root.children('worlds');
  const maps = [root, ...worlds].flatMap((world) =>
    world.children('levels').map((level) => {
      const name = (worlds.length > 1 ? `${world.text('identifier', '')}/` : '') + level.text('identifier');
      const read = (own: Entry): MapData => ({ ...readLevel(own, backdrop, project), name });
      const backdrop = readBackdrop(level, name, art);
      const key = 'externalRelPath';
      return level.has(key)
        ? parseFile(namedPath(level, key), readNamed(host, level, key), null, read)
        : read(level);
    }),
  );
  if (maps.length === 0) throw new InputError('found no level, expected at least one', root.place('levels'));
  return maps;
}
