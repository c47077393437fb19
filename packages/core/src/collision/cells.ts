import { clz32, imul, max, trunc } from '../math/exact';
import { IntList } from '../columns/int-list';

/** Each cell is cut into this many strips along each axis, one for each bit of half a word. */
export const STRIPS = 16;

/** Fibonacci hashing: 2^32 over the golden ratio. It is a multiple of `STRIPS`, so that places run on where strips pass 2^32. */
export const ROW_STEP = 0x9e3779b0 | 0;

// A piece is four numbers: the place of its first cell, and then these. The first two have a bit for each strip.
export const ALONG_X = 1;
export const ALONG_Y = 2;
export const BODY = 3;

// These are constants, not declarations, so that V8 can inline them with no check that they are unchanged.

/** A cell's place on a ring of 2^32. Its bucket is the place shifted right by `shift`. */
export const placeOf = (stripX: number, stripY: number, shift: number): number =>
  (((stripX >> 4) << shift) + imul(stripY >> 4, ROW_STEP)) | 0;

/** The bits from `first` to `last`, which may lie beyond the word. */
export const bitsBetween = (first: number, last: number): number =>
  ((2 << (last | ((31 - last) >> 31))) - (1 << first)) | 0;

/**
 * Lays the endless plane's square cells over a few buckets, so that the spread of the sprites does not matter.
 *
 * A row of cells takes neighbouring buckets, which keeps a search within few lines of the processor's cache. Rows
 * start `ROW_STEP` apart, so those of a region of any shape overlap as little as they can.
 */
export class Cells {
  stripsPerUnit = 0;
  shift = 31;
  /** Squares of cells, each with the part of a box that lies on it. */
  readonly pieces = new IntList();

  /** Takes the least power of two above `count` as the number of buckets, and returns it. */
  layOut(stripsPerUnit: number, count: number): number {
    this.stripsPerUnit = stripsPerUnit;
    this.shift = clz32(count | 1);
    return 1 << (32 - this.shift);
  }

  /** Puts the cells under a box in `pieces` and returns true, unless they are `most` or more. */
  cover(x: number, y: number, reachX: number, reachY: number, most: number): boolean {
    const { stripsPerUnit } = this;
    const left = trunc((x - reachX) * stripsPerUnit);
    const top = trunc((y - reachY) * stripsPerUnit);
    const across = trunc((x + reachX) * stripsPerUnit) - left;
    const down = trunc((y + reachY) * stripsPerUnit) - top;
    if (!((across / STRIPS + 1) * (down / STRIPS + 1) < most)) return false;
    this.pieces.count = 0;
    this.cut(left | 0, top | 0, across | 0, down | 0, STRIPS, 0);
    return true;
  }

  /** Adds to `pieces` the squares of `side` strips that lie under a box, whose measures are in strips too. */
  protected cut(left: number, top: number, across: number, down: number, side: number, body: number): void {
    for (let dy = 0 - (top & 15); dy <= down; dy += side) {
      for (let dx = 0 - (left & 15); dx <= across; dx += side)
        this.addPiece(
          left + dx,
          top + dy,
          bitsBetween(max(0, 0 - dx), across - dx),
          bitsBetween(max(0, 0 - dy), down - dy),
          body,
        );
    }
  }

  protected addPiece(stripX: number, stripY: number, alongX: number, alongY: number, body: number): void {
    const { pieces } = this;
    const items = pieces.reserve(4);
    const at = pieces.count;
    items[at] = placeOf(stripX, stripY, this.shift);
    items[at | ALONG_X] = alongX;
    items[at | ALONG_Y] = alongY;
    items[at | BODY] = body;
    pieces.count = (at + 4) | 0;
  }
}
