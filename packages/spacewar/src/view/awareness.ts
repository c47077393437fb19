import { min, pointFrom } from '@tickwork/core';
import { castRay, sketch, visionOutline } from '@tickwork/kit';
import { faded, palette } from '../art/palette';
import { MUZZLE } from '../config';
import type { ReadonlyEnemy, SpacewarDraw, SpacewarView } from '../schema';
import { SHOT_RANGE } from '../shots';
import { terrainIn } from '../terrain';
import { isWatching, sightOf } from '../vision';

const { radial, star } = sketch;

/** The colour of the cone, and the badge above the ship, in the modes that are not calm. */
const ALERTS: Partial<Record<ReadonlyEnemy['mode'], readonly [color: string, badge: string]>> = {
  alert: [palette.wary, '!'],
  search: [palette.wary, '?'],
  chase: [palette.danger, '!'],
  attack: [palette.danger, '!'],
};

function drawLineOfFire(w: SpacewarView, draw: SpacewarDraw, { id, x, y, angle }: ReadonlyEnemy): void {
  const end = pointFrom({ x, y }, angle, SHOT_RANGE);
  const length = SHOT_RANGE * min(1, castRay(terrainIn(w).rock, { x, y }, end));
  const stroke = radial([0, 0, SHOT_RANGE], faded(palette.sentry, 190), faded(palette.sentry, 20));
  draw.path([min(MUZZLE, length), 0, length, 0], {
    x,
    y,
    angle,
    follow: id,
    open: true,
    stroke,
    lineWidth: 2,
    dash: [10, 9],
  });
}

/** Exactly what an enemy sees or, for a sentry, where it shoots. */
export function drawThreat(w: SpacewarView, draw: SpacewarDraw, enemy: ReadonlyEnemy): void {
  if (enemy.mode === 'march') drawLineOfFire(w, draw, enemy);
  if (!isWatching(enemy)) return;
  const sight = sightOf(w, enemy);
  const color = ALERTS[enemy.mode]?.[0] ?? palette.calm;
  draw.path(visionOutline(enemy, sight, sight.blockedBy, 64), {
    x: enemy.x,
    y: enemy.y,
    follow: enemy.id,
    fill: radial([0, 0, sight.radius], faded(color, 84), faded(color, 34), faded(color, 22)),
    stroke: faded(color, 70),
    lineWidth: 1.5,
  });
}

/** An enemy's health, and its alert state by shape as well as by colour. */
export function drawStatus(w: SpacewarView, draw: SpacewarDraw, enemy: ReadonlyEnemy): void {
  const { id: follow, x, y, behaviour, health, mode } = enemy;
  const value = health / w.config[behaviour].health;
  draw.bar({
    x,
    y: y - 38,
    width: 42,
    height: 6,
    radius: 3,
    value,
    fill: palette[behaviour],
    track: '#2a3560c0',
    follow,
  });
  const alert = ALERTS[mode];
  if (!alert) return;
  const [fill, badge] = alert;
  const letter = draw.legible(23);
  const size = letter * (15 / 23) + 8 / (1 + enemy.modeTicks / 3);
  const style = { fill, stroke: palette.ink, lineWidth: 2, follow };
  if (fill === palette.danger) draw.path(star(8, size + 4, size - 3), { x, y: y - 62, ...style });
  else draw.circle(x, y - 62, size - 1, style);
  draw.text(badge, x, y - 61, { size: letter, bold: true, fill: palette.ink, follow });
}
