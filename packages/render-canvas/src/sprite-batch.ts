import { abs, floor, max, min, type PictureItem, type Scene, type SpriteColumns } from '@tickwork/core';
import type { Poses } from './motion';
import type { BakedLook } from './baked-look';
import type { Context2D } from './surface';
import type { Transform, Viewport } from './viewport';
import type { LookCache } from './look-cache';

const { cos, sin } = Math;

// A hair over a half, so that rounding error cannot make a sprite on a half pixel flicker between two.
const HALF = 0.5 + 1 / 256;

/** A canvas copies a whole image much faster than a part of one, so a group this large gets pages of its own. */
const OWN_PAGES_FROM = 500;

/** Draws looks for one frame, in the canvas's own pixels, and sets the context's state only when it must. */
export class SpriteBatch {
  private alpha = NaN;
  private transformed = true;

  constructor(
    private readonly context: Context2D,
    private readonly lookCache: LookCache,
    private readonly viewport: Viewport,
    private readonly scene: Pick<Scene, 'time' | 'accents'>,
    private readonly reducedMotion: boolean,
  ) {}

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

  sprites(store: SpriteColumns, { x, y, angle }: Poses, at: Transform, steadyZoom: boolean): void {
    const [look, width, scale, opacity, playedAt] = (
      ['look', 'width', 'scale', 'opacity', 'playedAt'] as const
    ).map((name) => store.column(name));
    const { time, accents } = this.scene;
    const ids = store.column('id').data;
    const height = store.drawnHeights();
    const steadyBox = width.mask === 0 && height.mask === 0;
    const ownPages = store.length >= OWN_PAGES_FROM;
    const bakedLooks: (BakedLook | null)[] = [];
    for (let row = 0; row < store.length; row++) {
      const code = look.data[row & look.mask] | 0;
      let baked = bakedLooks[code];
      if (baked === undefined) {
        const name = look.field.options![code] as string | null;
        baked = bakedLooks[code] = name === null ? null : this.lookCache.get(name);
      }
      if (baked === null) continue;
      const size = scale.data[row & scale.mask];
      const { stretch } = baked;
      if (accents?.[ids[row]]) {
        const cell = ({ data, mask }: Poses['x']): number => data[row & mask];
        const item = {
          look: look.field.options![code] as string,
          x: x.data[row],
          y: y.data[row],
          ...(stretch && { width: cell(width), height: cell(height) }),
          scale: size,
          angle: cell(angle),
          opacity: cell(opacity),
          playedAt: cell(playedAt),
          partOf: ids[row],
        };
        this.picture(item, at, steadyZoom);
        continue;
      }
      this.blit(
        baked,
        time - playedAt.data[row & playedAt.mask],
        at.x + x.data[row] * at.scale,
        at.y + y.data[row] * at.scale,
        (stretch ? width.data[row & width.mask] : baked.width) * size * at.scale,
        (stretch ? height.data[row & height.mask] : baked.height) * abs(size) * at.scale,
        angle.data[row & angle.mask],
        opacity.data[row & opacity.mask],
        steadyZoom && abs(size) === 1 && (steadyBox || !stretch),
        ownPages,
      );
    }
  }

  picture(item: Omit<PictureItem, 'type'>, at: Transform, steadyZoom: boolean): void {
    const baked = this.lookCache.get(item.look, item.prefer);
    const {
      width = baked.width,
      height = baked.height,
      scale = 1,
      angle = 0,
      opacity = 1,
      playedAt = 0,
    } = item;
    const accent = this.scene.accents?.[item.partOf ?? 0] ?? {};
    const { scaleX = 1, scaleY = 1 } = this.reducedMotion ? {} : accent;
    const [drawnWidth, drawnHeight] = [width * scale * scaleX, height * abs(scale) * scaleY];
    const blit = (look: BakedLook, alpha: number): void =>
      this.blit(
        look,
        this.scene.time - playedAt,
        at.x + item.x * at.scale,
        at.y + item.y * at.scale,
        drawnWidth * at.scale,
        drawnHeight * at.scale,
        angle,
        alpha,
        steadyZoom && abs(drawnWidth) === baked.width && abs(drawnHeight) === baked.height,
        false,
      );
    blit(baked, opacity);
    const { flash } = accent;
    if (flash) blit(this.lookCache.get(item.look, item.prefer, flash.color), opacity * flash.opacity);
  }

  /** Draws a look about a point. A negative width or height mirrors it. */
  private blit(
    baked: BakedLook,
    age: number,
    x: number,
    y: number,
    signedWidth: number,
    signedHeight: number,
    angle: number,
    opacity: number,
    steady: boolean,
    ownPages: boolean,
  ): void {
    const { context, viewport } = this;
    const width = abs(signedWidth);
    const height = abs(signedHeight);
    // Culling, with a reach far enough to hold a corner at any angle. A NaN anywhere fails the test.
    const reach = max(width, height) * (0.75 + 1.5 * baked.overhang);
    const visible =
      x + reach > viewport.x &&
      x - reach < viewport.x + viewport.width &&
      y + reach > viewport.y &&
      y - reach < viewport.y + viewport.height;
    if (!(visible && opacity > 0 && width > 0 && height > 0)) return;

    const region = baked.region(age, width, height, steady, ownPages);
    const sourceWidth = region.width + 2 * region.marginX;
    const sourceHeight = region.height + 2 * region.marginY;
    const exact = steady && abs(region.width - width) <= 0.5 && abs(region.height - height) <= 0.5;
    const drawnWidth = exact ? sourceWidth : (sourceWidth * width) / region.width;
    const drawnHeight = exact ? sourceHeight : (sourceHeight * height) / region.height;
    let left = -drawnWidth / 2;
    let top = -drawnHeight / 2;
    if (angle === 0 && signedWidth > 0 && signedHeight > 0) {
      this.untransform();
      // Pixel snapping: pixel on pixel is both the sharpest and the fastest copy.
      left = exact ? floor(left + x + HALF) : left + x;
      top = exact ? floor(top + y + HALF) : top + y;
    } else {
      const along = cos(angle);
      const across = sin(angle);
      const flipX = signedWidth / width;
      const flipY = signedHeight / height;
      const snapX = exact && angle === 0 ? floor(left + x + HALF) - left : x;
      const snapY = exact && angle === 0 ? floor(top + y + HALF) - top : y;
      context.setTransform(along * flipX, across * flipX, -across * flipY, along * flipY, snapX, snapY);
      this.transformed = true;
    }
    this.fade(min(opacity, 1));
    const sourceX = region.x - region.marginX;
    const sourceY = region.y - region.marginY;
    context.drawImage(
      region.image,
      sourceX,
      sourceY,
      sourceWidth,
      sourceHeight,
      left,
      top,
      drawnWidth,
      drawnHeight,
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
