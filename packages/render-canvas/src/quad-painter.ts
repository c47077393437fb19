import type { AtlasRegion } from './baked-look';
import type { QuadSink } from './sprite-batch';
import type { Context2D } from './surface';

// Bound once, since globals are slow in a test runner's sandbox.
const { abs, cos, sin } = Math;

/** Copies regions of the atlas to a 2D context, and sets the context's state only when it must. */
export class QuadPainter implements QuadSink {
  private alpha = NaN;
  private transformed = true;

  constructor(private readonly context: Context2D) {}

  /** Notes that something else has drawn on the context. */
  forgetState(): void {
    this.alpha = NaN;
    this.transformed = true;
  }

  /** Leaves the context opaque and untransformed. */
  reset(): void {
    this.fade(1);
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
