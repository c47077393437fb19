import { createSim, defineGame, defineSchema, sqrt, type Rules } from 'tickwork';
import type { Job, Workload } from '../job';

const schema = defineSchema({
  state: { found: 0 },
  groups: { motes: { fields: { fuel: 0 } }, sparks: { fields: { fuel: 0 } } },
  unions: { all: ['sparks', 'motes'] },
  timers: { pulse: 'motes' },
});

type Update = NonNullable<Rules<typeof schema>['update']>;

function motes(count: number, update: Update | undefined, timers = false): Job {
  const side = sqrt(count) * 32;
  const game = defineGame({
    ...schema,
    id: 'motes',
    width: 1,
    height: 1,
    start(w) {
      for (let made = 0; made < count; made++) {
        const mote = w.motes.spawn({
          x: w.random.range(0, side),
          y: w.random.range(0, side),
          vx: 0.5,
          vy: 0.25,
        });
        if (timers) w.timers.every(w.random.int(30, 300), 'pulse', mote);
      }
    },
    onTimer: { pulse: (_, mote) => void mote.fuel++ },
    update,
  });
  const sim = createSim(game);
  return { run: () => sim.step() };
}

/** A loop as the docs teach it. */
function loopOver(group: 'motes' | 'all'): Workload {
  return (count) =>
    motes(count, (w) => {
      for (const mote of w[group]) {
        mote.x += mote.vx;
        mote.y += mote.vy;
        mote.fuel -= 0.5;
        if (mote.x > 1e12) mote.kill();
      }
    });
}

export const loop = loopOver('motes');
export const unionLoop = loopOver('all');

/** The same loop, over arrays that a game of its own would keep in a record. */
export const rawLoop: Workload = (count) => {
  const column = (value: number): Float64Array => new Float64Array(count).fill(value);
  const worlds = [
    {
      x: column(0),
      y: column(0),
      vx: column(0.5),
      vy: column(0.25),
      fuel: column(0),
      dead: new Uint8Array(count),
    },
  ];
  return {
    run(): void {
      for (const { x, y, vx, vy, fuel, dead } of worlds) {
        for (let row = 0; row < count; row++) {
          x[row] += vx[row];
          y[row] += vy[row];
          fuel[row] -= 0.5;
          if (x[row] > 1e12) dead[row] = 1;
        }
      }
    },
  };
};

export const churn: Workload = (count) =>
  motes(count, (w) => {
    for (const mote of w.motes) {
      if (!w.random.chance(0.1)) continue;
      mote.kill();
      w.motes.spawn({ x: mote.y, y: mote.x });
    }
  });

export const timers: Workload = (count) => motes(count, undefined, true);

export const lookups: Workload = (count) =>
  motes(count, (w) => {
    for (let asked = 0; asked < count; asked++) w.state.found += w.motes.get(w.random.int(1, count))?.vx ?? 0;
  });

/** One sprite in ten looks for its nearest neighbour. */
export const nearest: Workload = (count) =>
  motes(count, (w) => {
    const index = w.motes.indexed(100);
    for (const mote of w.motes) {
      if (mote.id % 10 === 0)
        w.state.found += index.nearest(mote, 100, (other) => other.id !== mote.id)?.vx ?? 0;
    }
  });
