import { PI, sin, TAU } from '@tickwork/core';
import type { PetDraw, PetLook } from './theme';

/** Calls `drawOne` for each of a few things that rise in turn, with how far along it is and how visible. */
export function stream(
  time: number,
  count: number,
  periodTicks: number,
  drawOne: (progress: number, opacity: number, index: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const progress = (time / periodTicks + index / count) % 1;
    drawOne(progress, 1.6 * sin(progress * PI), index);
  }
}

/** Small looks that float up on both sides of a point. */
export function rising(
  draw: PetDraw,
  look: PetLook,
  time: number,
  x: number,
  y: number,
  count: number,
): void {
  stream(time, count, 44, (progress, opacity, index) => {
    const across = (index % 2 ? 1 : -1) * (66 + ((index * 17) % 36)) + 7 * sin(progress * TAU + index);
    draw.picture(look, x + across, y - 120 * progress, { scale: 0.45 + (index % 3) * 0.15, opacity });
  });
}
