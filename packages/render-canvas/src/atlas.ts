import { max } from '@tickwork/core';
import { createLike, type Context2D } from './surface';

const PAGE_SIDE = 1024;
/** Clear pixels around each place, against texture bleeding: smoothing must never read a neighbour. */
const GUTTER = 2;

/** The top left corner of some room on a page. */
export interface Place {
  readonly page: Context2D;
  readonly x: number;
  readonly y: number;
}

/** A texture atlas with shelf packing: it hands out room on shared canvases, row by row. */
export class Atlas {
  /** The area of all its pages. */
  pixels = 0;
  private page: Context2D | null = null;
  private x = 0;
  private y = 0;
  private shelfHeight = 0;

  constructor(private readonly like: Context2D) {}

  /** What is `alone`, or large, gets a page of just its own size. */
  allocate(width: number, height: number, alone: boolean): Place {
    if (alone || max(width, height) > PAGE_SIDE / 2) return { page: this.addPage(width, height), x: 0, y: 0 };
    if (this.x + width > PAGE_SIDE) {
      this.y += this.shelfHeight;
      this.x = this.shelfHeight = 0;
    }
    if (this.page === null || this.y + height > PAGE_SIDE) {
      this.page = this.addPage(PAGE_SIDE, PAGE_SIDE);
      this.x = this.y = this.shelfHeight = 0;
    }
    const place = { page: this.page, x: this.x, y: this.y };
    this.x += width + GUTTER;
    this.shelfHeight = max(this.shelfHeight, height + GUTTER);
    return place;
  }

  private addPage(width: number, height: number): Context2D {
    this.pixels += width * height;
    return createLike(this.like, width, height);
  }
}
