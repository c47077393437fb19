import { createSim, defineGame, gridMap, gridOf, isSolidAt, oneOf, type Sim } from 'tickwork';
import type { Workload } from '../job';

const TILES = ['air', 'dirt', 'rock'] as const;
const CHANGES_A_TICK = 10;

/** A square of noise with a map on it, in which cells change anywhere. */
function mine(side: number): Sim {
  return createSim(
    defineGame({
      id: 'mine',
      width: 960,
      height: 540,
      state: { ground: gridOf(oneOf(...TILES)) },
      start: (w) => w.state.ground.reset({ columns: side, rows: side }, () => w.random.pick(TILES)),
      update(w) {
        const map = gridMap(w.state.ground, { cellSize: 1, solid: ['dirt', 'rock'] });
        for (let count = 0; count < CHANGES_A_TICK; count++) {
          const [x, y] = [w.random.int(0, side - 1), w.random.int(0, side - 1)];
          w.state.ground.set(x, y, isSolidAt(map, { x, y }) ? 'air' : 'rock');
        }
      },
    }),
  );
}

/** Each has a tick before it, or it would find nothing changed. */
function afterTick(work: (sim: Sim) => unknown): Workload {
  return (side) => {
    const sim = mine(side);
    work(sim);
    return { run: () => (sim.step(), work(sim)) };
  };
}

export const tick = afterTick(() => {});
export const snapshot = afterTick((sim) => sim.snapshot());
export const hash = afterTick((sim) => sim.hash());
