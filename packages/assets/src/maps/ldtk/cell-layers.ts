import { clamp, floor, InputError, quote } from '@tickwork/core';
import type { MapCellLayer, MapTile } from '@tickwork/kit';
import { packCells } from '../reading/cells';
import type { Entry } from '../../entry';
import type { Tileset } from './tilesets';

type Cells = Pick<MapCellLayer, 'tiles' | 'cells'>;

/** The numbers of an integer grid, each with the name and the colour that the layer's definition gives it. */
export function readValues(layer: Entry, definition: Entry, count: number): Cells {
  const numbers = layer.list('intGridCsv');
  if (numbers.length !== count) throw layer.refuse('intGridCsv', `${count} cells`);
  const known = new Map<unknown, Entry>(
    definition.children('intGridValues').map((one) => [one.whole('value'), one]),
  );
  const stray = numbers.findIndex((value) => value !== 0 && !known.has(value));
  if (stray >= 0) {
    const problem = `found ${quote(numbers[stray])} in cell ${stray}, expected 0 or one of the layer's values`;
    throw new InputError(problem, layer.place('intGridCsv'));
  }
  return packCells(numbers as number[], (value) => {
    const entry = known.get(value)!;
    const [name, color] = [entry.text('identifier', ''), entry.color('color')];
    return { value, ...(name && { class: name }), ...(color && { color }) };
  });
}

/** A layer's tiles. LDtk stacks any number in a cell, so each level of the stack becomes a grid of its own. */
export function readTileStacks(
  layer: Entry,
  definition: Entry,
  tileset: Tileset,
  newGrid: () => Uint32Array,
): Cells[] {
  const [columns, rows, side] = ['__cWid', '__cHei', '__gridSize'].map((key) => layer.whole(key));
  const pivot = ['tilePivotX', 'tilePivotY'].map((key) => definition.number(key, 0) * (side - tileset.side));
  const grids: Uint32Array[] = [];
  const kinds: MapTile[] = [];
  const numbers = new Map<string, number>();
  const heights = new Uint32Array(columns * rows);
  for (const [key, [shiftX, shiftY]] of [
    ['autoLayerTiles', [0, 0]],
    ['gridTiles', pivot],
  ] as const) {
    for (const tile of layer.children(key)) {
      const [left, top] = tile.numbers('px', 2);
      const id = tile.whole('t', undefined, 0, tileset.looks.length - 1);
      const [flips, opacity] = [tile.whole('f', 0, 0, 3), tile.number('a', 1, 0, 1)];
      const [column, row] = [
        clamp(floor(left / side), 0, columns - 1),
        clamp(floor(top / side), 0, rows - 1),
      ];
      const [x, y] = [left + shiftX - column * side, top + shiftY - row * side];
      const name = `${id} ${flips} ${opacity} ${x} ${y}`;
      if (!numbers.has(name)) {
        const properties = tileset.properties.get(id);
        const kind = {
          look: tileset.looks[id],
          ...(flips & 1 && { flipX: true }),
          ...(flips & 2 && { flipY: true }),
          ...(opacity < 1 && { opacity }),
          ...((x !== 0 || y !== 0 || tileset.side !== side) && {
            x,
            y,
            width: tileset.side,
            height: tileset.side,
          }),
          ...(properties && { properties }),
        };
        numbers.set(name, kinds.push(kind));
      }
      const cell = row * columns + column;
      (grids[heights[cell]++] ??= newGrid())[cell] = numbers.get(name)!;
    }
  }
  if (grids.length === 0) grids.push(newGrid());
  return grids.map((grid) => packCells(grid, (number) => kinds[number - 1]));
}
