import type { Draw, Shape } from '@tickwork/core';
import type { MapObject } from '@tickwork/kit';

/** The grey in which Tiled marks an object. */
export const MARKER = '#a0a0a4';

/** A pin that stands on the origin: most of a circle, drawn down to a tip. */
function pin(): number[] {
  const arc = Array.from({ length: 25 }, (_, step) => ((-27.5 + (235 * step) / 24) * Math.PI) / 180);
  return [0, 0, ...arc.flatMap((angle) => [10 * Math.cos(angle), -20 - 10 * Math.sin(angle)])];
}

function outlineOf({ shape, x, y, width, height, angle, points }: MapObject): Shape {
  if (shape === 'point') return { type: 'path', x, y, points: pin() };
  if (points)
    return { type: 'path', points: points.flatMap((at) => [at.x, at.y]), open: shape === 'polyline' };
  if (width === 0 && height === 0) width = height = 20;
  if (shape === 'ellipse') return { type: 'circle', x, y, angle, radius: width / 2, radiusY: height / 2 };
  return {
    type: 'rect',
    x,
    y,
    width,
    height,
    angle,
    radius: shape === 'capsule' ? Math.min(width, height) / 2 : 0,
  };
}

/** Marks an object that has no picture as Tiled does: a pale shape with a shadow. */
export function drawMarker(draw: Pick<Draw, 'shape' | 'circle'>, object: MapObject, opacity: number): void {
  const outline = { ...outlineOf(object), lineWidth: 2, opacity };
  const { x = 0, y = 0 } = outline;
  draw.shape({ ...outline, x: x + 1, y: y + 1, stroke: '#000' });
  draw.shape({ ...outline, stroke: MARKER, ...(object.shape !== 'polyline' && { fill: `${MARKER}32` }) });
  const [first] = object.points ?? [];
  if (first) draw.circle(first.x, first.y, 4, { fill: MARKER, opacity });
  if (object.shape === 'point') draw.circle(x, y - 20, 5, { fill: MARKER, opacity });
}
