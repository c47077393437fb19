import { abs, max, min, type Motion, type PictureItem } from '@tickwork/core';
import type { Scene, SpriteColumns, SpritesItem } from '@tickwork/core';
import type { AtlasRegion, BakedLook } from './baked-look';
import { visitSorted } from './draw-order';
import type { LookCache } from './look-cache';
import type { Interpolator } from './motion';
import { coveringSize, fixedSpan, repeatedSpans, snap, type Span } from './pixel-grid';
import type { Transform, Viewport } from './viewport';

const { cos, sign, sin } = Math;
const { isInteger } = Number;

/** A canvas copies a whole image much faster than a part of one, so a group this large gets pages of its own. */
const OWN_PAGES_FROM = 500;
/** A backdrop's copies are at least this many pixels each way, which bounds how many there are. */
const LEAST_COPY = 4;
const MIDDLE = { x: 0.5, y: 0.5 };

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
    private readonly lookCache: LookCache,
    private readonly motion: Interpolator,
    private readonly viewport: Viewport,
    private readonly scene: Pick<Scene, 'time' | 'accents'>,
    private readonly reducedMotion: boolean,
  ) {}

  sprites(item: SpritesItem, at: Transform, steadyZoom: boolean): void {
    const { stores } = item.group;
    const drawers = stores.map((store) => this.rowDrawer(store, item, at, steadyZoom));
    if (item.sortBy !== undefined) return visitSorted(stores, item.sortBy, this.motion, drawers);
    drawers.forEach((drawRow, index) => {
      for (let row = 0, { length } = stores[index]; row < length; row++) drawRow(row);
    });
  }

  picture(item: Omit<PictureItem, 'type'> & Motion, at: Transform, steadyZoom: boolean): void {
    const { lookCache, viewport } = this;
    const { look, prefer, repeat, partOf, scale = 1, angle = 0, opacity = 1, playedAt = 0 } = item;
    const accent = this.scene.accents?.[partOf ?? 0] ?? {};
    const { tint = item.tint, flash = item.flash } = accent;
    const { scaleX = 1, scaleY = 1 } = this.reducedMotion ? {} : accent;
    const baked = lookCache.get(look, prefer, tint);
    const width = (item.width ?? baked.width) * scale * scaleX;
    const height = (item.height ?? baked.height) * abs(scale) * scaleY;
    const steady = steadyZoom && isInteger(width / baked.width) && isInteger(height / baked.height);

    const anchor = item.anchor ?? baked.look.anchor ?? MIDDLE;
    const [offsetX, offsetY] = [(0.5 - anchor.x) * width, (0.5 - anchor.y) * height];
    const x = item.x + offsetX * cos(angle) - offsetY * sin(angle);
    const y = item.y + offsetX * sin(angle) + offsetY * cos(angle);
    const still = angle === 0 && !(partOf || item.follow || item.vx || item.vy);
    const spans = (axis: 'x' | 'y', centre: number, length: number, viewSize: number): Span[] => {
      const size = abs(length) * at.scale;
      const start = centre * at.scale - size / 2;
      if (!(size > 0)) return [];
      if (repeat === axis || repeat === 'both')
        return repeatedSpans(at[axis] + start, max(size, LEAST_COPY), viewport[axis], viewSize);
      return [still ? fixedSpan(at[axis], start, size) : { centre: at[axis] + centre * at.scale, size }];
    };
    const columns = spans('x', x, width, viewport.width);
    const rows = spans('y', y, height, viewport.height);
    const age = this.scene.time - playedAt;
    const paint = (coloured: BakedLook, alpha: number): void => {
      for (const row of rows) {
        for (const { centre, size } of columns)
          this.blit(
            coloured,
            age,
            centre,
            row.centre,
            size * sign(width),
            row.size * sign(height),
            angle,
            alpha,
            steady,
            false,
          );
      }
    };
    paint(baked, opacity);
    if (flash) paint(lookCache.get(look, prefer, undefined, flash.color), opacity * flash.opacity);
  }

  private rowDrawer(
    store: SpriteColumns,
    item: SpritesItem,
    at: Transform,
    steadyZoom: boolean,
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
    const ownPages = store.length >= OWN_PAGES_FROM;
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
