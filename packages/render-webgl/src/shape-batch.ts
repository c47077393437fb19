import type { Scene, Shape } from '@tickwork/core';
import type { Context2D, Transform, Viewport } from '@tickwork/render-canvas';
import { shapeBounds, type Box } from './shape-bounds';
import type { Patch } from './shape-sheet';

const { max, min } = Math;

/** A patch of any size costs about as much again as this many pixels. */
const PATCH_COST = 500;

const costOf = ([left, top, right, bottom]: Box): number => (right - left) * (bottom - top) + PATCH_COST;

/**
 * Gathers one frame's shapes and text into patches. Neighbours in the order of painting share a patch when that
 * takes no more pixels, so a button is one patch, and a fan of long lines is not a screenful each.
 */
export class ShapeBatch {
  private patch: Patch | null = null;
  /** What the shapes since the last `flush` have cost. Past a screenful, the rest share one patch. */
  private spent = 0;

  constructor(
    private readonly ruler: Context2D,
    private readonly viewport: Viewport,
    private readonly fonts: Scene['fonts'],
    private readonly drawPatch: (patch: Patch) => void,
  ) {}

  add(shape: Shape, at: Transform): void {
    const { x, y, width, height } = this.viewport;
    const [left, top, right, bottom] = shapeBounds(shape, at, this.ruler, this.fonts);
    const box: Box = [max(left, x), max(top, y), min(right, x + width), min(bottom, y + height)];
    // A NaN anywhere fails the test.
    if (!(box[0] < box[2] && box[1] < box[3] && (shape.opacity ?? 1) > 0)) return;
    const { patch } = this;
    if (patch) {
      const old = patch.box;
      const both: Box = [min(old[0], box[0]), min(old[1], box[1]), max(old[2], box[2]), max(old[3], box[3])];
      if (costOf(both) <= costOf(old) + costOf(box) || this.spent > width * height) {
        patch.box = both;
        patch.shapes.push([shape, at]);
        return;
      }
      this.spent += costOf(old);
      this.drawPatch(patch);
    }
    this.patch = { box, shapes: [[shape, at]] };
  }

  /** Call before anything else is drawn. */
  flush(): void {
    const { patch } = this;
    this.patch = null;
    this.spent = 0;
    if (patch) this.drawPatch(patch);
  }
}
