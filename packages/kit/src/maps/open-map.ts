import { abs, ceil, floor, InputError, limits, max, min, round } from '@tickwork/core';
import { LEDGE, SOLID, type TileMap } from '../tiles/tile-map';
import { layerCells } from './cells';
import { selectCells, type CellFilter } from './select';
import type { MapData, MapNames, MapObject } from './types';

/** Which cells of a map stop things. A list takes the cells of each filter in it. */
export interface MapLegend<Names extends MapNames = MapNames> {
  readonly solid?: CellFilter<Names> | readonly CellFilter<Names>[];
  /** Those that stop only a box that comes down on them. */
  readonly ledges?: CellFilter<Names> | readonly CellFilter<Names>[];
  /** Whether everything outside the map is solid, as it is by default. */
  readonly walled?: boolean;
}

/** A map that is ready to play on. Its symbols are `.` for an open cell, `#` for a solid one and `=` for a ledge. */
export interface Level<Names extends MapNames = MapNames> extends TileMap {
  readonly data: MapData<Names>;
  /** The objects of all layers, in the order of the file. */
  readonly objects: readonly MapObject[];
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? abs(a) : greatestDivisor(b, a % b));

/** Makes a level to draw, collide with and find paths on. Wrap the call in `derived` to make it once. */
export function openMap<Names extends MapNames>(
  data: MapData<Names>,
  { solid = [], ledges = [], walled = true }: NoInfer<MapLegend<Names>> = {},
): Level<Names> {
  const chosen = [[ledges, LEDGE] as const, [solid, SOLID] as const].flatMap(([filters, kind]) =>
    [filters].flat().flatMap((filter) => selectCells(data, filter).map((cells) => ({ ...cells, kind }))),
  );
  // The largest square that fits every edge, since cells may be oblong and layers may be offset.
  const edges = chosen.flatMap(({ layer }) => [layer.cellWidth, layer.cellHeight, layer.x, layer.y]);
  const cellSize = (edges.length > 0 ? edges : [data.cellWidth, data.cellHeight])
    .map(round)
    .reduce(greatestDivisor);
  const [columns, rows] = [ceil(data.width / cellSize), ceil(data.height / cellSize)];
  if (columns * rows > limits.mapCells)
    throw new InputError(
      `found layers whose sizes and offsets need ${columns} by ${rows} cells of ${cellSize} to collide with, expected at most ${limits.mapCells} cells`,
    );

  const cells = new Uint8Array(columns * rows);
  for (const { layer, takes, kind } of chosen) {
    const [across, down] = [layer.cellWidth / cellSize, layer.cellHeight / cellSize];
    layerCells(layer).forEach((tile, cell) => {
      if (!takes[tile]) return;
      const left = round(layer.x) / cellSize + (cell % layer.columns) * across;
      const top = round(layer.y) / cellSize + floor(cell / layer.columns) * down;
      for (let row = max(top, 0); row < min(top + down, rows); row++)
        for (let column = max(left, 0); column < min(left + across, columns); column++)
          cells[row * columns + column] = kind;
    });
  }
  const objects = data.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const { width, height } = data;
  return {
    columns,
    rows,
    cellSize,
    width,
    height,
    symbols: '.#=',
    cells,
    blocking: cells,
    walled,
    data,
    objects,
  };
}

/** A level's objects of one class, in the order of the file: a way to place sprites from a map. */
export function findObjects<Names extends MapNames, Class extends keyof Names['objects'] & string>(
  level: Level<Names>,
  ofClass: Class,
): MapObject<Names['objects'][Class]>[] {
  return level.objects.filter((object) => object.class === ofClass) as MapObject<Names['objects'][Class]>[];
}
