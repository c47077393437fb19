import { createSim, type Point } from 'tickwork';
import {
  catalogue,
  CELL_SIZE,
  EnemyController,
  parseWorld,
  towerDefense,
  type TowerDefenseWorld,
} from 'tickwork/towerdefense';
import type { Workload } from '../job';

const ENEMIES_A_TOWER = 20;
const ROAD_CELLS_A_TOWER = 4;
/** A lane of road, and the grass below it. */
const ROWS_A_LANE = 3;
const TYPES = ['plain', 'plain', 'fast', 'armoured', 'flying'];
const AIMS = ['first', 'last', 'nearest', 'strongest'] as const;
/** The share of their speed that enemies keep, on average, among the slowing towers. */
const PACE_UNDER_FROST = 0.92;
const SETTLING_TICKS = 600;

/** A nearly square map whose road winds back and forth, with evenly spaced sites beside it. */
function windingRoad(towers: number): { text: string; sites: Point[]; roadUnits: number } {
  const lanes = Math.ceil(Math.sqrt((towers * ROAD_CELLS_A_TOWER) / ROWS_A_LANE));
  const across = Math.ceil(towers / lanes);
  const width = across * ROAD_CELLS_A_TOWER;
  const grass = '0'.repeat(width - 1);
  const rows = Array.from({ length: lanes }, (_, lane) => {
    const bend = lane === lanes - 1 ? `0${grass}` : lane % 2 ? `2${grass}` : `${grass}2`;
    return [`3${'2'.repeat(width - 2)}3`, bend, bend];
  }).flat();
  const sites = Array.from({ length: towers }, (_, index) => ({
    x: (index % across) * ROAD_CELLS_A_TOWER + 1,
    y: Math.floor(index / across) * ROWS_A_LANE + 1,
  }));
  const roadUnits = (lanes * (width - 1) + (lanes - 1) * ROWS_A_LANE) * CELL_SIZE;
  return { text: [`${width} ${rows.length} 0 0`, ...rows].join('\n'), sites, roadUnits };
}

/** Spreads enemies of every type evenly along the road, the leader first, as if they had walked there. */
function fillRoad(w: TowerDefenseWorld, count: number, roadUnits: number): void {
  const controller = new EnemyController(w);
  for (let index = 0; index < count; index++) {
    const travelled = roadUnits * (1 - (index + 0.5) / count);
    controller.create(TYPES[index % TYPES.length], { travelled });
  }
}

/** A wave of each type, each at the rate that makes up for those of its type that reach the finish. */
function supply(enemies: number, roadUnits: number): string[] {
  const sample = createSim(towerDefense, { config: { startMap: 0 } });
  sample.arrange((w) => fillRoad(w, TYPES.length, 0));
  const unitsApart = (roadUnits * TYPES.length) / enemies;
  return Array.from(sample.world.enemies, ({ breed, pace }) => {
    const gap = Math.round(unitsApart / (pace * PACE_UNDER_FROST));
    return `wave 100000 ${breed} gap=${gap}`;
  });
}

/**
 * The shipped game in a steady state: this many towers, of every kind and aim, fire on about twenty times as many
 * enemies, which enter as fast as they leave. Each that dies is replaced somewhere along the road.
 * Returns the function that plays a tick.
 */
function createSiege(towers: number): () => void {
  const { text, sites, roadUnits } = windingRoad(towers);
  const enemies = towers * ENEMIES_A_TOWER;
  const maps = [parseWorld([text, ...supply(enemies, roadUnits)].join('\n'))];
  const sim = createSim(towerDefense, {
    seed: 'siege',
    config: { maps, startMap: 0, money: 1e9, lives: 1e9 },
  });
  const kinds = catalogue(sim.world);
  sites.forEach((site, index) => {
    const tower = kinds[index % kinds.length].name;
    const at = AIMS[index % AIMS.length];
    sim.step({
      commands: [
        { type: 'build', tower, ...site },
        { type: 'aim', at, ...site },
      ],
    });
  });
  sim.arrange((w) => fillRoad(w, enemies, roadUnits));
  sim.step({ commands: TYPES.map(() => ({ type: 'callWave' }) as const) });
  const replace = (w: TowerDefenseWorld): void => {
    const controller = new EnemyController(w);
    while (w.enemies.count < enemies)
      controller.create(w.random.pick(TYPES), { travelled: w.random.range(0, roadUnits) });
  };
  const tick = (): void => {
    sim.step();
    sim.arrange(replace);
  };
  for (let ticks = 0; ticks < SETTLING_TICKS; ticks++) tick();
  if (sim.world.state.kills === 0) throw new Error('The siege killed no enemy as it settled');
  return tick;
}

export const tick: Workload = (towers) => ({ run: createSiege(towers) });
