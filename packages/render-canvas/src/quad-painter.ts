import type { AtlasRegion } from './baked-look';
import type { QuadSink } from './sprite-batch';
import type { Context2D } from './surface';

// Bound once, since globals are slow in a test runner's sandbox.
const { abs, cos, sin } = Math;

/** Draws all of a baked canvas, a pixel to a pixel, with its top left corner at a point. */
export function drawPage(sink: QuadSink, { canvas }: Context2D, x: number, y: number, opacity: number): void {
  const { width, height } = canvas;
  const whole = { image: canvas, x: 0, y: 0, width, height, marginX: 0, marginY: 0 };
  sink.quad(whole, x + width / 2, y + height / 2, width, height, 0, opacity);
}

/** Copies regions of the atlas to a 2D context, and sets the context's state only when it must. */
export class QuadPainter implements QuadSink {
  private alpha = NaN;
  private transformed = true;

  constructor(protected readonly context: Context2D) {}

  /** Notes that something else has drawn on the context. */
  forgetState(): void {
    this.alpha = NaN;
    this.transformed = true;
  }

  /** Leaves the context untransformed, and at this opacity. */
  reset(opacity: number): void {
    this.fade(opacity);
    this.untransform();
  }

  quad(
    region: AtlasRegion,
    x: number,
    y: number,
    width: number,
    height: number,
    angle: number,
    opacity: number,
  ): void {
    const { context } = this;
    const { marginX, marginY } = region;
    if (angle === 0 && width > 0 && height > 0) this.untransform();
    else {
      const along = cos(angle);
      const across = sin(angle);
      const flipX = width < 0 ? -1 : 1;
      const flipY = height < 0 ? -1 : 1;
      context.setTransform(along * flipX, across * flipX, -across * flipY, along * flipY, x, y);
      this.transformed = true;
      x = y = 0;
      width = abs(width);
      height = abs(height);
    }
    this.fade(opacity);
    context.drawImage(
      region.image,
      region.x - marginX,
      region.y - marginY,
      region.width + 2 * marginX,
      region.height + 2 * marginY,
      x - width / 2,
      y - height / 2,
      width,
      height,
    );
  }

  private fade(alpha: number): void {
    if (alpha !== this.alpha) this.context.globalAlpha = this.alpha = alpha;
  }

  private untransform(): void {
    if (this.transformed) this.context.setTransform(1, 0, 0, 1, 0, 0);
    this.transformed = false;
  }
}
