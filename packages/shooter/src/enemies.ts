import { atan2, clamp, min, type Sprite } from '@tickwork/core';
import { LOOKS } from './art';
import { ENEMY_TYPES } from './config';
import { FIELD } from './field';
import { DOWN, fire } from './guns';
import { dropPresent } from './presents';
import type { ShooterSchema, ShooterWorld } from './schema';

/** An enemy's sprite. */
export type Enemy = Sprite<ShooterSchema, 'enemies'>;

/** The size of the body that enemies' looks are drawn around. */
const DRAWN_SIZE = 38;
/** How far each enemy's animation is ahead of its neighbour's, so that a wave runs through the formation. */
const RIPPLE_TICKS = 7;

/** Spreads a grid evenly over the field, and gives each enemy its shooting entry. Enemies shrink to fit a cell. */
export function spawnEnemies(w: ShooterWorld, rows: readonly string[]): void {
  const cellWidth = (FIELD.right - FIELD.left) / rows[0].length;
  const cellHeight = (FIELD.bottom - FIELD.top) / rows.length;
  const size = min(w.config.enemySize, cellWidth * 0.9, cellHeight * 0.9);
  const body = { width: size, height: size, scale: size / DRAWN_SIZE };
  rows.forEach((cells, row) => {
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] === '.') continue;
      const type = Number(cells[column]);
      const x = FIELD.left + (column + 0.5) * cellWidth;
      const y = FIELD.top + (row + 0.5) * cellHeight;
      const enemy = w.enemies.spawn({ x, y, homeX: x, homeY: y, type, look: LOOKS.enemy[type], ...body });
      enemy.playedAt = -RIPPLE_TICKS * (row + column);
      const { reloadTicks } = w.config.enemies[ENEMY_TYPES[type]];
      // Each starts at a moment of its own, or a whole row would fire as one wall.
      const firstAfter = w.config.pace.graceTicks + w.random.int(1, reloadTicks);
      w.timers.every(reloadTicks, 'enemyShoot', enemy, { firstAfter });
    }
  });
}

/** What an enemy's entry in the event dictionary does: it fires at the nearest ship. A diver holds its fire. */
export function enemyShoot(w: ShooterWorld, enemy: Enemy): void {
  const ship = w.player.nearest(enemy);
  if (!ship || enemy.divedAt !== 0) return;
  const { x, y, type } = enemy;
  const gun = w.config.enemies[ENEMY_TYPES[type]];
  const heading = DOWN + clamp(atan2(x - ship.x, ship.y - y), -gun.aim, gun.aim);
  const muzzle = y + enemy.height / 2;
  const volley = { x, y: muzzle, heading, speed: gun.bulletSpeed, look: LOOKS.enemyShot[type] };
  fire(gun, volley, (bullet) => w.enemyBullets.spawn(bullet));
  w.emit('enemyShot', { type });
}

/** Each of the players' bullets kills the first enemy in its way, which scores, explodes and rolls a present. */
export function shootDownEnemies(w: ShooterWorld): void {
  w.collide(w.enemies, w.playerBullets, (enemy, bullet) => {
    const { id, type, x, y, scale } = enemy;
    const factor = enemy.divedAt === 0 ? 1 : w.config.dive.pointsFactor;
    const points = w.config.enemies[ENEMY_TYPES[type]].points * factor;
    bullet.kill();
    enemy.kill();
    w.state.score += points;
    w.state.kills[bullet.seat]++;
    explode(w, { x, y, scale, look: LOOKS.explosion[type] });
    const roll = w.random.int(0, w.config.presents.highestRoll);
    dropPresent(w, enemy, roll);
    w.emit('enemyKilled', { id, type, x, y, points, roll });
  });
}

/** Plays an explosion once. It touches nothing. */
export function explode(w: ShooterWorld, fields: Parameters<ShooterWorld['animations']['spawn']>[0]): void {
  w.animations.spawn({ ...fields, playedAt: w.time, ticksLeft: w.config.pace.explosionTicks });
}
