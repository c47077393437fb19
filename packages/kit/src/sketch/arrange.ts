import { cos, sin, TAU, type Paint, type Shape } from '@tickwork/core';

/** Shapes, nested in any way, in the order of painting. `false` draws nothing. */
export type Drawing = Shape | false | readonly Drawing[];

interface Placing {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly angle?: number;
  /** Swaps left and right, after all else. */
  readonly mirror?: boolean;
}

export function flatten(drawing: Drawing): Shape[] {
  if (drawing === false) return [];
  return 'type' in drawing ? [drawing] : drawing.flatMap(flatten);
}

/** A list of what `make` gives for 0, 1 and so on. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Points with every x, or every y, multiplied by a side: -1 or 1. */
export function onSide(side: number, points: readonly number[], axis: 'x' | 'y' = 'x'): number[] {
  return points.map((value, index) => (index % 2 === (axis === 'x' ? 0 : 1) ? value * side : value));
}

/** A whole outline from half of it: its points, and then back again with every x, or every y, negated. */
export function mirrored(half: readonly number[], axis: 'x' | 'y' = 'x'): number[] {
  const other = onSide(-1, half, axis);
  const points = [...half];
  for (let at = half.length - 2; at >= 0; at -= 2) points.push(other[at], other[at + 1]);
  return points;
}

function scaled(shape: Shape, scale: number, side: number): Shape {
  switch (shape.type) {
    case 'path':
      return { ...shape, points: onSide(side, shape.points).map((value) => value * scale) };
    case 'rect':
      return { ...shape, width: shape.width * scale, height: shape.height * scale };
    case 'text':
      return { ...shape, size: (shape.size ?? 16) * scale };
    case 'circle': {
      const { radius, radiusY = radius, from, to } = shape;
      const isArc = from !== undefined || to !== undefined;
      const arc = side < 0 && isArc && { from: TAU / 2 - (to ?? TAU), to: TAU / 2 - (from ?? 0) };
      return { ...shape, radius: radius * scale, radiusY: radiusY * scale, ...arc };
    }
  }
}

/**
 * Scales, turns, moves and then mirrors a drawing. Lines keep their width, so that all sizes look drawn by one pen,
 * and gradients and rounded corners stay as they are.
 */
export function place(drawing: Drawing, { x = 0, y = 0, scale = 1, angle = 0, mirror }: Placing): Shape[] {
  const [along, across, side] = [cos(angle) * scale, sin(angle) * scale, mirror ? -1 : 1];
  return flatten(drawing).map((shape) => {
    const { x: ownX = 0, y: ownY = 0, angle: ownAngle = 0 } = shape;
    return {
      ...scaled(shape, scale, side),
      x: side * (x + ownX * along - ownY * across),
      y: y + ownX * across + ownY * along,
      angle: side * (angle + ownAngle),
    };
  });
}

/** A drawing, placed, and then its mirror image. */
export function pair(drawing: Drawing, placing: Placing = {}): Shape[] {
  return [...place(drawing, placing), ...place(drawing, { ...placing, mirror: true })];
}

/** What `draw` gives for the side -1, and then for the side 1. For halves that differ, as legs do in a stride. */
export function bothSides(draw: (side: number) => Drawing): Shape[] {
  return flatten([draw(-1), draw(1)]);
}

/** What `draw` gives for each of `count` angles, evenly spread round a circle. */
export function around(count: number, draw: (angle: number, index: number) => Drawing): Shape[] {
  return flatten(times(count, (index) => draw((TAU * index) / count, index)));
}

/** Shapes joined under one outline, which reaches `width` beyond them. */
export function outlined(drawing: Drawing, stroke: Paint, width: number): Shape[] {
  const shapes = flatten(drawing);
  return [...shapes.map((shape) => ({ ...shape, stroke, lineWidth: 2 * width })), ...shapes];
}
