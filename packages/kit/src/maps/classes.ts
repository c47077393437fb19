import { layerCells } from './cells';
import { findLayer } from './select';
import type { MapData, MapNames } from './types';

/**
 * The class of each cell of a layer, as rows that start a grid. It is `''` where a cell is empty or its tile has no
 * class. In an integer grid, it is the name of the value.
 */
export function classRows<Names extends MapNames>(
  level: { readonly data: MapData<Names> },
  name: NoInfer<Names['layer']>,
): (Names['tileClass'] | '')[][] {
  const layer = findLayer(level, name);
  const { columns, rows, tiles } = layer;
  const cells = layerCells(layer);
  return Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * columns, (row + 1) * columns), (cell) => tiles[cell - 1]?.class ?? ''),
  );
}
