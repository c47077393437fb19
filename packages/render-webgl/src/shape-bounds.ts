import type { Scene, Shape } from '@tickwork/core';
import type { Context2D, Transform } from '@tickwork/render-canvas';
import { fontOf, layOutText } from '@tickwork/render-canvas/internal';

const { abs, ceil, cos, floor, max, min, sin } = Math;

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** A canvas blurs a shadow to three deviations, and its `shadowBlur` is two. */
const GLOW_REACH = 1.5;
/** What share of a line lies left of a text's `x`. */
const SHARE_LEFT = { left: 0, center: 0.5, right: 1 };

/** The box of a shape's outline, in its own coordinates. */
function ownBox(shape: Shape, ruler: Context2D, fonts: Scene['fonts']): Box {
  if (shape.type === 'path') {
    const box: [...Box] = [Infinity, Infinity, -Infinity, -Infinity];
    shape.points.forEach((value, index) => {
      const axis = index & 1;
      if (value < box[axis]) box[axis] = value;
      if (value > box[axis + 2]) box[axis + 2] = value;
    });
    return box;
  }
  if (shape.type === 'text') {
    const { size = 16, align = 'center', maxWidth = Infinity } = shape;
    ruler.font = fontOf(shape, fonts);
    const measure = (text: string): number => ruler.measureText(text).width;
    const lines = layOutText(shape, measure);
    const widest = lines.reduce((most, { text }) => max(most, measure(text)), 0);
    const width = min(widest, maxWidth);
    const left = -width * SHARE_LEFT[align];
    const [first, last] = [lines[0].y, lines.at(-1)!.y];
    // Letters lean and carry accents past their own boxes.
    return [left - size / 2, min(first, last) - size, left + width + size / 2, max(first, last) + size];
  }
  const [across, down] =
    shape.type === 'rect'
      ? [abs(shape.width) / 2, abs(shape.height) / 2]
      : [shape.radius, shape.radiusY ?? shape.radius];
  return [-across, -down, across, down];
}

/** The pixels of the canvas that a shape may touch. `ruler` is any context, to measure text with. */
export function shapeBounds(shape: Shape, at: Transform, ruler: Context2D, fonts: Scene['fonts']): Box {
  const { x = 0, y = 0, angle = 0, glow = 0, lineWidth = 1 } = shape;
  const [left, top, right, bottom] = ownBox(shape, ruler, fonts);
  const stroke = shape.stroke === undefined ? 0 : max(0, lineWidth);
  const [width, height] = [right - left + stroke, bottom - top + stroke];
  const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
  const [along, across] = [cos(angle), sin(angle)];
  const centreX = at.x + (x + middleX * along - middleY * across) * at.scale;
  const centreY = at.y + (y + middleX * across + middleY * along) * at.scale;
  const halo = GLOW_REACH * max(0, glow);
  const reachX = ((width * abs(along) + height * abs(across)) / 2 + halo) * at.scale + 1;
  const reachY = ((width * abs(across) + height * abs(along)) / 2 + halo) * at.scale + 1;
  return [floor(centreX - reachX), floor(centreY - reachY), ceil(centreX + reachX), ceil(centreY + reachY)];
}
