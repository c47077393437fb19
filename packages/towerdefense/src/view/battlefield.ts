import { angleTo, cos, max, min, round, sin, TAU, wrap, type Point } from '@tickwork/core';
import { pointAlong } from '@tickwork/kit';
import type { Art } from '../art';
import { GOLD, INK } from '../art/palette';
import { DIRECTIONS, isBuiltIn, styleOf, TOWER_COLORS, turretHeight } from '../art/towers';
import { TRACE_TICKS } from '../battle';
import type { Board } from '../board';
import { PIERCE_LENGTH } from '../effects';
import type { TowerDefenseView } from '../schema';
import { statsAt } from '../tower-builder';
import { shout, type Pen } from './widgets';

/** What the parts of the view draw from. */
export interface Stage {
  readonly w: TowerDefenseView;
  readonly draw: Pen;
  readonly board: Board;
  readonly art: Art;
}

const MOST_ARROWS = 120;
const RECOIL_TICKS = 7;

/** Starts a look this many ticks ago. Effects go by `w.tick`, so that they also play during a pause. */
function aged({ time }: TowerDefenseView, age: number): { playedAt: number } {
  return { playedAt: time - age };
}

export function drawTower(
  { w, draw, art, board }: Stage,
  model: number,
  { x, y }: Point,
  { rank = 1, angle = -0.6, recoil = 0, scale = 1, opacity = 1 } = {},
): void {
  const type = board.catalogue[model];
  const style = styleOf(type, model);
  const level = min(rank, 3);
  const supplied = Object.hasOwn(art, type.image) && !isBuiltIn(type.image);
  const turns = style !== 'frost' && !supplied;
  const [dx, dy] = turns ? [cos(angle), sin(angle)] : [0, 0];
  draw.picture(supplied ? type.image : `${style}${level}`, x - dx * recoil, y - dy * recoil, {
    scale,
    opacity,
    ...(turns && aged(w, round(wrap(angle / TAU, 1) * DIRECTIONS))),
    ...(!isBuiltIn(type.image) && { prefer: type.image }),
  });
  if (recoil > 0.6 && turns)
    draw.picture('muzzle', x + dx * 16, y - turretHeight(level) + dy * 16, { scale: recoil, angle });
}

function drawTowers(stage: Stage): void {
  const { w, draw } = stage;
  for (const tower of [...w.towers].sort((one, other) => one.y - other.y)) {
    const quarry = w.enemies.get(tower.quarry);
    const age = w.tick - tower.changedAt;
    drawTower(
      stage,
      tower.model,
      { x: tower.x, y: tower.y - (age < 8 ? 8 - age : 0) },
      {
        rank: tower.rank,
        angle: quarry ? angleTo(tower, quarry) : tower.angle,
        recoil: max(0, 1 - (w.tick - tower.firedAt) / RECOIL_TICKS),
      },
    );
    if (age < TRACE_TICKS) draw.picture(tower.rank > 1 ? 'cheer' : 'puff', tower.x, tower.y, aged(w, age));
  }
}

function drawEnemies({ w, draw, board }: Stage): void {
  // The ground from the back to the front, and then the air.
  const enemies = Array.from(w.enemies, (enemy) => ({
    enemy,
    traits: board.content.enemies[enemy.breed](enemy.wave),
  })).sort(
    (one, other) => +one.enemy.flying - +other.enemy.flying || round(one.enemy.y) - round(other.enemy.y),
  );
  for (const { enemy, traits } of enemies) {
    const { id, x, y } = enemy;
    const { look, size = 20 } = traits;
    if (enemy.slowPercent > 0) draw.picture('chill', x, y + size * 0.35, { follow: id, scale: size / 20 });
    const flinch = max(0, 1 - (w.tick - enemy.hurtAt) / 6);
    draw.picture(look, x, y, { follow: id, playedAt: -id * 7, scale: 1 + flinch * 0.12 });
  }
  for (const { enemy, traits } of enemies) {
    const { id, x, y, health, maxHealth, hurtAt, flying } = enemy;
    const { size = 20 } = traits;
    if (health >= maxHealth) continue;
    const age = w.tick - hurtAt;
    const middle = y - (flying ? 7 : 2);
    if (age < 8)
      draw.picture('spark', x + ((hurtAt * 5) % 9) - 4, middle, {
        ...aged(w, age),
        follow: id,
        angle: hurtAt,
      });
    const value = health / maxHealth;
    const fill = age < 3 ? '#fff' : value > 0.5 ? '#8df06b' : value > 0.25 ? GOLD : '#ff5d6c';
    const bar = { x, y: middle - size * 0.75, follow: id };
    draw.rect(bar.x, bar.y, size + 1.6, 4.2, { fill: INK, radius: 2, follow: id });
    draw.bar({ ...bar, width: size, height: 2.6, value, fill, track: '#6a5d94', radius: 1.3 });
  }
}

function drawShots({ w, draw, board }: Stage): void {
  for (const { x, y, vx, vy, model } of w.shots) {
    const angle = angleTo({ x: 0, y: 0 }, { x: vx, y: vy });
    draw.picture(`${styleOf(board.catalogue[model], model)}Shot`, x, y - 4, { angle, vx, vy });
  }
}

function drawTraces({ w, draw, board }: Stage): void {
  for (const { happening, happenedAt, x, y, model, rank, angle, amount, breed, wave } of w.traces) {
    const age = w.tick - happenedAt;
    if (age >= TRACE_TICKS) continue;
    if (happening === 'hit') {
      const type = board.catalogue[model];
      const { splash = 0, slow = 0, pierce = 0 } = statsAt(type, rank).effects;
      const scale = min(max(splash, 12), 160) / 33;
      if (splash > 0 || slow > 0)
        draw.picture(slow > 0 ? 'flurry' : 'blast', x, y, { ...aged(w, age), scale });
      if (pierce === 0 || age >= 12) continue;
      const beam = [x, y - 4, x + cos(angle) * PIERCE_LENGTH, y - 4 + sin(angle) * PIERCE_LENGTH];
      const fade = 1 - age / 12;
      draw.path(beam, {
        open: true,
        stroke: TOWER_COLORS[styleOf(type, model)][1],
        lineWidth: 6 * fade,
        opacity: 0.7,
      });
      draw.path(beam, { open: true, stroke: '#fff', lineWidth: 2 * fade });
      continue;
    }
    const { look, size = 20 } = board.content.enemies[breed](wave);
    if (happening === 'kill' && age < 8) draw.picture(look, x, y, { scale: 1 - age / 8, angle: age / 5 });
    draw.picture('puff', x, y - 2, { ...aged(w, age), scale: size / 22 });
    const opacity = min(1, (TRACE_TICKS - age) / 12);
    if (amount > 0) shout(draw, `+${amount}`, x, y - 8 - age * 0.4, 12, { fill: GOLD, opacity });
  }
}

/** Where enemies come from, where they are going, and, while the road is empty, the way between. */
export function drawRoute({ w, draw, board: { route } }: Stage): void {
  if (w.state.phase === 'playing' && w.enemies.count === 0) {
    const apart = max(32, route.length / MOST_ARROWS);
    for (let along = (w.tick * 0.4) % apart; along < route.length; along += apart) {
      const { x, y, angle } = pointAlong(route, along);
      draw.picture('arrow', x, y, { angle, opacity: 0.65 });
    }
  }
  const [start, finish] = [route.points[0], route.points[route.points.length - 1]];
  const hurt = max(0, 1 - (w.tick - w.state.leakAt) / 20);
  draw.picture('portal', start.x, start.y - 1);
  draw.picture('castle', finish.x + sin(w.tick * 1.7) * hurt * 2, finish.y - 3);
  if (hurt > 0)
    draw.picture('blast', finish.x, finish.y, { ...aged(w, w.tick - w.state.leakAt), scale: 0.7 });
}

export function drawBattle(stage: Stage): void {
  // They have no looks of their own, but pictures follow them and an inspector picks them.
  stage.draw.sprites(stage.w.towers);
  stage.draw.sprites(stage.w.enemies);
  drawTowers(stage);
  drawEnemies(stage);
  drawShots(stage);
  drawTraces(stage);
}
