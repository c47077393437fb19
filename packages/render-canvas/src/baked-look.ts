import { ceil, clamp, frameAt, max, min, round, type Look } from '@tickwork/core';
import type { Atlas } from './atlas';
import { paintLook, type Bounds, type LookRecipe } from './paint-look';
import type { Size } from './surface';

const { log2 } = Math;

/** A look that is drawn larger than this is baked at this size, and enlarged. */
const MOST_SIDE = 2048;
/** A halo has faded to nothing at this many times its radius. */
const HALO_REACH = 1.25;

/** One frame at one size, on a page of the atlas. */
export interface AtlasRegion extends Bounds {
  readonly image: Size;
}

function bakedSide(pixels: number, steady: boolean): number {
  // Mipmapping, by half octaves: a size that keeps changing goes up to the next, so that a few bakes serve for all of it.
  return clamp(round(steady ? pixels : 2 ** (ceil(log2(pixels) * 2) / 2)), 1, MOST_SIDE);
}

/** One look, whose frames are each baked once for each size at which they are drawn. */
export class BakedLook {
  readonly look: Look;
  readonly width: number;
  readonly height: number;
  readonly stretch: boolean;
  /** How far its glow reaches past its box, as a share of the box's shorter side. */
  readonly overhang: number;
  private readonly halo: number;
  private readonly sizes = new Map<number, AtlasRegion[]>();
  private lastKey = 0;
  private lastRegions: AtlasRegion[] = [];

  constructor(
    private readonly recipe: LookRecipe,
    private readonly atlas: Atlas,
  ) {
    const look = (this.look = recipe.look);
    this.width = look.width;
    this.height = look.height;
    this.stretch = look.stretch ?? false;
    const shapes = recipe.images?.[0] ? [] : look.frames.flat();
    this.halo = HALO_REACH * shapes.reduce((most, { glow = 0 }) => max(most, glow), 0);
    this.overhang = this.halo / min(look.width, look.height);
  }

  frameAt(age: number): number {
    const count = this.look.frames.length;
    return count > 1 ? frameAt(this.look, count, age) || 0 : 0;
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
    const frame = this.frameAt(age);
    return (this.lastRegions[frame] ??= this.bake(frame, width, height, alone));
  }

  private bake(frame: number, width: number, height: number, alone: boolean): AtlasRegion {
    const { look, halo } = this;
    const marginX = min(ceil((halo * width) / look.width), MOST_SIDE / 2);
    const marginY = min(ceil((halo * height) / look.height), MOST_SIDE / 2);
    const { page, x, y } = this.atlas.allocate(width + 2 * marginX, height + 2 * marginY, alone);
    const region = { image: page.canvas, x: x + marginX, y: y + marginY, width, height, marginX, marginY };
    paintLook(page, this.recipe, frame, region);
    return region;
  }
}
