import { max, type Point } from '@tickwork/core';
import { markPainted } from './painted-rows';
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

/** Shelf packing: it hands out the room of a rectangle, row by row. */
export class ShelfPacker {
  private x = 0;
  private y = 0;
  private shelfHeight = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** The top left corner of room for this size, or null once there is none. */
  place(width: number, height: number): Point | null {
    if (this.x + width > this.width) {
      this.y += this.shelfHeight;
      this.x = this.shelfHeight = 0;
    }
    if (this.y + height > this.height) return null;
    const corner = { x: this.x, y: this.y };
    this.x += width + GUTTER;
    this.shelfHeight = max(this.shelfHeight, height + GUTTER);
    return corner;
  }
}

/** A texture atlas: it hands out room on shared canvases. */
export class Atlas {
  /** The area of all its pages. */
  pixels = 0;
  private page!: Context2D;
  private shelves = new ShelfPacker(0, 0);

  constructor(private readonly like: Context2D) {}

  /** What is `alone`, or large, gets a page of just its own size. */
  allocate(width: number, height: number, alone: boolean): Place {
    if (alone || max(width, height) > PAGE_SIDE / 2) return { page: this.addPage(width, height), x: 0, y: 0 };
    let corner = this.shelves.place(width, height);
    if (!corner) {
      this.page = this.addPage(PAGE_SIDE, PAGE_SIDE);
      this.shelves = new ShelfPacker(PAGE_SIDE, PAGE_SIDE);
      corner = this.shelves.place(width, height)!;
    }
    markPainted(this.page, corner.y, corner.y + height);
    return { page: this.page, ...corner };
  }

  private addPage(width: number, height: number): Context2D {
    this.pixels += width * height;
    return createLike(this.like, width, height);
  }
}
