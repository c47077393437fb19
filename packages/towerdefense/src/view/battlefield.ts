import { angleTo, cos, max, min, round, sin, TAU, wrap, type Point } from '@tickwork/core';
import { pointAlong } from '@tickwork/kit';
import { GOLD, INK } from '../art/palette';
import { DIRECTIONS, isBuiltIn, styleOf, turretHeight } from '../art/towers';
import { inBattle } from '../battle';
import { RESTING_ANGLE } from '../construction';
import { USUAL_SIZE } from '../enemy-types';
import type { ViewContext } from './context';

const MOST_ARROWS = 120;
const RECOIL_TICKS = 7;

export function drawTower(
  { w, draw, board }: ViewContext,
  model: number,
  { x, y }: Point,
  { rank = 1, angle = RESTING_ANGLE, recoil = 0, scale = 1, opacity = 1 } = {},
): void {
  const type = board.catalogue[model];
  const style = styleOf(type, model);
  const level = min(rank, 3);
  const supplied = Object.hasOwn(w.game.art!, type.image) && !isBuiltIn(type.image);
  const turns = style !== 'frost' && !supplied;
  const [dx, dy] = turns ? [cos(angle), sin(angle)] : [0, 0];
  draw.picture(supplied ? type.image : `${style}${level}`, x - dx * recoil, y - dy * recoil, {
    scale,
    opacity,
    // A turret's frames are its directions.
    ...(turns && { playedAt: w.time - round(wrap(angle / TAU, 1) * DIRECTIONS) }),
    ...(!isBuiltIn(type.image) && { prefer: type.image }),
  });
  if (recoil > 0.6 && turns)
    draw.picture('muzzle', x + dx * 16, y - turretHeight(level) + dy * 16, { scale: recoil, angle });
}

function drawTowers(context: ViewContext): void {
  const { w } = context;
  for (const tower of [...w.towers].sort((one, other) => one.y - other.y)) {
    const quarry = w.enemies.get(tower.quarry);
    drawTower(context, tower.model, tower, {
      rank: tower.rank,
      angle: quarry ? angleTo(tower, quarry) : tower.angle,
      recoil: max(0, 1 - (w.tick - tower.firedAt) / RECOIL_TICKS),
    });
  }
}

function drawEnemies({ w, draw, board }: ViewContext): void {
  // The ground from the back to the front, and then the air.
  const enemies = Array.from(w.enemies, (enemy) => ({
    enemy,
    traits: board.content.enemies[enemy.breed](enemy.wave),
  })).sort(
    (one, other) => +one.enemy.flying - +other.enemy.flying || round(one.enemy.y) - round(other.enemy.y),
  );
  for (const { enemy, traits } of enemies) {
    const { id, x, y } = enemy;
    const { look, size = USUAL_SIZE } = traits;
    if (enemy.slowPercent > 0)
      draw.picture('chill', x, y + size * 0.35, { follow: id, scale: size / USUAL_SIZE });
    draw.picture(look, x, y, { partOf: id, playedAt: -id * 7 });
  }
  for (const { enemy, traits } of enemies) {
    const { id, x, y, health, maxHealth, flying } = enemy;
    const { size = USUAL_SIZE } = traits;
    if (health >= maxHealth) continue;
    const value = health / maxHealth;
    const fill = value > 0.5 ? '#8df06b' : value > 0.25 ? GOLD : '#ff5d6c';
    const bar = { x, y: y - (flying ? 7 : 2) - size * 0.75, follow: id };
    draw.rect(bar.x, bar.y, size + 1.6, 4.2, { fill: INK, radius: 2, follow: id });
    draw.bar({ ...bar, width: size, height: 2.6, value, fill, track: '#6a5d94', radius: 1.3 });
  }
}

function drawShots({ w, draw, board }: ViewContext): void {
  for (const { x, y, vx, vy, model } of w.shots) {
    const angle = angleTo({ x: 0, y: 0 }, { x: vx, y: vy });
    draw.picture(`${styleOf(board.catalogue[model], model)}Shot`, x, y - 4, { angle, vx, vy });
  }
}

/** Where enemies come from, where they are going, and, while the road is empty, the way between. */
export function drawRoute({ w, draw, board: { route } }: ViewContext): void {
  if (inBattle(w) && w.enemies.count === 0) {
    const apart = max(32, route.length / MOST_ARROWS);
    for (let along = (w.tick * 0.4) % apart; along < route.length; along += apart) {
      const { x, y, angle } = pointAlong(route, along);
      draw.picture('arrow', x, y, { angle, opacity: 0.65 });
    }
  }
  const [start, finish] = [route.points[0], route.points[route.points.length - 1]];
  draw.picture('portal', start.x, start.y - 1);
  draw.picture('castle', finish.x, finish.y - 3);
}

export function drawBattle(context: ViewContext): void {
  // They have no looks of their own, but pictures follow them and an inspector picks them.
  context.draw.sprites(context.w.towers);
  context.draw.sprites(context.w.enemies);
  drawTowers(context);
  drawEnemies(context);
  drawShots(context);
  context.draw.effects();
}
