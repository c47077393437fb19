import { angleTo, hypot } from '@tickwork/core';
import { moveCircle } from '@tickwork/kit';
import { mind } from './behaviours';
import { animateShip, isMoving } from './feedback';
import type { Hero, Ship, SpacewarWorld } from './schema';
import { centreOf, terrainIn } from './terrain';

/** Weaker than an engine, so that two ships in a narrow pass squeeze by and never block each other. */
const JOSTLE = 0.09;
const LOOKS = {
  hunter: { idle: 'hunterIdle', moving: 'hunterMoving', shooting: 'hunterShooting' },
  patroller: { idle: 'patrollerIdle', moving: 'patrollerMoving', shooting: 'patrollerShooting' },
  sentry: { idle: 'sentryIdle', moving: 'sentryMoving', shooting: 'sentryShooting' },
} as const;

/** Each enemy warps in at its spawn, and sets out for one of its waypoints, chosen at random. */
export function spawnEnemies(w: SpacewarWorld): void {
  const { level, routes, base } = terrainIn(w);
  level.enemies.forEach(({ behaviour, spawn }, slot) => {
    const place = centreOf(spawn);
    w.enemies.spawn({
      ...place,
      angle: angleTo(place, base),
      look: LOOKS[behaviour].idle,
      behaviour,
      slot,
      health: w.config[behaviour].health,
      waypoint: w.random.int(0, routes[slot].length - 1),
      spin: w.random.pick([-1, 1]),
    });
  });
}

function jostle(first: Ship, second: Ship): void {
  const dx = second.x - first.x;
  const dy = second.y - first.y;
  const push = JOSTLE / (hypot(dx, dy) || 1);
  first.vx -= dx * push;
  first.vy -= dy * push;
  second.vx += dx * push;
  second.vy += dy * push;
}

export function updateEnemies(w: SpacewarWorld, hero: Hero): void {
  const { rock } = terrainIn(w);
  const now = { w, hero };
  for (const enemy of w.enemies) {
    mind.update(enemy, now);
    moveCircle(rock, enemy);
    animateShip(w, enemy, LOOKS[enemy.behaviour], isMoving(enemy));
  }
  w.collide(w.ships, w.ships, jostle);
}
