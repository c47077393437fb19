import { distance, max, type Point } from '@tickwork/core';
import { refuse } from './feedback';
import type { Hero, SpacewarView, SpacewarWorld } from './schema';
import { enterStage, startLevel } from './stages';
import { terrainIn } from './terrain';

const GATE_RADIUS = 48;
export const BASE_RADIUS = 100;
/** How long the hero has to hold the base. */
export const CAPTURE_TICKS = 150;
const LEVEL_POINTS = 500;
const POINTS_PER_HEALTH = 100;

/** What ends a level. */
export interface Goal extends Point {
  /** The base on the last level, and the gate on any other. */
  readonly kind: 'gate' | 'base';
  /** Whether every enemy is destroyed, which opens the gate or drops the base's shield. */
  readonly open: boolean;
}

/** The goal of the level in play. */
export function goalOf(w: SpacewarView): Goal {
  const { gate, base } = terrainIn(w);
  const exit = w.state.level < w.config.levels.length ? gate : null;
  const { x, y } = exit ?? base;
  return { x, y, kind: exit ? 'gate' : 'base', open: w.enemies.count === 0 };
}

export function reachGoal(w: SpacewarWorld, hero: Hero): void {
  const { state } = w;
  const goal = goalOf(w);
  const atGate = goal.kind === 'gate';
  if (distance(hero, goal) > (atGate ? GATE_RADIUS : BASE_RADIUS))
    state.captured = max(0, state.captured - 1);
  else if (!goal.open) refuse(w, atGate ? 'locked' : 'shielded');
  else if (atGate) {
    state.score += LEVEL_POINTS;
    startLevel(w, state.level + 1, hero.health, hero.ammo);
  } else if (++state.captured >= CAPTURE_TICKS) {
    state.score += LEVEL_POINTS + hero.health * POINTS_PER_HEALTH;
    enterStage(w, 'victory');
  }
}
