import { hypot } from '@tickwork/core';
import { castRay } from '@tickwork/kit';
import { isOnScreen } from './camera';
import { hitEnemy, hitHero } from './damage';
import type { SpacewarWorld } from './schema';
import { terrainIn } from './terrain';

/** How far a shot flies. */
export const SHOT_RANGE = 560;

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
    w.emit('shotSpent', shot);
    if (shot.blocked && isOnScreen(w, shot)) w.emit('rockHit');
  }
}
