import {
  cos,
  sin,
  TAU,
  type CircleShape,
  type Paint,
  type PathShape,
  type RectShape,
  type Shape,
} from '@tickwork/core';
import { times } from './arrange';

type Fields<Of extends Shape> = Partial<Omit<Of, 'type'>>;
/** A fill alone, or any fields of the shape. */
type Finish<Of extends Shape> = Paint | Fields<Of>;

function fieldsOf<Of extends Shape>(finish: Finish<Of>): Fields<Of> | { fill: Paint } {
  return typeof finish === 'string' || 'stops' in finish ? { fill: finish } : finish;
}

/** A circle. Like every closed shape, it takes a fill, or fields such as `{ fill, stroke, angle }`. */
export function dot(x: number, y: number, radius: number, finish: Finish<CircleShape>): CircleShape {
  return { type: 'circle', x, y, radius, ...fieldsOf(finish) };
}

/** An ellipse. */
export function oval(
  x: number,
  y: number,
  radius: number,
  radiusY: number,
  finish: Finish<CircleShape>,
): CircleShape {
  return { ...dot(x, y, radius, finish), radiusY };
}

/** A rectangle about its centre, with corners rounded by `radius`. */
export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  finish: Finish<RectShape>,
  radius = 0,
): RectShape {
  return { type: 'rect', x, y, width, height, radius, ...fieldsOf(finish) };
}

/** A closed shape through points, given as x and y in turn. */
export function polygon(points: readonly number[], finish: Finish<PathShape>): PathShape {
  return { type: 'path', points, ...fieldsOf(finish) };
}

/** A rounded shape, pulled toward its points. A point given twice is a corner. */
export function blob(points: readonly number[], finish: Finish<PathShape>): PathShape {
  return { ...polygon(points, finish), smooth: true };
}

/** Straight strokes from each point to the next. */
export function line(
  points: readonly number[],
  stroke: Paint,
  lineWidth = 1,
  fields?: Fields<PathShape>,
): PathShape {
  return { type: 'path', points, open: true, stroke, lineWidth, ...fields };
}

/** A rounded stroke from the first point to the last, pulled toward those between. */
export function curve(
  points: readonly number[],
  stroke: Paint,
  lineWidth = 1,
  fields?: Fields<PathShape>,
): PathShape {
  return line(points, stroke, lineWidth, { smooth: true, ...fields });
}

/** The rim of a circle about the origin; an arc with `from` and `to`. */
export function ring(
  radius: number,
  stroke: Paint,
  lineWidth = 1,
  fields?: Fields<CircleShape>,
): CircleShape {
  return { type: 'circle', radius, stroke, lineWidth, ...fields };
}

/** A soft light of a `#rrggbb` colour, which fades to nothing at its radius. Unlike `glow`, it is cheap in a view. */
export function halo(x: number, y: number, radius: number, color: string, opacity = 1): CircleShape {
  if (!/^#[\da-f]{6}$/i.test(color))
    throw new Error(`Found the colour "${color}" for a halo, expected #rrggbb`);
  const stops = [
    [0, color],
    [0.45, `${color}60`],
    [1, `${color}00`],
  ] as const;
  return dot(x, y, radius, { fill: { radial: [0, 0, radius], stops }, opacity });
}

/** The points of a regular polygon or, with two radii, of a star. The first is to the right of the origin. */
export function star(corners: number, ...radii: [number, ...number[]]): number[] {
  const count = corners * radii.length;
  return times(count, (index) => {
    const radius = radii[index % radii.length];
    return [cos((TAU * index) / count) * radius, sin((TAU * index) / count) * radius];
  }).flat();
}
