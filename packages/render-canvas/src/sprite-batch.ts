import { abs, max, min, type Motion, type PictureItem } from '@tickwork/core';
import type { Scene, SpriteAccent, SpriteColumns, SpritesItem } from '@tickwork/core';
import type { AtlasRegion, BakedLook } from './baked-look';
import type { LookCache } from './look-cache';
import type { Interpolator } from './interpolator';
import { coveringSize, fixedSpan, movingSpan, repeatedSpans, snap, type Span } from './pixel-grid';
import type { Transform, Viewport } from './viewport';

const { cos, sign, sin } = Math;
const { isInteger } = Number;

const NO_ACCENT: SpriteAccent = {};

/** What a renderer must be able to do to show sprites and pictures. */
export interface QuadSink {
  /** Draws a region, with its margins, about a point of the canvas. A negative width or height mirrors it. */
  quad(
    region: AtlasRegion,
    x: number,
    y: number,
    width: number,
    height: number,
    angle: number,
    opacity: number,
  ): void;
}

/** Turns one frame's sprites and pictures into quads, in the canvas's own pixels. It paints nothing itself. */
export class SpriteBatch {
  constructor(
    private readonly sink: QuadSink,
    readonly lookCache: LookCache,
    readonly motion: Interpolator,
    readonly viewport: Viewport,
    readonly scene: Scene,
    private readonly reducedMotion: boolean,
  ) {}

  picture(item: Omit<PictureItem, 'type'> & Motion, at: Transform, steadyZoom: boolean): void {
    const { lookCache, viewport } = this;
    const { look, prefer, repeat, partOf, scale = 1, angle = 0, opacity = 1, playedAt = 0 } = item;
    const accent = this.scene.accents?.[partOf ?? 0] ?? NO_ACCENT;
    const { tint = item.tint, flash = item.flash } = accent;
    const { scaleX = 1, scaleY = 1 } = this.reducedMotion ? NO_ACCENT : accent;
    const baked = lookCache.get(look, prefer, tint);
    const width = (item.width ?? baked.width) * scale * scaleX;
    const height = (item.height ?? baked.height) * abs(scale) * scaleY;
    const steady = steadyZoom && isInteger(width / baked.width) && isInteger(height / baked.height);

    let { x, y } = item;
    const anchor = item.anchor ?? baked.look.anchor;
    if (anchor) {
      const right = (0.5 - anchor.x) * width;
      const down = (0.5 - anchor.y) * height;
      x += right * cos(angle) - down * sin(angle);
      y += right * sin(angle) + down * cos(angle);
    }
    const span = angle === 0 && !(partOf || item.follow || item.vx || item.vy) ? fixedSpan : movingSpan;
    const column = span(at.x, x * at.scale, abs(width) * at.scale);
    const row = span(at.y, y * at.scale, abs(height) * at.scale);
    const paint = (coloured: BakedLook, alpha: number, across: Span, down: Span): void =>
      this.blit(
        coloured,
        this.scene.time - playedAt,
        across.centre,
        down.centre,
        across.size * sign(width),
        down.size * sign(height),
        angle,
        alpha,
        steady,
        false,
      );
    const paintCopy = (across: Span, down: Span): void => {
      paint(baked, opacity, across, down);
      if (flash)
        paint(lookCache.get(look, prefer, undefined, flash.color), opacity * flash.opacity, across, down);
    };
    if (!repeat) return paintCopy(column, row);
    const columns =
      repeat === 'y'
        ? [column]
        : repeatedSpans(at.x + x * at.scale, abs(width) * at.scale, viewport.x, viewport.width);
    const rows =
      repeat === 'x'
        ? [row]
        : repeatedSpans(at.y + y * at.scale, abs(height) * at.scale, viewport.y, viewport.height);
    for (const down of rows) for (const across of columns) paintCopy(across, down);
  }

  /** Gives a function that draws one sprite of a store. With `ownPages`, each frame is baked on a canvas of its own. */
  rowDrawer(
    store: SpriteColumns,
    item: SpritesItem,
    at: Transform,
    steadyZoom: boolean,
    ownPages: boolean,
  ): (row: number) => void {
    const { x, y, angle } = this.motion.poses(store);
    const [id, look, width, scale, opacity, playedAt] = [
      'id',
      'look',
      'width',
      'scale',
      'opacity',
      'playedAt',
    ].map((name) => store.column(name));
    const { time, accents } = this.scene;
    const { tint, flash } = item;
    const height = store.drawnHeights();
    const steadyBox = width.mask === 0 && height.mask === 0;
    const names = look.field.options as readonly (string | null)[];
    const bakedLooks: BakedLook[] = [];
    return (row) => {
      const code = look.data[row & look.mask] | 0;
      const name = names[code];
      if (name === null) return;
      const baked = (bakedLooks[code] ??= this.lookCache.get(name, undefined, tint));
      const { stretch } = baked;
      const size = scale.data[row & scale.mask];
      const wide = stretch ? width.data[row & width.mask] : baked.width;
      const high = stretch ? height.data[row & height.mask] : baked.height;
      const anchor = item.anchor ?? baked.look.anchor;
      const turn = angle.data[row & angle.mask];
      const alpha = opacity.data[row & opacity.mask];
      const startedAt = playedAt.data[row & playedAt.mask];
      // What is rare takes the general way, so that the rest allocates nothing.
      if (flash || accents?.[id.data[row]] || (anchor && turn !== 0)) {
        const picture = {
          look: name,
          x: x.data[row],
          y: y.data[row],
          width: wide,
          height: high,
          scale: size,
          angle: turn,
          opacity: alpha,
          playedAt: startedAt,
          partOf: id.data[row],
          tint,
          flash,
          anchor,
        };
        return this.picture(picture, at, steadyZoom);
      }
      const pixelsWide = wide * size * at.scale;
      const pixelsHigh = high * abs(size) * at.scale;
      this.blit(
        baked,
        time - startedAt,
        at.x + x.data[row] * at.scale + (anchor ? (0.5 - anchor.x) * pixelsWide : 0),
        at.y + y.data[row] * at.scale + (anchor ? (0.5 - anchor.y) * pixelsHigh : 0),
        pixelsWide,
        pixelsHigh,
        turn,
        alpha,
        steadyZoom && isInteger(size) && (steadyBox || !stretch),
        ownPages,
      );
    };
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
    const { viewport } = this;
    let width = abs(signedWidth);
    let height = abs(signedHeight);
    // Culling, with a reach far enough to hold a corner at any angle. A NaN anywhere fails the test.
    const reach = max(width, height) * (0.75 + 1.5 * baked.overhang);
    const visible =
      x + reach > viewport.x &&
      x - reach < viewport.x + viewport.width &&
      y + reach > viewport.y &&
      y - reach < viewport.y + viewport.height;
    if (!(visible && opacity > 0 && width > 0 && height > 0)) return;

    if (steady || angle === 0) {
      width = coveringSize(width);
      height = coveringSize(height);
    }
    // Pixel snapping: pixel on pixel is the sharpest and the fastest copy, and has no soft edge to show as a seam.
    if (angle === 0) {
      x = snap(x - width / 2) + width / 2;
      y = snap(y - height / 2) + height / 2;
    }
    const region = baked.region(age, width, height, steady, ownPages);
    width += (2 * region.marginX * width) / region.width;
    height += (2 * region.marginY * height) / region.height;
    this.sink.quad(
      region,
      x,
      y,
      signedWidth < 0 ? -width : width,
      signedHeight < 0 ? -height : height,
      angle,
      min(opacity, 1),
    );
  }
}
