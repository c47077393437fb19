import { createRandom, createRoute, createSim, defineGame, findPath, flowField } from 'tickwork';
import { moveGroup, pointAlong, seek, wallsOf } from 'tickwork';
import type { Workload } from '../job';
import { buildLayout, CELL, centreOf, LAYOUT_NAMES, mapOf, SIDE, type Layout } from './layouts';

const AGILITY = { speed: 0.5, acceleration: 0.2 };
/** So the goal is in a new cell about every eight ticks. */
const GOAL_SPEED = 2;
/** Each run starts again from the same spread, or the walkers would end in one heap round the goal. */
const TICKS = 64;

function chase(layout: Layout, againstWalls: boolean): Workload {
  return (walkers) => {
    const { walls, open } = buildLayout(layout);
    const map = mapOf(walls);
    const random = createRandom('walkers');
    // Corner to corner, which is more cells than the engine keeps fields for.
    const route = createRoute(findPath(map, centreOf(open[0]), centreOf(open[open.length - 1]))!);
    const game = defineGame({
      id: 'walkers',
      width: SIDE * CELL,
      height: SIDE * CELL,
      state: { travelled: 0 },
      groups: { walkers: { width: 12, shape: 'circle' } },
      start(w) {
        for (let made = 0; made < walkers; made++) w.walkers.spawn(centreOf(random.pick(open)));
      },
      update(w) {
        w.state.travelled += GOAL_SPEED;
        const field = flowField(map, pointAlong(route, w.state.travelled % route.length));
        for (const walker of w.walkers) {
          const way = field.wayFrom(walker);
          if (way) seek(walker, way, AGILITY);
        }
        if (againstWalls) moveGroup(wallsOf(map), w.walkers);
        else w.walkers.move();
      },
    });
    const sim = createSim(game);
    const spread = sim.snapshot();
    const run = (): void => {
      const { travelled } = sim.world.state;
      sim.restore(spread);
      sim.arrange((w) => void (w.state.travelled = travelled));
      for (let tick = 0; tick < TICKS; tick++) sim.step();
    };
    return { run, units: TICKS };
  };
}

const byLayout = (againstWalls: boolean): Record<string, Workload> =>
  Object.fromEntries(LAYOUT_NAMES.map((layout) => [layout, chase(layout, againstWalls)]));

export const steered = byLayout(false);
export const stopped = byLayout(true);
