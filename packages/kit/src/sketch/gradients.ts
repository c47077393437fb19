import { max, type Paint } from '@tickwork/core';

function spread(colors: readonly string[]): [number, string][] {
  return colors.map((color, index) => [index / max(1, colors.length - 1), color]);
}

/** Colours evenly spread from one point to another, in the shape's own coordinates. */
export function linear(
  span: readonly [x0: number, y0: number, x1: number, y1: number],
  ...colors: string[]
): Paint {
  return { linear: span, stops: spread(colors) };
}

/** Colours evenly spread outward from a point, in the shape's own coordinates. */
export function radial(circle: readonly [x: number, y: number, radius: number], ...colors: string[]): Paint {
  return { radial: circle, stops: spread(colors) };
}
