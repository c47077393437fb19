import { InputError, limits, type Place } from '@tickwork/core';
import type { MapCellLayer, MapTile } from '@tickwork/kit';

/** Counts a file's cells before they are read, so that one that is too large is refused at no cost. */
export class CellBudget {
  private spent = 0;

  spend(columns: number, rows: number, place: () => Place): void {
    const { mapCells, layeredMapCells } = limits;
    if (columns * rows > mapCells)
      throw new InputError(`found ${columns} by ${rows} cells, expected at most ${mapCells}`, place());
    if ((this.spent += columns * rows) > layeredMapCells)
      throw new InputError(`found more than the limit of ${layeredMapCells} cells in all layers`, place());
  }
}

/** Turns an editor's numbers, with 0 for an empty cell, into a layer's list of tiles and its runs of cells. */
export function packCells(
  numbers: ArrayLike<number>,
  tileOf: (number: number, cell: number) => MapTile,
): Pick<MapCellLayer, 'tiles' | 'cells'> {
  const tiles: MapTile[] = [];
  const codes = new Map([[0, 0]]);
  const runs: (string | number)[] = [];
  for (let start = 0, end = 0; start < numbers.length; start = end) {
    const number = numbers[start];
    while (end < numbers.length && numbers[end] === number) end++;
    let code = codes.get(number);
    if (code === undefined) codes.set(number, (code = tiles.push(tileOf(number, start))));
    runs.push(end - start > 1 ? `${code}*${end - start}` : code);
  }
  if (tiles.length > 0xffff)
    throw new InputError(`found ${tiles.length} kinds of tile in a layer, expected at most 65535`);
  return { tiles, cells: runs.join(' ') };
}
