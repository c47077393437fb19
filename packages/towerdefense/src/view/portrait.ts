import { max, min, type Point } from '@tickwork/core';
import { CREAM } from '../art/palette';
import type { EnemyInfo } from '../queries';
import type { ViewContext } from './context';
import { SKY, write } from './widgets';

/** An enemy over its name. The disc is pale, so that a dark one shows, and the colour of the sky if it flies. */
export function drawPortrait(
  { w, draw }: ViewContext,
  enemy: EnemyInfo,
  { x, y }: Point,
  radius: number,
  maxWidth: number,
): void {
  const { name, look, flying } = enemy;
  const [fill, size] = [flying ? SKY : CREAM, min(20, max(16, radius * 0.6))];
  draw.circle(x, y, radius, { fill });
  draw.picture(look, x, y + radius * (flying ? 0.35 : 0.15), {
    scale: (radius * 2.3) / max(w.game.art![look].width * 0.9, 34),
  });
  write(draw, name, x, y + radius + size * 0.65, size, { fill, maxWidth });
}
