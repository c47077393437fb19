import { angleTo, atan2, hypot, type Neighbours } from '@tickwork/core';
import type { Board } from './board';
import type { Hit } from './tower-effects';
import type { EnemyController } from './enemy-controller';
import type { Enemy, Shot, TowerDefenseWorld } from './schema';
import { canHurt, pickTarget } from './targeting';
import { statsAt } from './tower-builder';

/** A loaded tower with nobody in range looks again this often. */
const LOOKOUT_TICKS = 6;
/** A shot whose target has died hits another enemy that stands this close to where it lands. */
const STAND_IN_RADIUS = 14;

/** What towers and shots act on in one tick. */
export interface Field {
  readonly w: TowerDefenseWorld;
  readonly board: Board;
  readonly enemies: EnemyController;
  readonly search: Neighbours<Enemy>;
}

export function fireTowers({ w, board, search }: Field): void {
  if (w.enemies.count === 0) return;
  const { clock } = w.state;
  for (const tower of w.towers) {
    if (tower.readyAt > clock) continue;
    const { x, y, model, rank } = tower;
    const type = board.catalogue[model];
    const target = pickTarget(search, { x, y }, tower.reach, type.targets, tower.aim);
    tower.quarry = target?.id ?? 0;
    tower.readyAt = clock + (target ? statsAt(type, rank).delay : LOOKOUT_TICKS);
    if (!target) continue;
    tower.angle = angleTo({ x, y }, target);
    tower.firedAt = w.tick;
    w.shots.spawn({ x, y, model, rank, quarry: target.id, toX: target.x, toY: target.y });
    w.emit('fired', { tower: type.name });
  }
}

function land({ w, board, enemies, search }: Field, shot: Shot, quarry: Enemy | undefined): void {
  const { model, rank, vx, vy } = shot;
  const type = board.catalogue[model];
  const { damage, effects, speed } = statsAt(type, rank);
  const point = { x: shot.toX, y: shot.toY };

  const target = quarry ?? pickTarget(search, point, STAND_IN_RADIUS, type.targets, 'nearest');
  const hit: Hit = {
    world: w,
    point,
    direction: { x: vx / speed, y: vy / speed },
    damage,
    victims: target ? [target] : [],
    othersNear(centre, radius) {
      const taken = new Set(hit.victims.map(({ id }) => id));
      return search
        .within(centre, radius)
        .filter((enemy) => canHurt(type.targets, enemy) && !taken.has(enemy.id));
    },
    slow: (enemy, percent, ticks) => enemies.slow(enemy, percent, ticks),
    pushBack: (enemy, distance) => enemies.pushBack(enemy, distance),
  };
  for (const name in board.content.effects) {
    if (effects[name] > 0) board.content.effects[name](hit, effects[name]);
  }
  const { splash = 0, slow = 0, pierce = 0 } = effects;
  if (splash + slow + pierce > 0)
    w.emit('shotLanded', { at: point, angle: atan2(vy, vx), splash, slow, pierce });
  if (splash > 0) w.emit('exploded');
  for (const victim of hit.victims) enemies.hurt(victim, hit.damage);
  shot.kill();
}

/** Shots follow their targets. One whose target has died flies on to where that was, and lands there. */
export function flyShots(field: Field): void {
  const { w, board } = field;
  for (const shot of w.shots) {
    const quarry = w.enemies.get(shot.quarry);
    if (quarry) {
      shot.toX = quarry.x;
      shot.toY = quarry.y;
    }
    const { speed } = statsAt(board.catalogue[shot.model], shot.rank);
    const dx = shot.toX - shot.x;
    const dy = shot.toY - shot.y;
    const away = hypot(dx, dy);
    if (away > 0) {
      shot.vx = (dx / away) * speed;
      shot.vy = (dy / away) * speed;
    }
    if (away <= speed) land(field, shot, quarry);
  }
  w.shots.move();
}
