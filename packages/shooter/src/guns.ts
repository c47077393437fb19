import { cos, PI, sin, type Point } from '@tickwork/core';
import type { Gun } from './config';

/** The heading of a bullet that flies up the screen. Headings are radians clockwise from there. */
export const UP = 0;
/** The heading of a bullet that flies down the screen. */
export const DOWN = PI;

type Bullet<Look> = Point & { vx: number; vy: number; angle: number; look: Look };

/** One shot of a gun. */
interface Volley<Look> extends Point {
  readonly heading: number;
  readonly speed: number;
  readonly look: Look;
}

/** Makes a gun's bullets, fanned out evenly about the heading. */
export function fire<const Look>(
  gun: Gun,
  volley: Volley<Look>,
  spawn: (bullet: Bullet<Look>) => void,
): void {
  const { x, y, heading, speed, look } = volley;
  for (let bullet = 0; bullet < gun.bullets; bullet++) {
    const angle = heading + (bullet - (gun.bullets - 1) / 2) * gun.spread;
    spawn({ x, y, vx: sin(angle) * speed, vy: -cos(angle) * speed, angle, look });
  }
}
