import { floor, type Point, type TilesItem } from '@tickwork/core';

/** What a cell does to whatever meets it. */
export const OPEN = 0;
export const SOLID = 1;
export const LEDGE = 2;

/** The height of a tile's ground at its left side and at its right, as shares of a cell: `[0, 1]` rises to the right. */
export type Slope = readonly [left: number, right: number];

/** A grid of square cells with its top left corner at the origin. Never write to it: `gridMap` makes one that changes. */
export interface TileMap {
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  /** In units, as a camera's bounds take them. */
  readonly width: number;
  readonly height: number;
  /** The characters that the map is written in. */
  readonly symbols: string;
  /** For a map whose tiles have whole names, these stand in place of `symbols`. */
  readonly names?: readonly string[];
  /** Row by row, each cell's index in `symbols`, as `draw.tiles` takes them. */
  readonly cells: Readonly<Uint8Array | Uint16Array>;
  /** Row by row: 0 for an open cell, 1 for a solid one, and 2 for a ledge. */
  readonly blocking: Readonly<Uint8Array>;
  /** For each number in `cells`, its slope if it is one. In `blocking` a slope is open. */
  readonly slopeOfTile?: readonly (Slope | undefined)[];
  /** Whether everything outside the grid is solid. */
  readonly walled: boolean;
  /** A key for caches: the same object means the same cells. A map that never changes has none. */
  readonly revision?: object;
}

/** What the characters of a map mean. */
export interface TileLegend {
  readonly cellSize: number;
  /** Every character that the map may hold. */
  readonly symbols: string;
  /** Those that block bodies, sight and paths. */
  readonly solid: string;
  /** Those that stop only a box that comes down on them: a platformer's one-way platforms. */
  readonly ledges?: string;
  /** Those that a box walks up and down. */
  readonly slopes?: Readonly<Record<string, Slope>>;
  /** Whether everything outside the grid is solid, as it is by default. False makes pits. */
  readonly walled?: boolean;
}

/** Makes a map from rows of equal length, such as `readGrid` returns. Wrap the call in `derived` to make it once. */
export function tileMap(lines: readonly string[], legend: TileLegend): TileMap {
  const { cellSize, symbols, solid, ledges = '', slopes, walled = true } = legend;
  const columns = lines[0]?.length ?? 0;
  const cells = new (symbols.length > 256 ? Uint16Array : Uint8Array)(columns * lines.length);
  const blocking = new Uint8Array(cells.length);
  const kinds = symbols
    .split('')
    .map((symbol) => (solid.includes(symbol) ? SOLID : ledges.includes(symbol) ? LEDGE : OPEN));
  lines.forEach((line, row) => {
    if (line.length !== columns)
      throw new Error(`Row ${row} of a tile map has ${line.length} cells, but row 0 has ${columns}`);
    for (let column = 0; column < columns; column++) {
      const index = symbols.indexOf(line[column]);
      if (index < 0)
        throw new Error(`Row ${row} of a tile map has "${line[column]}", not one of "${symbols}"`);
      cells[row * columns + column] = index;
      blocking[row * columns + column] = kinds[index];
    }
  });
  const rows = lines.length;
  return {
    columns,
    rows,
    cellSize,
    width: columns * cellSize,
    height: rows * cellSize,
    symbols,
    cells,
    blocking,
    walled,
    ...(slopes && { slopeOfTile: readSlopes({ symbols }, kinds, slopes) }),
  };
}

/** Checks a legend's slopes, and lists them by tile. `kinds` is what else the legend makes of each tile. */
export function readSlopes(
  tiles: Pick<TileMap, 'symbols' | 'names'>,
  kinds: ArrayLike<number>,
  slopes: Readonly<Record<string, Slope | undefined>>,
): (Slope | undefined)[] {
  const byTile = new Array<Slope | undefined>(kinds.length).fill(undefined);
  for (const [name, slope] of Object.entries(slopes)) {
    const tile = tileIndex(tiles, name);
    if (kinds[tile] !== OPEN) throw new Error(`"${name}" is a slope, so it cannot also be solid or a ledge`);
    if (slope?.length !== 2 || !slope.every((height) => height >= 0 && height <= 1))
      throw new Error(`The slope "${name}" is [${slope}], expected two heights from 0 to 1`);
    byTile[tile] = [slope[0], slope[1]];
  }
  return byTile;
}

export function blockingAt(map: TileMap, column: number, row: number): number {
  if (column >= 0 && row >= 0 && column < map.columns && row < map.rows)
    return map.blocking[row * map.columns + column];
  return map.walled ? SOLID : OPEN;
}

/** The index, counted row by row, of the cell that holds a point; -1 outside the map. */
export function cellAt({ columns, rows, cellSize }: TileMap, point: Point): number {
  const column = floor(point.x / cellSize);
  const row = floor(point.y / cellSize);
  return column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : -1;
}

/** The centre of the cell with this index. */
export function cellCentre({ columns, cellSize }: TileMap, cell: number): Point {
  return { x: ((cell % columns) + 0.5) * cellSize, y: (floor(cell / columns) + 0.5) * cellSize };
}

/** The character or name of the cell that holds a point; `undefined` outside the map. */
export function tileAt(map: TileMap, point: Point): string | undefined {
  const cell = cellAt(map, point);
  return cell < 0 ? undefined : (map.names ?? map.symbols)[map.cells[cell]];
}

/** Whether a point lies in a solid cell. A ledge is not solid. */
export function isSolidAt(map: TileMap, point: Point): boolean {
  return blockingAt(map, floor(point.x / map.cellSize), floor(point.y / map.cellSize)) === SOLID;
}

/** The number that a map's `cells` hold for a tile. */
export function tileIndex({ symbols, names }: Pick<TileMap, 'symbols' | 'names'>, symbol: string): number {
  const index = (names ?? symbols.split('')).indexOf(symbol);
  if (index < 0)
    throw new Error(`Found the symbol "${symbol}", expected one of the map's: "${names ?? symbols}"`);
  return index;
}

/** The centres of the cells that are written with this character, row by row: a way to place sprites from a map. */
export function findTiles(map: TileMap, symbol: string): Point[] {
  const wanted = tileIndex(map, symbol);
  const found: Point[] = [];
  for (let cell = 0; cell < map.cells.length; cell++)
    if (map.cells[cell] === wanted) found.push(cellCentre(map, cell));
  return found;
}

/** A map as `draw.tiles` takes it, given a look for each character that shows: `tilesOf(map, { X: 'wall' })`. */
export function tilesOf<const Look extends string>(
  map: TileMap,
  lookBySymbol: Readonly<Record<string, Look>>,
): Omit<TilesItem<Look>, 'type'> {
  const looks = new Array<Look | null>((map.names ?? map.symbols).length).fill(null);
  for (const [symbol, look] of Object.entries(lookBySymbol)) looks[tileIndex(map, symbol)] = look;
  return { columns: map.columns, cellSize: map.cellSize, cells: map.cells, looks };
}
