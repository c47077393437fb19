import { min, type Paint, type Scene } from '@tickwork/core';
import { styleOf } from './shapes';
import { createLike, type Context2D } from './surface';
import { visiblePart, type Viewport } from './viewport';

/** Covers the part of a canvas that shows a scene. */
export function wash(
  context: Context2D,
  scene: Scene,
  viewport: Viewport,
  paint: Paint,
  opacity: number,
): void {
  const { left, top, width, height } = visiblePart(scene);
  const [across, down] = [viewport.width / width, viewport.height / height];
  context.setTransform(across, 0, 0, down, viewport.x - left * across, viewport.y - top * down);
  context.globalAlpha = min(opacity, 1);
  context.fillStyle = styleOf(context, paint);
  context.fillRect(left, top, width, height);
}

/** Keeps the last gradient as a picture, since without a GPU one takes several times as long to paint as to copy. */
export class Background {
  private page: Context2D | null = null;
  private painted = '';

  constructor(private readonly context: Context2D) {}

  /** Draws on an opaque, untransformed context. */
  draw(scene: Scene, viewport: Viewport): void {
    const { context } = this;
    const { background } = scene;
    if (typeof background === 'string') return wash(context, scene, viewport, background, 1);
    const { x, y, width, height } = viewport;
    const wanted = JSON.stringify([background, visiblePart(scene), width, height]);
    if (this.page?.canvas.width !== width || this.page.canvas.height !== height)
      this.page = createLike(context, width, height);
    if (wanted !== this.painted) {
      this.page.setTransform(1, 0, 0, 1, 0, 0);
      this.page.clearRect(0, 0, width, height);
      wash(this.page, scene, { ...viewport, x: 0, y: 0 }, background, 1);
      this.painted = wanted;
    }
    context.drawImage(this.page.canvas, 0, 0, width, height, x, y, width, height);
  }
}
