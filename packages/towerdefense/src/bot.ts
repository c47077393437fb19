import { derived, max, min, type Input, type Point, type Random } from '@tickwork/core';
import { inBattle, isSuspended } from './battle';
import { boardOf, type Board } from './board';
import { CELL_SIZE, cellOf, cellsAlong } from './cells';
import { nextLevel, whyNotBuild } from './construction';
import type { TowerDefenseCommand, TowerDefenseSchema, TowerDefenseView } from './schema';
import { statsAt, type TowerLevel, type TowerType } from './tower-builder';

const THINK_TICKS = 30;
/** It looks for places along this many cells of road, and this far to each side. */
const SURVEYED_CELLS = 400;
const SURVEY_REACH = 3;

interface Plan {
  readonly command: TowerDefenseCommand;
  readonly price: number;
}

/** Grass near the road, from the cell with the most road around it. */
const bestSites = derived(({ terrain, map }: Board): Point[] => {
  const sites = new Map<number, Point & { worth: number }>();
  for (const road of cellsAlong(map.route).slice(0, SURVEYED_CELLS)) {
    for (let dy = -SURVEY_REACH; dy <= SURVEY_REACH; dy++) {
      for (let dx = -SURVEY_REACH; dx <= SURVEY_REACH; dx++) {
        const [x, y] = [road.x + dx, road.y + dy];
        if (terrain.groundAt(x, y) !== 'grass') continue;
        const site = sites.get(y * terrain.width + x) ?? { x, y, worth: 0 };
        site.worth += dx * dx + dy * dy <= 5 ? 1 : 0.1;
        sites.set(y * terrain.width + x, site);
      }
    }
  }
  return [...sites.values()].sort((one, other) => other.worth - one.worth).map(({ x, y }) => ({ x, y }));
});

/** A rough measure of the harm that a tower does in a tick, with what its range and effects add. */
function power({ damage, delay, range, effects: { splash = 0, pierce = 0, slow = 0 } }: TowerLevel): number {
  const crowd = 1 + splash / 40 + pierce / 8;
  return ((max(damage - 1, damage / 5) * crowd + slow / 4) / delay) * min(range / (CELL_SIZE * 2.5), 1.4);
}

/** What more power is worth against the air and on the ground: much, where the next waves would find it short. */
function needs(
  w: TowerDefenseView,
  { map, content, catalogue }: Board,
): Record<TowerType['targets'], number> {
  const threat = { air: 0, ground: 0 };
  for (const { type, count } of map.waves.slice(max(0, w.state.wave - 1), w.state.wave + 2).flat()) {
    const { flying, health } = content.enemies[type](w.state.wave + 1);
    threat[flying ? 'air' : 'ground'] += count * health;
  }
  const defence = { air: 0.1, ground: 0.1 };
  for (const { model, rank } of w.towers) {
    const type = catalogue[model];
    if (type.targets !== 'ground') defence.air += power(statsAt(type, rank));
    if (type.targets !== 'air') defence.ground += power(statsAt(type, rank));
  }
  const air = (threat.air * 2.5) / defence.air;
  const ground = threat.ground / defence.ground;
  return { air, ground, all: max(air, ground) + min(air, ground) / 4 };
}

/** The purchase that adds the most for its price, give or take some chance. */
function plan(w: TowerDefenseView, random: Random): Plan | undefined {
  const board = boardOf(w);
  const need = needs(w, board);
  let best: Plan | undefined;
  let bestValue = 0;
  const consider = (command: TowerDefenseCommand, type: TowerType, gain: number, price: number): void => {
    const patience = price > w.state.money ? (w.enemies.count === 0 ? 0.4 : 0.8) : 1;
    const value = (gain * need[type.targets] * patience * random.range(0.7, 1.3)) / (price + 1);
    if (value > bestValue) [best, bestValue] = [{ command, price }, value];
  };
  const owned = board.catalogue.map(() => 0);
  for (const tower of w.towers) {
    owned[tower.model]++;
    const type = board.catalogue[tower.model];
    const next = nextLevel(w, tower);
    if (next)
      consider(
        { type: 'upgrade', ...cellOf(tower) },
        type,
        power(next) - power(statsAt(type, tower.rank)),
        next.price,
      );
  }
  const free = bestSites(board)
    .slice(0, w.towers.count + 3)
    .filter((site) => !whyNotBuild(w, site));
  if (free.length === 0) return best;
  board.catalogue.forEach((type, model) => {
    const variety = 1.4 / (1 + owned[model] / 4);
    consider(
      { type: 'build', tower: type.name, ...random.pick(free) },
      type,
      power(type) * variety,
      type.price,
    );
  });
  return best;
}

/** Picks a map, saves up for one purchase at a time, and calls a wave early when the road is clear. */
export function bot(random: Random): (w: TowerDefenseView) => Input<TowerDefenseSchema> | undefined {
  let intent: Plan | undefined;
  let plannedInWave = -1;
  const decide = (w: TowerDefenseView): TowerDefenseCommand | undefined => {
    const { state } = w;
    if (state.screen === 'menu') return { type: 'start', map: random.int(0, w.config.maps.length - 1) };
    if (isSuspended(w)) return { type: 'closeMenu' };
    if (!inBattle(w)) return undefined;
    if (w.paused) return { type: 'setPaused', paused: false };
    if (!intent || plannedInWave !== state.wave) intent = plan(w, random);
    plannedInWave = state.wave;
    if (intent && intent.price <= state.money) {
      const { command } = intent;
      intent = undefined;
      return command;
    }
    const clear = w.enemies.count === 0 && w.squads.count === 0;
    return clear && state.wave < boardOf(w).map.waves.length ? { type: 'callWave' } : undefined;
  };
  return (w) => {
    const command = w.tick % THINK_TICKS === THINK_TICKS - 1 && decide(w);
    return command ? { commands: [command] } : undefined;
  };
}
