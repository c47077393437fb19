import { tileMap } from '@tickwork/kit';

/** `u` and `d` go up and down by a cell. `a` and `b` take two cells to go up, and `y` and `z` to go down. */
export const SLOPES = {
  u: [0, 1],
  d: [1, 0],
  a: [0, 0.5],
  b: [0.5, 1],
  y: [1, 0.5],
  z: [0.5, 0],
} as const;

export const hills = (rows: string[], walled = true) =>
  tileMap(rows, { cellSize: 10, symbols: '.#=udabyz', solid: '#', ledges: '=', slopes: SLOPES, walled });

export const body = (fields) => ({ x: 5, y: 5, width: 6, height: 8, vx: 0, vy: 0, ...fields });

/** The top and bottom of the ground in each cell that is in line with a box, at its highest there. */
export function groundInLine(rows: string[], { x, width }) {
  return rows.flatMap((line, row) =>
    [...line].flatMap((tile, column) => {
      const [left, right] = tile === '#' ? [1, 1] : (SLOPES[tile] ?? []);
      const [from, to] = [
        Math.max(x - width / 2 - column * 10, 0),
        Math.min(x + width / 2 - column * 10, 10),
      ];
      if (left === undefined || to - from < 1e-5) return [];
      const height = Math.max(...[from, to].map((at) => left * 10 + (right - left) * at));
      return { top: row * 10 + 10 - height, bottom: row * 10 + 10 };
    }),
  );
}

export const isInGround = (rows: string[], box) =>
  groundInLine(rows, box).some(
    ({ top, bottom }) => box.y + box.height / 2 > top + 1e-4 && box.y - box.height / 2 < bottom - 1e-4,
  );
