import type { Scene } from '@tickwork/core';
import { drawPage } from './quad-painter';
import { styleOf } from './shapes';
import type { QuadSink } from './sprite-batch';
import { createLike, type Context2D } from './surface';
import { markPainted } from './painted-rows';
import { visiblePart, type Viewport } from './viewport';

/** Keeps the last background as a picture, since without a GPU a gradient takes several times as long to paint as to copy. */
export class GradientCache {
  private page: Context2D | null = null;
  private painted = '';

  constructor(private readonly like: Context2D) {}

  draw(sink: QuadSink, scene: Scene, { x, y, width, height }: Viewport): void {
    const part = visiblePart(scene);
    const wanted = JSON.stringify([scene.background, part, width, height]);
    if (this.page?.canvas.width !== width || this.page.canvas.height !== height)
      this.page = createLike(this.like, width, height);
    const { page } = this;
    if (wanted !== this.painted) {
      const [across, down] = [width / part.width, height / part.height];
      page.setTransform(1, 0, 0, 1, 0, 0);
      page.clearRect(0, 0, width, height);
      page.setTransform(across, 0, 0, down, -part.left * across, -part.top * down);
      page.fillStyle = styleOf(page, scene.background);
      page.fillRect(part.left, part.top, part.width, part.height);
      markPainted(page, 0, height);
      this.painted = wanted;
    }
    drawPage(sink, page, x, y, 1);
  }
}
