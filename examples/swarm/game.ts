import { ceil, defineGame, defineSchema, imul, integer, sqrt, type Group, type World } from 'tickwork';
import { art, drawField } from './view';

const schema = defineSchema({
  config: { sprites: integer(10_000, { min: 10, max: 2_000_000 }) },
  state: { destroyed: 0, lcg: 1 },
  art,
  groups: { enemies: { look: 'enemy', width: 16 }, bullets: { look: 'bullet', width: 4 } },
  unions: { all: ['enemies', 'bullets'] },
});

type Swarm = World<typeof schema>;

const sideFor = (sprites: number): number => ceil(sqrt(sprites)) * 32;

// Not `w.random`: every entrant of the benchmark must draw the same numbers.
function next({ state }: Swarm, below: number): number {
  state.lcg = (imul(state.lcg, 1664525) + 1013904223) >>> 0;
  return (state.lcg >>> 8) % below;
}

function scatter(w: Swarm, group: Group, count: number): void {
  const side = sideFor(w.config.sprites);
  for (let made = 0; made < count; made++) {
    const x = next(w, side * 16) / 16;
    const y = next(w, side * 16) / 16;
    group.spawn({ x, y, vx: (next(w, 129) - 64) / 16, vy: (next(w, 129) - 64) / 16 });
  }
}

/** The benchmark's workload: bullets drift among enemies, and each that touches one is replaced. */
export const swarm = defineGame({
  ...schema,
  id: 'swarm',
  title: 'Swarm',
  width: 640,
  height: 640,
  start(w) {
    const enemies = ceil(w.config.sprites / 10);
    scatter(w, w.enemies, enemies);
    scatter(w, w.bullets, w.config.sprites - enemies);
  },
  update(w) {
    const side = sideFor(w.config.sprites);
    const before = w.bullets.count;
    w.all.move();
    w.all.wrap(side, side);
    w.collide(w.bullets, w.enemies, (bullet) => bullet.kill());
    const destroyed = before - w.bullets.count;
    w.state.destroyed += destroyed;
    scatter(w, w.bullets, destroyed);
  },
  score: (w) => w.state.destroyed,
  view: (w, draw) => drawField(draw, w.all, sideFor(w.config.sprites), w.tick),
});
