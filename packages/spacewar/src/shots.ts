import { cos, hypot, min, sin, type LookName } from '@tickwork/core';
import { castRay } from '@tickwork/kit';
import { isOnScreen } from './camera';
import { MUZZLE } from './config';
import { hitEnemy, hitHero } from './damage';
import { leaveTrace } from './feedback';
import type { Ship, SpacewarSchema, SpacewarWorld } from './schema';
import { terrainIn } from './terrain';

/** How far a shot flies. */
export const SHOT_RANGE = 560;

interface Gun {
  readonly reloadTicks: number;
  readonly shotSpeed: number;
  readonly damage: number;
}

/** Sends a shot from a ship's muzzle the way that it faces, and starts its reload. */
export function fireShot(w: SpacewarWorld, ship: Ship, gun: Gun, look: LookName<SpacewarSchema>): void {
  const { x, y, angle } = ship;
  const dx = cos(angle);
  const dy = sin(angle);
  // A muzzle that pokes through a corner of rock must not shoot from its far side.
  const reach = MUZZLE * min(1, castRay(terrainIn(w).rock, ship, { x: x + dx * MUZZLE, y: y + dy * MUZZLE }));
  (ship.group === 'heroes' ? w.heroShots : w.enemyShots).spawn({
    x: x + dx * reach,
    y: y + dy * reach,
    vx: dx * gun.shotSpeed,
    vy: dy * gun.shotSpeed,
    angle,
    look,
    playedAt: w.time,
    damage: gun.damage,
  });
  ship.firedAt = w.time;
  ship.loadedAt = w.time + gun.reloadTicks;
}

/** A shot's move is cut short at rock first, so that it can still strike a ship in front of the rock, and none behind. */
export function moveShots(w: SpacewarWorld): void {
  if (w.shots.count === 0) return;
  const { rock } = terrainIn(w);
  for (const shot of w.shots) {
    const { x, y, vx, vy } = shot;
    const free = castRay(rock, shot, { x: x + vx, y: y + vy });
    shot.flown += hypot(vx, vy);
    if (free > 1) continue;
    shot.vx = vx * free;
    shot.vy = vy * free;
    shot.blocked = true;
  }
  w.shots.move();
  w.collide(w.heroShots, w.enemies, (shot, enemy) => hitEnemy(w, enemy, shot));
  w.collide(w.enemyShots, w.heroes, (shot, hero) => hitHero(w, hero, shot));
  for (const shot of w.shots) {
    if (!shot.blocked && shot.flown < SHOT_RANGE) continue;
    shot.kill();
    leaveTrace(w, shot.blocked ? 'rockHit' : 'fizzle', shot);
    if (shot.blocked && isOnScreen(w, shot)) w.emit('rockHit', {});
  }
}
