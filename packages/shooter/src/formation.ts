import { clamp, cos, lerp, sin, TAU } from '@tickwork/core';
import type { Level } from './config';
import { FIELD } from './field';
import type { Ship } from './player';
import type { ShooterWorld } from './schema';

/** How far a diver swings to the side, so that it goes down one way and comes back another. */
const LOOP_WIDTH = 70;

/** Sways the formation from side to side, and carries divers around their loops. */
export function moveEnemies(w: ShooterWorld, level: Level): void {
  if (level.sway === 0 && level.diveEveryTicks === 0) return;
  const { time } = w;
  const diveTicks = w.config.dive.ticks;
  const offset = level.sway * sin((TAU * (time - w.state.startedAt)) / level.swayTicks);
  for (const enemy of w.enemies) {
    let x = enemy.homeX + offset;
    if (enemy.divedAt !== 0) {
      const flown = time - enemy.divedAt;
      const turn = (TAU * flown) / diveTicks;
      const depth = flown < diveTicks ? (1 - cos(turn)) / 2 : 0;
      const y = lerp(enemy.homeY, enemy.diveY, depth);
      x = lerp(x, enemy.diveX, depth) + LOOP_WIDTH * sin(turn) * depth;
      enemy.vy = y - enemy.y;
      enemy.y = y;
      if (flown >= diveTicks) enemy.divedAt = enemy.vy = 0;
    }
    x = clamp(x, FIELD.left, FIELD.right);
    enemy.vx = x - enemy.x;
    enemy.x = x;
  }
}

/** Sends an enemy, picked at random, at the place where the nearest ship is now. One that is already out flies on. */
export function startDive(w: ShooterWorld): void {
  let toSkip = w.random.int(0, w.enemies.count - 1);
  for (const enemy of w.enemies) {
    if (toSkip-- > 0) continue;
    const ship = w.player.nearest(enemy);
    if (!ship || enemy.divedAt !== 0) return;
    enemy.divedAt = w.time;
    enemy.diveX = ship.x;
    enemy.diveY = ship.y;
    return w.emit('enemyDived', { id: enemy.id });
  }
}

/** Whether a diver flies into the ship. Its corners are empty, so it rams as a circle. */
export function isRammed(w: ShooterWorld, ship: Ship, level: Level): boolean {
  if (level.diveEveryTicks === 0) return false;
  // All of a level's enemies are of one size.
  const reach = ((w.enemies.first()?.width ?? 0) + ship.width) / 2;
  return w.enemies.nearest(ship, reach, ({ divedAt }) => divedAt !== 0) !== undefined;
}
