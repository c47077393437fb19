import { cos, max, PI, sin, type Sprite } from '@tickwork/core';
import { isUnaware, provoke } from './behaviours';
import { announce } from './feedback';
import type { Enemy, Hero, Ship, SpacewarSchema, SpacewarWorld } from './schema';

type Shot = Sprite<SpacewarSchema, 'shots'>;

const KNOCKBACK = 2.2;
/** How long the hero's wreck burns before the defeat scene. */
const WRECK_TICKS = 100;
const POINTS = { sentry: 100, patroller: 200, hunter: 300 };
const AMBUSH_POINTS = 50;

function strike(w: SpacewarWorld, ship: Ship, shot: Shot, damage: number): void {
  ship.health = max(0, ship.health - damage);
  ship.vx += cos(shot.angle) * KNOCKBACK;
  ship.vy += sin(shot.angle) * KNOCKBACK;
  shot.kill();
  w.emit('shipStruck', { id: ship.id, from: shot.angle + PI });
}

export function hitHero(w: SpacewarWorld, hero: Hero, shot: Shot): void {
  if (hero.health === 0) return;
  strike(w, hero, shot, shot.damage);
  w.emit('heroHit', { health: hero.health });
  if (hero.health > 0) return;
  hero.play('heroDestroyed');
  w.timers.after(WRECK_TICKS, 'defeat');
  w.emit('heroDestroyed');
}

/** A shot does more to a hunter or a patroller that has not noticed the hero. */
export function hitEnemy(w: SpacewarWorld, enemy: Enemy, shot: Shot): void {
  const { id, behaviour, x, y, angle } = enemy;
  const ambush = isUnaware(enemy);
  strike(w, enemy, shot, ambush ? w.config.hero.ambushDamage : shot.damage);
  w.emit('enemyHit', { id, health: enemy.health, ambush });
  if (ambush) {
    w.state.score += AMBUSH_POINTS;
    announce(w, 'ambush');
  }
  if (enemy.health > 0) return provoke(w, enemy, w.heroes.first()!);
  enemy.kill();
  w.emit('wrecked', { x, y, angle, behaviour, points: POINTS[behaviour] });
  w.state.score += POINTS[behaviour];
  w.emit('enemyDestroyed', { id, behaviour });
  if (w.enemies.count > 0) return;
  announce(w, 'cleared');
  w.emit('levelCleared', { level: w.state.level });
}
