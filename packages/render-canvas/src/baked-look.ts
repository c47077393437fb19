import { ceil, clamp, frameAt, max, min, round, type Look } from '@tickwork/core';
import type { Atlas } from './atlas';
import type { ImageLook } from './host-art';
import { paintShape } from './shapes';
import { createLike, type Context2D, type Size } from './surface';

const { log2 } = Math;

/** A look that is drawn larger than this is baked at this size, and enlarged. */
const MOST_SIDE = 2048;
/** A halo has faded to nothing at this many times its radius. */
const HALO_REACH = 1.25;

/** One frame at one size, on a page of the atlas. The margins, around the look's box, hold its glow. */
export interface AtlasRegion extends Size {
  readonly image: Size;
  readonly x: number;
  readonly y: number;
  readonly marginX: number;
  readonly marginY: number;
}

function bakedSide(pixels: number, steady: boolean): number {
  // Mipmapping, by half octaves: a size that keeps changing goes up to the next, so that a few bakes serve for all of it.
  return clamp(round(steady ? pixels : 2 ** (ceil(log2(pixels) * 2) / 2)), 1, MOST_SIDE);
}

/** One frame of a sheet on a canvas of its own, where smoothing cannot reach into the frames beside it. */
function cutOut(like: Context2D, { image, frames }: ImageLook, frame: number): Size {
  const [x, y, width, height] = frames[frame];
  // A whole image is left as it is, so that a vector one stays sharp.
  if (width === image.width && height === image.height) return image;
  const cut = createLike(like, ceil(width), ceil(height));
  cut.drawImage(image, x, y, width, height, 0, 0, ceil(width), ceil(height));
  return cut.canvas;
}

/** One look, whose frames are each baked once for each size at which they are drawn. */
export class BakedLook {
  readonly width: number;
  readonly height: number;
  readonly stretch: boolean;
  /** How far its glow reaches past its box, as a share of the box's shorter side. */
  readonly overhang: number;
  private readonly halo: number = 0;
  private readonly sizes = new Map<number, AtlasRegion[]>();
  private lastKey = 0;
  private lastRegions: AtlasRegion[] = [];

  constructor(
    private readonly look: Look | ImageLook,
    private readonly atlas: Atlas,
    private readonly tint?: string,
  ) {
    this.width = look.width;
    this.height = look.height;
    this.stretch = look.stretch ?? false;
    if (!('image' in look))
      this.halo = HALO_REACH * look.frames.flat().reduce((most, { glow = 0 }) => max(most, glow), 0);
    this.overhang = this.halo / min(look.width, look.height);
  }

  /** The frame that shows at `age`, for a box of so many pixels. Only a `steady` size is baked exactly. */
  region(age: number, pixelsWide: number, pixelsHigh: number, steady: boolean, alone = false): AtlasRegion {
    const width = bakedSide(pixelsWide, steady);
    const height = bakedSide(pixelsHigh, steady);
    const key = (width * (MOST_SIDE + 1) + height) * (alone ? -1 : 1);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.sizes.set(key, (this.lastRegions = this.sizes.get(key) ?? []));
    }
    const count = this.look.frames.length;
    const frame = count > 1 ? frameAt(this.look, count, age) || 0 : 0;
    return (this.lastRegions[frame] ??= this.bake(frame, width, height, alone));
  }

  private bake(frame: number, width: number, height: number, alone: boolean): AtlasRegion {
    const { look, halo } = this;
    const marginX = min(ceil((halo * width) / look.width), MOST_SIDE / 2);
    const marginY = min(ceil((halo * height) / look.height), MOST_SIDE / 2);
    const { page, x, y } = this.atlas.allocate(width + 2 * marginX, height + 2 * marginY, alone);
    page.save();
    page.beginPath();
    page.rect(x, y, width + 2 * marginX, height + 2 * marginY);
    page.clip();
    if ('image' in look) {
      page.imageSmoothingEnabled = !look.pixelated;
      page.imageSmoothingQuality = 'high';
      const cut = cutOut(page, look, frame);
      page.drawImage(cut, 0, 0, cut.width, cut.height, x, y, width, height);
    } else {
      const centre = { x: x + marginX + width / 2, y: y + marginY + height / 2, scale: width / look.width };
      for (const shape of look.frames[frame] ?? []) paintShape(page, shape, centre, height / look.height);
    }
    if (this.tint !== undefined) {
      // Porter-Duff "atop": the colour lands only where the look has already painted.
      page.globalCompositeOperation = 'source-atop';
      page.setTransform(1, 0, 0, 1, 0, 0);
      page.globalAlpha = 1;
      page.fillStyle = this.tint;
      page.fillRect(x, y, width + 2 * marginX, height + 2 * marginY);
    }
    page.restore();
    return { image: page.canvas, x: x + marginX, y: y + marginY, width, height, marginX, marginY };
  }
}
