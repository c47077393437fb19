import { lookTicks, PI, sin, TAU, type Point } from '@tickwork/core';
import { art } from '../art';
import { faded, palette } from '../art/palette';
import { BASE_RADIUS, CAPTURE_TICKS, goalOf } from '../goal';
import { lockedTarget } from '../hero';
import type { ReadonlyHero, SpacewarDraw, SpacewarView } from '../schema';
import { terrainIn } from '../terrain';
import { drawStatus, drawThreat } from './awareness';
import { drawBackdrop } from './backdrop';
import { drawClouds, drawRock } from './landscape';

export function drawStation(
  w: SpacewarView,
  draw: SpacewarDraw,
  { x, y }: Point,
  owner: 'base' | 'captured',
  scale = 1,
): void {
  draw.picture(`${owner}Wheel`, x, y, { angle: w.time / 320, scale });
  draw.picture(`${owner}Core`, x, y, { scale });
}

function drawGoals(w: SpacewarView, draw: SpacewarDraw): void {
  const { base } = terrainIn(w);
  const { x, y, kind, open } = goalOf(w);
  drawStation(w, draw, base, 'base');
  // Only the last level's base can be taken, so no other drops its shield.
  if (!open || kind === 'gate')
    draw.picture('baseShield', base.x, base.y, {
      angle: -w.time / 500,
      opacity: 0.8 + sin(w.time / 20) * 0.2,
    });
  if (kind === 'gate') draw.picture(open ? 'gateOpen' : 'gateLocked', x, y);
  else if (open) {
    const part = w.state.captured / CAPTURE_TICKS;
    draw.circle(x, y, BASE_RADIUS, {
      fill: faded(palette.hero, 22),
      stroke: palette.hero,
      lineWidth: 2,
      dash: [14, 12],
      angle: w.time / 120,
    });
    if (part === 0) return;
    draw.picture('capturedCore', x, y, { opacity: part });
    draw.circle(x, y, BASE_RADIUS, {
      stroke: palette.hero,
      lineWidth: 9,
      from: -PI / 2,
      to: -PI / 2 + TAU * part,
    });
  }
}

/** The reload as an arc about the ship, and brackets on the enemy that the fire key would aim at. */
function drawGunsight(w: SpacewarView, draw: SpacewarDraw, hero: ReadonlyHero): void {
  const left = (hero.loadedAt - w.time) / w.config.hero.reloadTicks;
  if (left > 0) {
    const arc = { from: -PI / 2, to: -PI / 2 + TAU * left };
    draw.circle(hero.x, hero.y, 36, {
      stroke: faded(palette.hero, 110),
      lineWidth: 2.5,
      follow: hero.id,
      ...arc,
    });
  }
  const target = lockedTarget(w, hero);
  if (!target) return;
  const { id: follow, x, y } = target;
  const style = {
    x,
    y,
    follow,
    open: true,
    stroke: palette.hero,
    lineWidth: 2.5,
    opacity: left > 0 ? 0.45 : 1,
  };
  for (let corner = 0; corner < 4; corner++)
    draw.path([20, 31, 31, 31, 31, 20], { ...style, angle: (corner * PI) / 2 });
}

export function drawField(w: SpacewarView, draw: SpacewarDraw, hero: ReadonlyHero): void {
  const { cameraX: x, cameraY: y, stageAt } = w.state;
  drawBackdrop(draw, terrainIn(w).level.theme, { x, y });
  drawClouds(w, draw);
  drawGoals(w, draw);
  for (const enemy of w.enemies) drawThreat(w, draw, enemy);
  drawRock(w, draw);
  draw.sprites(w.pickups);
  draw.sprites(w.enemies);
  draw.sprites(w.heroes);
  draw.sprites(w.shots);
  if (w.time - stageAt < lookTicks(art.warp))
    for (const { id, x, y } of w.ships) draw.picture('warp', x, y, { playedAt: stageAt, follow: id });
  for (const enemy of w.enemies) drawStatus(w, draw, enemy);
  if (hero.health > 0) drawGunsight(w, draw, hero);
}
