import { abs, ceil, floor, InputError, limits, max, min, round } from '@tickwork/core';
import { LEDGE, OPEN, SOLID, type Slope, type TileMap } from '../tiles/tile-map';
import { CellKinds } from './cell-kinds';
import { layerCells } from './cells';
import { selectCells, type CellFilter } from './select';
import type { MapCellLayer, MapData, MapNames, MapObject, MapTile } from './types';

/** Which cells of a map stop things. A list takes the cells of each filter in it. */
export interface MapLegend<Names extends MapNames = MapNames> {
  readonly solid?: CellFilter<Names> | readonly CellFilter<Names>[];
  /** Those that stop only a box that comes down on them. */
  readonly ledges?: CellFilter<Names> | readonly CellFilter<Names>[];
  /** Those that a box walks up and down. `heights` are the ground's at the tile's left and right, from 0 to 1. */
  readonly slopes?: readonly (CellFilter<Names> & { readonly heights: Slope })[];
  /** Symbols for open cells, which `tileAt`, `findTiles` and a path's `costs` then go by. */
  readonly symbols?: Readonly<Record<string, CellFilter<Names>>>;
  /** Whether everything outside the map is solid, as it is by default. */
  readonly walled?: boolean;
}

/** A map that is ready to play on. Its symbols are `.` for an open cell, `#` for solid, `=` for a ledge and `/` for a slope. */
export interface Level<Names extends MapNames = MapNames> extends TileMap {
  readonly data: MapData<Names>;
  /** The objects of all layers, in the order of the file. */
  readonly objects: readonly MapObject[];
}

/** A layer, and the kind of cell that each number in it makes. */
interface Chosen {
  readonly layer: MapCellLayer;
  readonly codes: readonly number[];
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? abs(a) : greatestDivisor(b, a % b));

/**
 * Makes a level to draw, collide with and find paths on. Wrap the call in `derived` to make it once. Cells that block
 * are squares: where the chosen layers differ, `cellSize` is the largest square that fits them all.
 */
export function openMap<Names extends MapNames>(
  data: MapData<Names>,
  { solid = [], ledges = [], slopes = [], symbols = {}, walled = true }: NoInfer<MapLegend<Names>> = {},
): Level<Names> {
  const kinds = new CellKinds();
  const choose = (filters: CellFilter | readonly CellFilter[], kindOf: (tile: MapTile) => number): Chosen[] =>
    [filters].flat().flatMap((filter) =>
      selectCells(data, filter).map(({ layer, takes }) => ({
        layer,
        codes: takes.map((taken, code) => (taken ? kindOf(layer.tiles[code - 1]) : OPEN)),
      })),
    );
  const sloping = slopes.flatMap((filter) => choose(filter, (tile) => kinds.slope(filter.heights, tile)));
  const marked = Object.entries(symbols).flatMap(([symbol, filter]) => {
    const kind = kinds.marked(symbol);
    return choose(filter, () => kind);
  });
  const chosen = [...marked, ...choose(ledges, () => LEDGE), ...choose(solid, () => SOLID), ...sloping];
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

  if (sloping.some(({ layer }) => layer.cellWidth !== cellSize || layer.cellHeight !== cellSize))
    throw new InputError('found slopes among cells that are oblong, offset or of several sizes');

  const cells = new Uint8Array(columns * rows);
  for (const { layer, codes } of chosen) {
    const [across, down] = [layer.cellWidth / cellSize, layer.cellHeight / cellSize];
    layerCells(layer).forEach((tile, cell) => {
      if (codes[tile] === OPEN) return;
      const left = round(layer.x) / cellSize + (cell % layer.columns) * across;
      const top = round(layer.y) / cellSize + floor(cell / layer.columns) * down;
      for (let row = max(top, 0); row < min(top + down, rows); row++)
        for (let column = max(left, 0); column < min(left + across, columns); column++)
          cells[row * columns + column] = codes[tile];
    });
  }
  const objects = data.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const { width, height } = data;
  return { columns, rows, cellSize, width, height, ...kinds.describe(cells), walled, data, objects };
}

/** A level's objects of one class, in the order of the file: a way to place sprites from a map. */
export function findObjects<Names extends MapNames, Class extends keyof Names['objects'] & string>(
  level: Level<Names>,
  ofClass: Class,
): MapObject<Names['objects'][Class]>[] {
  return level.objects.filter((object) => object.class === ofClass) as MapObject<Names['objects'][Class]>[];
}
