import { cos, sin, TAU, type Look, type Paint, type Shape } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';

const { linear, loop, outlined, polygon, star } = sketch;

export const INK = '#2b2140';
export const GOLD = '#ffd25e';
export const CREAM = '#fff6e0';
export const SHADE = '#1c123033';

/** Shapes under the outline that all the art shares. */
export function inked(...shapes: Drawing[]): Shape[] {
  return outlined(shapes, INK, 1);
}

/** Lit from above. */
export function lit(top: string, bottom: string, reach: number): Paint {
  return linear([-reach / 3, -reach, reach / 3, reach], top, bottom);
}

/** A star with a tip straight up. Its points are turned, not the shape, which would turn the light too. */
export function twinkle(tips: number, outer: number, inner: number, fill: Paint): Shape {
  const points = star(tips, outer, inner);
  return polygon(
    points.map((_, at) => (at % 2 ? -points[at - 1] : points[at + 1])),
    fill,
  );
}

/** A loop of eight frames. `sway` swings from -1 to 1 and back, and `lag` follows it by a quarter. */
export function swaying(
  size: number,
  ticksPerFrame: number,
  draw: (sway: number, lag: number) => Drawing,
): Look {
  return loop(size, 8, ticksPerFrame, (phase) => draw(sin(phase * TAU), -cos(phase * TAU)));
}
