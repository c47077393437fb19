import { unexpected } from '@tickwork/core';
import type { MapCellLayer, MapData, MapLayer, MapNames, MapTile } from './types';

/** Chooses cells of a map: those of which everything that is given holds. */
export interface CellFilter<Names extends MapNames = MapNames> {
  /** The name of a layer or of a group. It may be hidden. */
  readonly layer?: Names['layer'];
  /** A property that is true on the tile or, if the tile does not have it, on its layer. In LDtk, an enum tag. */
  readonly property?: Names['tileProperty'];
  /** The tile's class, or the name of an integer grid's value. */
  readonly class?: Names['tileClass'];
  /** The number in an integer grid. */
  readonly value?: number;
}

/** The layers that have this name, or are in a group that has. */
export function layersNamed({ layers }: MapData, name: string): MapLayer[] {
  const found = layers.filter((layer) => layer.name === name || layer.groups.includes(name));
  if (found.length > 0) return found;
  const names = [...new Set(layers.flatMap((layer) => [...layer.groups, layer.name]))];
  throw unexpected(name, `one of the map's layers: ${JSON.stringify(names)}`, { path: 'layer' });
}

function passes(filter: CellFilter, tile: MapTile, layer: MapLayer): boolean {
  const { property } = filter;
  return (
    (property === undefined || (tile.properties?.[property] ?? layer.properties[property]) === true) &&
    (filter.class === undefined || filter.class === tile.class) &&
    (filter.value === undefined || filter.value === tile.value)
  );
}

const hasCells = (layer: MapLayer): layer is MapCellLayer => 'cells' in layer;

/** A layer of objects or a picture would choose nothing, and leave the author wondering why. */
function cellLayersNamed(map: MapData, name: string): MapCellLayer[] {
  const found = layersNamed(map, name).filter(hasCells);
  if (found.length > 0) return found;
  throw unexpected(name, 'a layer of tiles or an integer grid, not of objects or a picture', {
    path: 'layer',
  });
}

/** The layer of cells that has this name. Of an integer grid and the tiles painted over it, it gives the grid. */
export function findLayer<Names extends MapNames>(
  { data }: { readonly data: MapData<Names> },
  name: NoInfer<Names['layer']>,
): MapCellLayer {
  const found = cellLayersNamed(data, name).find((layer) => layer.name === name);
  if (found) return found;
  throw unexpected(name, 'one layer, not a group', { path: 'layer' });
}

/** The layers that a filter looks at, each with whether it takes each number in their cells. */
export function selectCells(map: MapData, filter: CellFilter): { layer: MapCellLayer; takes: boolean[] }[] {
  const layers =
    filter.layer === undefined ? map.layers.filter(hasCells) : cellLayersNamed(map, filter.layer);
  // The tiles that LDtk's rules paint over an integer grid have its name, but may lie outside its cells.
  const grids = new Set(layers.filter(({ type }) => type === 'values').map(({ name }) => name));
  const byNameAlone = (filter.property ?? filter.class) === undefined;
  return layers
    .filter(({ type, name }) => type === 'values' || !(byNameAlone && grids.has(name)))
    .map((layer) => ({ layer, takes: [false, ...layer.tiles.map((tile) => passes(filter, tile, layer))] }))
    .filter(({ takes }) => takes.includes(true));
}
