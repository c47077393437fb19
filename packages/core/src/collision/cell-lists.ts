import type { Store } from '../sprites/store';
import { IntList } from '../columns/int-list';
import { HALF_HEIGHT, HALF_WIDTH, SLACK, Y } from './bodies';
import { ALONG_X, ALONG_Y, BODY, bitsBetween, Cells, placeOf, ROW_STEP, STRIPS } from './cells';

/** The most strips that a body may span. Five cells by five never share a bucket, among 64 or more. */
const WIDEST = 4 * STRIPS;
/** A body is entered in pieces of two cells by two, so that a typical one takes no branch. */
const PIECE = 2 * STRIPS;

/** 1 where both of a point's strips are covered, and otherwise 0. */
const isCovered = (buckets: Int32Array, shift: number, stripX: number, stripY: number): number => {
  const strips = buckets[(placeOf(stripX, stripY, shift) >>> shift) << 1];
  return (strips >> (stripX & 15)) & (strips >> (stripY | 16)) & 1;
};

/** Enters a body if `reached` is all ones, and not if it is 0. Returns the next free link. */
const enterCell = (
  buckets: Int32Array,
  bucket: number,
  strips: number,
  reached: number,
  links: Int32Array,
  link: number,
  body: number,
): number => {
  const at = bucket << 1;
  const head = buckets[at | 1];
  buckets[at | 1] = head ^ ((head ^ link) & reached);
  buckets[at] |= strips & reached;
  links[link] = body;
  links[link | 1] = head;
  return (link + (2 & reached)) | 0;
};

/**
 * For each cell, the bodies that reach it and the strips that they cover. The strips turn most searches away
 * before they read a body.
 *
 * The loops here avoid branches, which the processor would often misjudge. They read each array from its owner on
 * every turn, because V8 then knows its type, and they join numbers with `|`, which needs no check for overflow.
 */
export class CellLists extends Cells {
  /** Lists of bodies in ascending order: `items[link]` is a body, and `items[link + 1]` the next link, or 0. */
  readonly links = new IntList();
  /** For each bucket its covered strips, along x in the low half and along y in the high, and then its first link. */
  buckets = new Int32Array(2);
  private readonly marks = new IntList();

  /** Makes one endless cell of all bodies, or of those `only` listed. */
  useOneCell(count: number, only: IntList | null): void {
    this.stripsPerUnit = this.links.count = 0;
    const links = this.links.reserve(2 * count + 2);
    for (let index = 0; index < count; index++) {
      links[2 * index + 2] = only === null ? index : only.items[index];
      links[2 * index + 3] = 2 * index + 4;
    }
    links[2 * count + 1] = 0;
    this.links.count = 2 * count + 2;
    this.buckets[0] = -1;
    this.buckets[1] = 2;
  }

  clear(stripsPerUnit: number, bodies: number): void {
    // Spare buckets mean fewer false alarms, while they fit in the processor's cache.
    const size = 2 * this.layOut(stripsPerUnit, bodies * (bodies < 4096 ? 8 : 4));
    if (this.buckets.length < size) this.buckets = new Int32Array(size);
    this.buckets.fill(0, 0, size);
  }

  /** Cuts all bodies, or those `only` listed, into pieces, grown by `pad`. It adds the too large to `oversized`. */
  measure(bounds: Float64Array, count: number, only: IntList | null, pad: number, oversized: IntList): void {
    const { stripsPerUnit: scale } = this;
    this.pieces.count = 0;
    for (let index = 0; index < count; index++) {
      const body = only === null ? index : only.items[index];
      const at = body << 2;
      const x = bounds[at];
      const y = bounds[at | Y];
      const reachX = (bounds[at | HALF_WIDTH] + pad) * SLACK;
      const reachY = (bounds[at | HALF_HEIGHT] + pad) * SLACK;
      const left = ((x - reachX) * scale) | 0;
      const top = ((y - reachY) * scale) | 0;
      const across = ((((x + reachX) * scale) | 0) - left) | 0;
      const down = ((((y + reachY) * scale) | 0) - top) | 0;
      const right = ((left & 15) + across) | 0;
      const bottom = ((top & 15) + down) | 0;
      // Strips are counted modulo 2^32, so a vast body could pass for a small one.
      const vast = !((reachX + reachY) * scale < 2 * WIDEST);
      if (vast || across >>> 0 > WIDEST || down >>> 0 > WIDEST) oversized.push(body);
      else if ((right | bottom) < PIECE)
        this.addPiece(left, top, bitsBetween(left & 15, right), bitsBetween(top & 15, bottom), body);
      else this.cut(left, top, across, down, PIECE, body);
    }
  }

  /**
   * Enters the pieces. Into `later` it writes, for each body, a list that has every later body that covers its
   * centre: all that a group against itself needs, at a time when the bucket is at hand.
   */
  enter(bounds: Float64Array, later: Int32Array | null): void {
    const shift = this.shift | 0;
    const cellStep = 1 << shift;
    this.links.count = 0;
    this.links.reserve(2 * this.pieces.count + 4);
    // Link 0 ends every list.
    let link = 2;
    // Last body first, since each goes to the front of its lists.
    for (let at = this.pieces.count - 4; at >= 0; at -= 4) {
      const { buckets } = this;
      const { items: links } = this.links;
      const { items: pieces } = this.pieces;
      const corner = pieces[at];
      const alongX = pieces[at | ALONG_X];
      const alongY = pieces[at | ALONG_Y];
      const body = pieces[at | BODY];
      if (later !== null) later[body] = this.listAt(bounds[body << 2], bounds[(body << 2) | Y]);
      const left = alongX & 0xffff;
      const right = alongX >>> 16;
      const upper = alongY << 16;
      const lower = alongY & -0x10000;
      // A body reaches the next cell if it covers that cell's first strip.
      const anyRight = (alongX << 15) >> 31;
      const anyLower = (alongY << 15) >> 31;
      link = enterCell(buckets, corner >>> shift, upper | left, -1, links, link, body);
      link = enterCell(buckets, (corner + cellStep) >>> shift, upper | right, anyRight, links, link, body);
      link = enterCell(buckets, (corner + ROW_STEP) >>> shift, lower | left, anyLower, links, link, body);
      link = enterCell(
        buckets,
        (corner + ROW_STEP + cellStep) >>> shift,
        lower | right,
        anyLower & anyRight,
        links,
        link,
        body,
      );
    }
    this.links.count = link;
  }

  /** The first link of a list that has every body that covers the point. */
  listAt(x: number, y: number): number {
    const { stripsPerUnit, buckets, shift } = this;
    const stripX = (x * stripsPerUnit) | 0;
    const stripY = (y * stripsPerUnit) | 0;
    const head = buckets[((placeOf(stripX, stripY, shift) >>> shift) << 1) | 1];
    return head & (0 - isCovered(buckets, shift, stripX, stripY));
  }

  /** Lists the rows whose centres stand on covered strips. */
  findCovered(store: Store, rows: IntList): void {
    const { length } = store;
    const { stripsPerUnit: scale } = this;
    const shift = this.shift | 0;
    const marks = this.marks.reserve((length >> 2) + 1);
    let marked = 0;
    // Four rows a turn, for the reason given in motion.ts. A mark is the first of them, then a bit for each.
    for (let row = 0; row < length; row = (row + 4) | 0) {
      const { x, y } = store;
      const { buckets } = this;
      const hits =
        isCovered(buckets, shift, (x[row] * scale) | 0, (y[row] * scale) | 0) |
        (isCovered(buckets, shift, (x[row | 1] * scale) | 0, (y[row | 1] * scale) | 0) << 1) |
        (isCovered(buckets, shift, (x[row | 2] * scale) | 0, (y[row | 2] * scale) | 0) << 2) |
        (isCovered(buckets, shift, (x[row | 3] * scale) | 0, (y[row | 3] * scale) | 0) << 3);
      marks[marked] = (row << 4) | hits;
      marked = (marked + ((hits + 15) >> 4)) | 0;
    }
    rows.count = 0;
    const items = rows.reserve(4 * marked);
    let count = 0;
    for (let index = 0; index < marked; index++) {
      const mark = marks[index];
      const row = mark >> 4;
      items[count] = row;
      items[(count = (count + (mark & 1)) | 0)] = row | 1;
      items[(count = (count + ((mark >> 1) & 1)) | 0)] = row | 2;
      items[(count = (count + ((mark >> 2) & 1)) | 0)] = row | 3;
      count = (count + ((mark >> 3) & 1)) | 0;
    }
    // The last turn may have run into the table's spare rows.
    while (count > 0 && items[count - 1] >= length) count--;
    rows.count = count;
  }
}
