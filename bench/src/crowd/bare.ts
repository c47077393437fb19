import { paceAt, SPEED, WIDTH, type Crowd, type Start } from './rules';

/** Room around the lattice, in cells, for discs that follow a goal off it. */
const BORDER = 16;

/** No engine: a linked-cell grid over a field of known size, and one pass that pushes pairs apart in place. */
export function bareCrowd(starts: readonly Start[]): Crowd {
  const { length } = starts;
  const [x, y, homeX, homeY] = (['x', 'y', 'homeX', 'homeY'] as const).map((field) =>
    Float64Array.from(starts, (start) => start[field]),
  );
  const side = Math.ceil(x.reduce((most, value) => Math.max(most, value)) / WIDTH) + 2 * BORDER;
  const heads = new Int32Array(side * side);
  const next = new Int32Array(length);
  let tick = 0;
  function walk(pace: number): void {
    for (let disc = 0; disc < length; disc++) {
      const dx = homeX[disc] + pace - x[disc];
      const dy = homeY[disc] - y[disc];
      const step = SPEED / Math.max(Math.sqrt(dx * dx + dy * dy), SPEED);
      x[disc] += dx * step;
      y[disc] += dy * step;
    }
  }
  /** Each disc meets those that were entered before it. */
  function separate(): void {
    heads.fill(-1);
    for (let disc = 0; disc < length; disc++) {
      const cell = ((y[disc] / WIDTH + BORDER) | 0) * side + ((x[disc] / WIDTH + BORDER) | 0);
      for (let middle = cell - side; middle <= cell + side; middle += side) {
        for (let near = middle - 1; near <= middle + 1; near++) {
          for (let other = heads[near]; other >= 0; other = next[other]) {
            const dx = x[disc] - x[other];
            const dy = y[disc] - y[other];
            const square = dx * dx + dy * dy;
            if (square >= WIDTH * WIDTH || square === 0) continue;
            const push = WIDTH / 2 / Math.sqrt(square) - 0.5;
            x[disc] += dx * push;
            y[disc] += dy * push;
            x[other] -= dx * push;
            y[other] -= dy * push;
          }
        }
      }
      next[disc] = heads[cell];
      heads[cell] = disc;
    }
  }
  return {
    step(): void {
      walk(paceAt(++tick));
      separate();
    },
    positions: () => starts.map((_, disc) => ({ x: x[disc], y: y[disc] })),
  };
}
