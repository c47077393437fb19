import { abs, atan2, cos, max, sin, type Point } from '@tickwork/core';
import { palette } from '../art/palette';
import { toScreen } from '../camera';
import { goalOf } from '../goal';
import type { ReadonlyHero, SpacewarDraw, SpacewarView } from '../schema';
import { isInArea } from './area';

const CHEVRON = [-4, -9, 5, 0, -4, 9];

/**
 * A thin chevron at the edge of the screen for each thing out of sight. It has no body, so it looks like no ship.
 * They run round a frame that is clear of the gauges, which end at `top`.
 */
export function drawPointers(w: SpacewarView, draw: SpacewarDraw, hero: ReadonlyHero, top: number): void {
  const { visible, safeArea } = draw;
  const middle = { x: safeArea.x, y: (top + safeArea.bottom) / 2 };
  const [halfWidth, halfHeight] = [safeArea.width / 2 - 16, (safeArea.bottom - top) / 2 - 16];
  const size = draw.legible(21);
  const scale = size / 21;
  const chevron = CHEVRON.map((place) => place * scale);
  const point = (target: Point, color: string, urgent: boolean, label?: string): void => {
    const screen = toScreen(w, target);
    if (isInArea(visible, screen, label ? 20 : 0)) return;
    const [dx, dy] = [screen.x - middle.x, screen.y - middle.y];
    const beyond = max(abs(dx) / halfWidth, abs(dy) / halfHeight);
    const [x, y, angle] = [middle.x + dx / beyond, middle.y + dy / beyond, atan2(dy, dx)];
    const opacity = urgent ? 0.8 + sin(w.time / 6) * 0.2 : 0.7;
    draw.path(chevron, {
      x,
      y,
      angle,
      open: true,
      stroke: color,
      lineWidth: (urgent ? 5 : 3) * scale,
      opacity,
    });
    if (label)
      draw.text(label, x - cos(angle) * 46 * scale, y - sin(angle) * 26 * scale, {
        size,
        fill: color,
        opacity,
      });
  };
  const goal = goalOf(w);
  if (goal.open) point(goal, palette.hero, true, goal.kind);
  for (const enemy of w.enemies) point(enemy, palette[enemy.behaviour], enemy.mode === 'chase');
  const crate = hero.ammo === 0 && w.pickups.nearest(hero, Infinity, ({ kind }) => kind === 'ammo');
  if (crate) point(crate, palette.ammo, true, 'ammo');
}
