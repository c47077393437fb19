import { createRandom, distanceField, tileMap, type Point, type Random, type TileMap } from 'tickwork';

export const SIDE = 256;
export const CELL = 16;

/** Row by row, whether each cell is a wall. */
export type Walls = boolean[][];

const fill = (isWall: (column: number, row: number) => boolean): Walls =>
  Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, column) => isWall(column, row)));

/** Rooms of 15 by 15, with a door of three cells in most of their walls. */
function rooms(random: Random): Walls {
  const walls = fill((column, row) => column % 16 === 15 || row % 16 === 15);
  for (let top = 0; top < SIDE; top += 16) {
    for (let left = 0; left < SIDE; left += 16) {
      const [east, south] = [random.int(0, 12), random.int(0, 12)];
      if (random.chance(0.8)) for (const at of [0, 1, 2]) walls[top + east + at][left + 15] = false;
      if (random.chance(0.8)) walls[top + 15].fill(false, left + south, left + south + 3);
    }
  }
  return walls;
}

/** A perfect maze, by a depth-first walk. */
function maze(random: Random): Walls {
  const walls = fill((column, row) => column + row > 0);
  for (const trail = [[0, 0]]; trail.length > 0;) {
    const [column, row] = trail[trail.length - 1];
    const ahead = [
      [column + 2, row],
      [column - 2, row],
      [column, row + 2],
      [column, row - 2],
    ].filter(([x, y]) => walls[y]?.[x]);
    if (ahead.length === 0) trail.pop();
    else {
      const [x, y] = random.pick(ahead);
      walls[y][x] = walls[(y + row) / 2][(x + column) / 2] = false;
      trail.push([x, y]);
    }
  }
  return walls;
}

/** Noise, smoothed by a vote of each cell's neighbours. */
function caves(random: Random): Walls {
  const smooth = (walls: Walls): Walls =>
    fill((x, y) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => walls[y + dy]?.[x + dx])).length > 4);
  return smooth(smooth(smooth(fill(() => random.chance(0.44)))));
}

const LAYOUTS = { rooms, maze, caves, rocks: (random: Random): Walls => fill(() => random.chance(0.2)) };

export type Layout = keyof typeof LAYOUTS;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as Layout[];

/** A cell's column and row. */
export type Cell = readonly [number, number];

export const centreOf = ([column, row]: Cell): Point => ({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL });

export function mapOf(walls: Walls): TileMap {
  const rows = walls.map((row) => row.map((isWall) => (isWall ? 'X' : '.')).join(''));
  return tileMap(rows, { cellSize: CELL, symbols: '.X', solid: 'X' });
}

/** The one open cell that nothing can reach, in the far corner. */
export const WALLED_IN: Cell = [SIDE - 1, SIDE - 1];

/** A layout's walls, and the cells of its main part, each of which can reach all the others. */
export function buildLayout(layout: Layout): { walls: Walls; open: Cell[] } {
  const random = createRandom(layout);
  const walls = LAYOUTS[layout](random);
  walls[SIDE - 2].fill(true, SIDE - 2);
  walls[SIDE - 1].splice(SIDE - 2, 2, true, false);
  const map = mapOf(walls);
  for (;;) {
    const steps = distanceField(map, centreOf([random.int(0, SIDE - 1), random.int(0, SIDE - 1)]));
    const open = [...steps.keys()].filter((cell) => steps[cell] >= 0);
    if (open.length > steps.length / 4)
      return { walls, open: open.map((cell) => [cell % SIDE, (cell / SIDE) | 0]) };
  }
}
