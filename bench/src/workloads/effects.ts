import { createSim, defineGame, defineSchema, disc, record, stringifyReplay, verifyReplay } from 'tickwork';
import { flashSprite, floatingText, particles, type Game, type Rules } from 'tickwork';
import type { Workload } from '../job';

const TARGETS = 200;
const HITS_A_TICK = 10;

const schema = defineSchema({
  art: { target: disc('tan') },
  groups: { targets: { look: 'target', width: 12 } },
  events: { hit: { id: 0, x: 0, y: 0, damage: 0 } },
});

/** Little but hits, so that any cost of their effects shows. */
function brawl(effects: Rules<typeof schema>['effects']): Game {
  return defineGame({
    ...schema,
    id: 'brawl',
    width: 960,
    height: 540,
    start(w) {
      for (let count = 0; count < TARGETS; count++)
        w.targets.spawn({ x: w.random.range(0, 960), y: w.random.range(0, 540) });
    },
    update(w) {
      for (let count = 0; count < HITS_A_TICK; count++) {
        const { id, x, y } = w.targets.get(w.random.int(1, TARGETS))!;
        w.emit('hit', { id, x, y, damage: w.random.int(1, 99) });
      }
    },
    view: (w, draw) => draw.sprites(w.targets),
    effects,
  });
}

const plain = brawl(undefined);
const showy = brawl({
  hit: (hit) => [flashSprite(hit.id), floatingText(hit.damage, hit), particles(hit, { count: 4 })],
});

function verifying(game: Game): Workload {
  return (ticks) => {
    const sim = createSim(game);
    const recording = record(sim);
    sim.skip(ticks);
    const text = stringifyReplay(recording.replay());
    return { run: () => verifyReplay(game, text) };
  };
}

export const verifyWithout = verifying(plain);
export const verifyWith = verifying(showy);

/** A tick and its scene, with 450 numbers and 960 particles in the air. */
export const scene: Workload = (ticks) => {
  const sim = createSim(showy);
  sim.skip(ticks);
  return { run: () => (sim.step(), sim.scene()) };
};
