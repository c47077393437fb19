import { abs, atan2, cos, max, sin, type Point } from '@tickwork/core';
import { palette } from '../art/palette';
import { isOnScreen, toScreen } from '../camera';
import { HEIGHT, WIDTH } from '../config';
import { goalOf } from '../goal';
import type { HeroView, SpacewarDraw, SpacewarView } from '../schema';

/** Pointers run round a frame that is clear of the gauges along the top. */
const FRAME = { x: WIDTH / 2, y: HEIGHT / 2 + 22, halfWidth: WIDTH / 2 - 16, halfHeight: HEIGHT / 2 - 38 };
const CHEVRON = [-4, -9, 5, 0, -4, 9];

/** A thin chevron at the edge of the screen for each thing out of sight. It has no body, so it looks like no ship. */
export function drawPointers(w: SpacewarView, draw: SpacewarDraw, hero: HeroView): void {
  const point = (target: Point, color: string, urgent: boolean, label?: string): void => {
    if (isOnScreen(w, target, label ? 20 : 0)) return;
    const screen = toScreen(w, target);
    const [dx, dy] = [screen.x - FRAME.x, screen.y - FRAME.y];
    const beyond = max(abs(dx) / FRAME.halfWidth, abs(dy) / FRAME.halfHeight);
    const [x, y, angle] = [FRAME.x + dx / beyond, FRAME.y + dy / beyond, atan2(dy, dx)];
    const opacity = urgent ? 0.8 + sin(w.time / 6) * 0.2 : 0.7;
    draw.path(CHEVRON, { x, y, angle, open: true, stroke: color, lineWidth: urgent ? 5 : 3, opacity });
    if (label) draw.text(label, x - cos(angle) * 46, y - sin(angle) * 26, { size: 21, fill: color, opacity });
  };
  const goal = goalOf(w);
  if (goal.open) point(goal, palette.hero, true, goal.kind);
  for (const enemy of w.enemies) point(enemy, palette[enemy.behaviour], enemy.mode === 'chase');
  const crate = hero.ammo === 0 && w.pickups.nearest(hero, Infinity, ({ kind }) => kind === 'ammo');
  if (crate) point(crate, palette.ammo, true, 'ammo');
}
