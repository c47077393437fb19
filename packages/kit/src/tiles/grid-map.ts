import { floor, quote, type Grid, type Point, type ReadonlyGrid } from '@tickwork/core';
import { cellAt, LEDGE, OPEN, readSlopes, SOLID, type Slope, type TileMap } from './tile-map';

/** What the cells of a grid mean as tiles. */
export interface GridLegend<Cell> {
  readonly cellSize: number;
  /** Those that block bodies, sight and paths. */
  readonly solid: readonly Cell[];
  /** Those that stop only a box that comes down on them: a platformer's one-way platforms. */
  readonly ledges?: readonly Cell[];
  /** Those that a box walks up and down. */
  readonly slopes?: { readonly [Name in `${Cell & (string | number | boolean)}`]?: Slope };
  /** Whether everything outside the grid is solid, as it is by default. False makes pits. */
  readonly walled?: boolean;
}

/** A tile map that follows a grid. */
export interface GridMap<Cells extends ReadonlyGrid = ReadonlyGrid> extends TileMap {
  readonly grid: Cells;
  readonly revision: object;
}

type CellOf<Cells> = Cells extends ReadonlyGrid<infer Cell> ? Cell : never;

function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((cell, at) => cell === other[at]);
}

/** The grid tells it of each change, so that those who read it find plain fields, as on any other map. */
class FollowingMap implements GridMap {
  columns = 0;
  rows = 0;
  width = 0;
  height = 0;
  cells: TileMap['cells'] = new Uint8Array(0);
  blocking = new Uint8Array(0);
  readonly symbols = '';
  readonly names: readonly string[];
  readonly slopeOfTile: TileMap['slopeOfTile'];
  private readonly blockingByCode: Uint8Array;

  constructor(
    readonly grid: ReadonlyGrid,
    readonly cellSize: number,
    readonly solid: readonly unknown[],
    readonly ledges: readonly unknown[],
    readonly walled: boolean,
    /** The legend's slopes as JSON, which is how legends are compared. */
    readonly slopesText: string | undefined,
  ) {
    const { values } = grid;
    if (values === null)
      throw new Error(
        'A map needs a grid of names, of booleans, or of whole numbers with at most 65536 values',
      );
    this.names = values.map(String);
    this.blockingByCode = new Uint8Array(values.length).fill(OPEN);
    for (const [cells, blocking] of [[ledges, LEDGE] as const, [solid, SOLID] as const])
      for (const cell of cells) {
        if (!values.includes(cell))
          throw new Error(`The legend has ${quote(cell)}, which its grid cannot hold`);
        this.blockingByCode[values.indexOf(cell)] = blocking;
      }
    if (slopesText) this.slopeOfTile = readSlopes(this, this.blockingByCode, JSON.parse(slopesText));
    this.follow(0, grid.codes.length);
    grid.onChange((start, end) => this.follow(start, end));
  }

  get revision(): object {
    return this.grid.revision;
  }

  private follow(start: number, end: number): void {
    const { grid, blockingByCode } = this;
    const codes = grid.codes as TileMap['cells'];
    if (codes !== this.cells) {
      this.columns = grid.columns;
      this.rows = grid.rows;
      this.width = grid.columns * this.cellSize;
      this.height = grid.rows * this.cellSize;
      this.cells = codes;
      this.blocking = new Uint8Array(codes.length);
    }
    for (let cell = start; cell < end; cell++) this.blocking[cell] = blockingByCode[codes[cell]];
  }
}

const mapsOfGrid = /* @__PURE__ */ new WeakMap<ReadonlyGrid, FollowingMap[]>();

/** A grid as a map for motion, sight, paths and drawing. It is made once for each legend, so call this anywhere. */
export function gridMap<Cells extends ReadonlyGrid>(
  grid: Cells,
  legend: NoInfer<GridLegend<CellOf<Cells>>>,
): GridMap<Cells>;
export function gridMap(grid: ReadonlyGrid, legend: GridLegend<unknown>): GridMap {
  const { cellSize, solid, ledges = [], walled = true } = legend;
  const slopesText = legend.slopes && JSON.stringify(legend.slopes);
  const maps = mapsOfGrid.get(grid) ?? [];
  for (const map of maps)
    if (
      map.cellSize === cellSize &&
      map.walled === walled &&
      map.slopesText === slopesText &&
      areSame(map.solid, solid) &&
      areSame(map.ledges, ledges)
    )
      return map;
  const map = new FollowingMap(grid, cellSize, [...solid], [...ledges], walled, slopesText);
  mapsOfGrid.set(grid, [...maps, map]);
  return map;
}

/** Changes the cell that holds a point, in the map's grid. Outside the map it does nothing. */
export function setTile<Cell>(map: GridMap<Grid<Cell>>, point: Point, cell: NoInfer<Cell>): void {
  const index = cellAt(map, point);
  if (index >= 0) map.grid.set(index % map.columns, floor(index / map.columns), cell);
}
