import { floor, sign, type Point, type Rectangle } from '@tickwork/core';

/** The side of a cell, in the units that ranges and speeds are given in. */
export const CELL_SIZE = 32;

/** One square of a map. */
export interface Cell extends Readonly<Rectangle> {
  readonly name: string;
  /** Towers stand on `grass`, enemies walk on `road` and turn at a `waypoint`, and `rock` takes neither. */
  readonly ground: 'grass' | 'rock' | 'road' | 'waypoint';
  /** A name from the game's art, drawn over the ground. */
  readonly look?: string;
  /** Multiplies the speed of enemies that walk over it. */
  readonly pace?: number;
  /** Multiplies the range of a tower that stands on it. */
  readonly reach?: number;
}

/** Makes the cell that fills a rectangle of the map. */
export type CellFactory = (rectangle: Readonly<Rectangle>) => Cell;

/** Factories by the digit that stands for them in a map. */
export type CellTable = Readonly<Record<string, CellFactory>>;

function plain(ground: Cell['ground']): CellFactory {
  // Field by field, since a spread costs many times as much, and a map may have a million cells.
  return ({ x, y, width, height }) => ({ x, y, width, height, name: ground, ground });
}

export const standardCells: CellTable = {
  0: plain('grass'),
  1: plain('rock'),
  2: plain('road'),
  3: plain('waypoint'),
};

/** The middle of a cell, in units. */
export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * CELL_SIZE, y: (y + 0.5) * CELL_SIZE };
}

/** The column and row that hold a point. */
export function cellOf({ x, y }: Point): Point {
  return { x: floor(x / CELL_SIZE), y: floor(y / CELL_SIZE) };
}

export function isRoad(ground: Cell['ground'] | undefined): boolean {
  return ground === 'road' || ground === 'waypoint';
}

const GROUNDS = [undefined, 'grass', 'rock', 'road', 'waypoint'] as const;

/** Rows of digits, seen as cells. A cell is made when it is asked for and not kept, since a map may have a million. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  /** Indexes into `GROUNDS`. Reading a map asks for each cell's ground many times. */
  private readonly grounds: Uint8Array;

  constructor(
    private readonly rows: readonly string[],
    private readonly factories: CellTable,
  ) {
    this.width = rows[0].length;
    this.height = rows.length;
    this.grounds = new Uint8Array(this.width * this.height);
  }

  /** `undefined` outside the map. */
  at(x: number, y: number): Cell | undefined {
    const digit = this.rows[y]?.[x];
    if (digit === undefined) return undefined;
    return this.factories[digit]({
      x: (x + 0.5) * CELL_SIZE,
      y: (y + 0.5) * CELL_SIZE,
      width: CELL_SIZE,
      height: CELL_SIZE,
    });
  }

  /** Quicker than `at`, but for whole numbers only. */
  groundAt(x: number, y: number): Cell['ground'] | undefined {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return undefined;
    return GROUNDS[(this.grounds[y * this.width + x] ||= GROUNDS.indexOf(this.at(x, y)?.ground))];
  }

  isRoad(x: number, y: number): boolean {
    return isRoad(this.groundAt(x, y));
  }

  /** The cells that pass a test, row by row. */
  find(test: (x: number, y: number) => boolean): Point[] {
    const found: Point[] = [];
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) if (test(x, y)) found.push({ x, y });
    return found;
  }
}

/** Every cell of a route whose legs are straight, in order. */
export function cellsAlong(route: readonly Point[]): Point[] {
  let { x, y } = route[0];
  const cells = [{ x, y }];
  for (const to of route) {
    while (x !== to.x || y !== to.y) cells.push({ x: (x += sign(to.x - x)), y: (y += sign(to.y - y)) });
  }
  return cells;
}
