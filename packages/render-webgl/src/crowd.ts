import type { Transform, Viewport } from '@tickwork/render-canvas';
import { SNAP_BIAS, type Poses } from '@tickwork/render-canvas/internal';
import { CROWD_OFFSET } from './program';
import { QUAD_SIZE, type QuadList } from './quad-list';
import type { QuadTemplates } from './quad-templates';

const { abs } = Math;

/**
 * Upright quads of one style, which follow a list's own in its table. Each is a single word, the pixel of its top
 * left corner, so a quarter as much is written and sent.
 */
export interface Crowd {
  readonly count: number;
  readonly style: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** A crowd takes a draw call of its own, which a smaller group does not repay. */
const LEAST_CROWD = 1000;

/** Whether sprites are many, upright, all of one template, and small enough for their corners to fit in a word. */
export function isCrowd(length: number, { angle }: Poses, { mask, reach }: QuadTemplates): boolean {
  return length >= LEAST_CROWD && mask === 0 && reach > 0 && reach < CROWD_OFFSET / 4 && angle.data[0] === 0;
}

/** Writes those of a crowd that are in view after the quads of a list. */
export function writeCrowd(
  list: QuadList,
  length: number,
  poses: Poses,
  { table, reach }: QuadTemplates,
  at: Transform,
  viewport: Viewport,
): Crowd {
  list.reserve(length);
  const { words } = list;
  const xs = poses.x.data;
  const ys = poses.y.data;
  const { scale } = at;
  const halfWidth = table[3];
  const halfHeight = table[4];
  const originX = CROWD_OFFSET + at.x + table[1] + SNAP_BIAS;
  const originY = CROWD_OFFSET + at.y + table[2] + SNAP_BIAS;
  const middleX = CROWD_OFFSET + viewport.x + viewport.width / 2 - halfWidth;
  const middleY = CROWD_OFFSET + viewport.y + viewport.height / 2 - halfHeight;
  const reachX = viewport.width / 2 + reach + 1;
  const reachY = viewport.height / 2 + reach + 1;
  const start = QUAD_SIZE * list.count;
  let end = start;
  for (let row = 0; row < length; row++) {
    const x = originX + xs[row] * scale;
    const y = originY + ys[row] * scale;
    if (abs(x - middleX) < reachX && abs(y - middleY) < reachY) words[end++] = (y << 16) | x;
  }
  return { count: end - start, style: table[0], halfWidth, halfHeight };
}
