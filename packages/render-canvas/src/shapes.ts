import {
  abs,
  clamp,
  max,
  min,
  TAU,
  type Paint,
  type PathShape,
  type Scene,
  type Shape,
} from '@tickwork/core';
import type { Context2D } from './surface';
import { fontOf, layOutText } from './text-layout';
import type { Transform } from './viewport';

// Bound once, since globals are slow in a test runner's sandbox. Pixels need not be the same on every engine.
const { cos, sin } = Math;

/** Turns a paint into what `fillStyle` and `strokeStyle` take. */
export function styleOf(context: Context2D, paint: Paint): unknown {
  if (typeof paint === 'string') return paint;
  let gradient;
  if ('linear' in paint) gradient = context.createLinearGradient(...paint.linear);
  else {
    const [x, y, radius] = paint.radial;
    gradient = context.createRadialGradient(x, y, 0, x, y, max(0, radius));
  }
  for (const [offset, color] of paint.stops) gradient.addColorStop(clamp(offset, 0, 1), color);
  return gradient;
}

function tracePath(context: Context2D, { points, open, smooth }: PathShape): void {
  const count = points.length >> 1;
  const x = (index: number): number => points[(index % count) * 2];
  const y = (index: number): number => points[(index % count) * 2 + 1];
  if (count === 0) return;
  if (smooth && !open) context.moveTo((x(0) + x(1)) / 2, (y(0) + y(1)) / 2);
  else context.moveTo(x(0), y(0));
  const last = open ? count - 1 : count;
  for (let at = 1; at <= last; at++) {
    if (!smooth || (open && at === last)) context.lineTo(x(at), y(at));
    else context.quadraticCurveTo(x(at), y(at), (x(at) + x(at + 1)) / 2, (y(at) + y(at + 1)) / 2);
  }
  if (!open) context.closePath();
}

function trace(context: Context2D, shape: Exclude<Shape, { type: 'text' }>): void {
  context.beginPath();
  if (shape.type === 'path') tracePath(context, shape);
  else if (shape.type === 'rect') {
    const width = abs(shape.width);
    const height = abs(shape.height);
    const radius = min(shape.radius ?? 0, min(width, height) / 2);
    if (radius > 0) context.roundRect(-width / 2, -height / 2, width, height, radius);
    else context.rect(-width / 2, -height / 2, width, height);
  } else {
    const { radius, radiusY = radius, from = 0, to = TAU, wedge } = shape;
    if (!(radius > 0 && radiusY > 0)) return;
    if (wedge) context.moveTo(0, 0);
    context.ellipse(0, 0, radius, radiusY, 0, from, to);
    if (wedge) context.closePath();
  }
}

function haloColor(paint: Paint): string {
  return typeof paint === 'string' ? paint : (paint.stops[0]?.[1] ?? 'transparent');
}

/** Paints a shape. It sets all the state that it uses, and leaves the context's transform and alpha changed. */
export function paintShape(
  context: Context2D,
  shape: Shape,
  at: Transform,
  fonts: Scene['fonts'],
  scaleY = at.scale,
): void {
  const { x = 0, y = 0, angle = 0, opacity = 1, glow = 0, stroke, lineWidth = 1, dash } = shape;
  const fill = shape.fill ?? (stroke === undefined ? '#fff' : undefined);
  const { scale } = at;
  // A canvas ignores a transform that is not finite, and would paint the shape where the last one was.
  if (!(opacity > 0) || !(abs(x + y + angle) < Infinity)) return;
  const [along, across] = angle === 0 ? [1, 0] : [cos(angle), sin(angle)];
  const [left, top] = [at.x + x * scale, at.y + y * scaleY];
  context.setTransform(along * scale, across * scaleY, -across * scale, along * scaleY, left, top);
  context.globalAlpha = min(opacity, 1);
  if (glow > 0) {
    context.shadowBlur = glow * scale;
    context.shadowColor = haloColor(fill ?? stroke!);
  }
  if (fill !== undefined) context.fillStyle = styleOf(context, fill);
  const stroked = stroke !== undefined && lineWidth > 0;
  if (stroked) {
    context.strokeStyle = styleOf(context, stroke);
    context.lineWidth = lineWidth;
    // Round caps would close the gaps of a dashed line, and round joins would blunt a box.
    context.lineCap = dash ? 'butt' : 'round';
    context.lineJoin = shape.type === 'rect' ? 'miter' : 'round';
    if (dash) context.setLineDash([...dash]);
  }
  if (shape.type === 'text') {
    const { align = 'center', maxWidth } = shape;
    context.font = fontOf(shape, fonts);
    context.textAlign = align;
    context.textBaseline = 'middle';
    const limit: [number?] = maxWidth === undefined ? [] : [maxWidth];
    const lines = layOutText(shape, (text) => context.measureText(text).width);
    // The whole outline goes behind, where it eats into no line's letters.
    if (stroked) for (const line of lines) context.strokeText(line.text, 0, line.y, ...limit);
    if (fill !== undefined) for (const line of lines) context.fillText(line.text, 0, line.y, ...limit);
  } else {
    trace(context, shape);
    if (fill !== undefined) context.fill();
    if (stroked) context.stroke();
  }
  if (stroked && dash) context.setLineDash([]);
  if (glow > 0) {
    context.shadowBlur = 0;
    context.shadowColor = 'transparent';
  }
}
