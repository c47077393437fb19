import { max, min } from '@tickwork/core';
import type { Context2D, Size } from './surface';

type Rows = readonly [top: number, bottom: number];

const painted = new WeakMap<Size, Rows>();

/** Notes that some rows of a baked canvas have changed, for a renderer that keeps a copy of it. */
export function markPainted({ canvas }: Context2D, top: number, bottom: number): void {
  const [above, below] = painted.get(canvas) ?? [top, bottom];
  painted.set(canvas, [min(above, top), max(below, bottom)]);
}

/** The rows that have changed since this was last asked, if any have. */
export function takePaintedRows(canvas: Size): Rows | undefined {
  const rows = painted.get(canvas);
  painted.delete(canvas);
  return rows;
}
