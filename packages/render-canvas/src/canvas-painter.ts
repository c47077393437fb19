import type { Scene, Shape, SpritesItem } from '@tickwork/core';
import { visitSorted } from './draw-order';
import type { Painter } from './painter';
import { QuadPainter } from './quad-painter';
import { paintShape } from './shapes';
import type { SpriteBatch } from './sprite-batch';
import type { Context2D, Size } from './surface';
import type { Transform, Viewport } from './viewport';

/** A canvas copies a whole image much faster than a part of one, so a group this large gets pages of its own. */
const OWN_PAGES_FROM = 500;

/** Paints a scene's items on a 2D context, each as it comes. */
export class CanvasPainter extends QuadPainter implements Painter {
  private fonts: Scene['fonts'];

  get canvas(): Size {
    return this.context.canvas;
  }

  get like(): Context2D {
    return this.context;
  }

  begin(viewport: Viewport, letterbox: string, ground: string, fonts: Scene['fonts']): void {
    const { context, canvas } = this;
    const { x, y, width, height } = viewport;
    this.fonts = fonts;
    context.save();
    this.forgetState();
    this.reset(1);
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (width !== canvas.width || height !== canvas.height) {
      context.fillStyle = letterbox;
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.clearRect(x, y, width, height);
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
    }
    if (ground !== '#0000') this.wash(viewport, ground, 1);
  }

  sprites(batch: SpriteBatch, item: SpritesItem, at: Transform, steadyZoom: boolean): void {
    const { stores } = item.group;
    const drawers = stores.map((store) =>
      batch.rowDrawer(store, item, at, steadyZoom, store.length >= OWN_PAGES_FROM),
    );
    if (item.sortBy !== undefined) return visitSorted(stores, item.sortBy, batch.motion, drawers);
    drawers.forEach((drawRow, index) => {
      for (let row = 0, { length } = stores[index]; row < length; row++) drawRow(row);
    });
  }

  shape(shape: Shape, at: Transform): void {
    paintShape(this.context, shape, at, this.fonts);
    this.forgetState();
  }

  wash({ x, y, width, height }: Viewport, color: string, opacity: number): void {
    this.reset(opacity);
    this.context.fillStyle = color;
    this.context.fillRect(x, y, width, height);
  }

  end(): void {
    this.context.restore();
  }
}
