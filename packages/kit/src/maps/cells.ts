import { derived, InputError } from '@tickwork/core';
import type { MapCellLayer } from './types';

const RUN = /(\d+)(?:\*(\d+))?/g;

/** A layer's cells, row by row: 0 for an empty one, and 1 for the first of its `tiles`. Never change them. */
export const layerCells: (layer: MapCellLayer) => Readonly<Uint16Array> = /* @__PURE__ */ derived(
  ({ name, columns, rows, tiles, cells: runs }: MapCellLayer) => {
    const cells = new Uint16Array(columns * rows);
    const refuse = (problem: string): InputError =>
      new InputError(`${problem} in the layer ${JSON.stringify(name)}`);
    let filled = 0;
    for (const [, tile, length = 1] of runs.matchAll(RUN)) {
      if (+tile > tiles.length) throw refuse(`found tile ${+tile}, expected at most ${tiles.length}`);
      cells.fill(+tile, filled, (filled += +length));
    }
    if (filled !== cells.length) throw refuse(`found ${filled} cells, expected ${cells.length}`);
    return cells;
  },
);
