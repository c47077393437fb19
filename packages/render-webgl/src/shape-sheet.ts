import type { Scene, Shape } from '@tickwork/core';
import type { Context2D, Size, Transform } from '@tickwork/render-canvas';
import { createLike, markPainted, paintShape, ShelfPacker } from '@tickwork/render-canvas/internal';
import type { AtlasRegion } from '@tickwork/render-canvas/internal';
import type { Box } from './shape-bounds';

/** Shapes that are painted together, and the pixels of the canvas that they cover. */
export interface Patch {
  box: Box;
  readonly shapes: (readonly [Shape, Transform])[];
}

/**
 * One canvas on which patches are painted, each only once. When it is full it starts again, so it never grows,
 * and a patch that changes in every frame leaves no garbage.
 */
export class ShapeSheet {
  private readonly page: Context2D;
  private readonly regions = new Map<string, AtlasRegion>();
  private shelves: ShelfPacker;

  /** `beforeReuse` must draw all that still needs what is on the sheet. */
  constructor(
    like: Context2D,
    readonly size: Size,
    readonly fonts: Scene['fonts'],
    private readonly beforeReuse: () => void,
  ) {
    this.page = createLike(like, size.width, size.height);
    this.shelves = new ShelfPacker(size.width, size.height);
  }

  regionOf(patch: Patch): AtlasRegion {
    const key = JSON.stringify(patch);
    let region = this.regions.get(key);
    if (!region) this.regions.set(key, (region = this.paint(patch)));
    return region;
  }

  private paint({ box: [left, top, right, bottom], shapes }: Patch): AtlasRegion {
    const { page } = this;
    const [width, height] = [right - left, bottom - top];
    const { x, y } = this.shelves.place(width, height) ?? this.restart().place(width, height)!;
    page.save();
    page.beginPath();
    page.rect(x, y, width, height);
    page.clip();
    try {
      for (const [shape, at] of shapes)
        paintShape(page, shape, { x: at.x + x - left, y: at.y + y - top, scale: at.scale }, this.fonts);
    } finally {
      page.restore();
    }
    markPainted(page, y, y + height);
    return { image: page.canvas, x, y, width, height, marginX: 0, marginY: 0 };
  }

  private restart(): ShelfPacker {
    const { width, height } = this.size;
    this.beforeReuse();
    this.regions.clear();
    this.page.clearRect(0, 0, width, height);
    return (this.shelves = new ShelfPacker(width, height));
  }
}
