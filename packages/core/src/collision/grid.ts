import { max } from '../math/exact';
import { IntList } from '../columns/int-list';
import { HALF_HEIGHT, HALF_WIDTH, mayOverlap, SLACK, Y, type Bodies } from './bodies';
import { CellLists } from './cell-lists';
import { ALONG_X, ALONG_Y, STRIPS } from './cells';

/** What a pair that may touch costs a replay's budget, where a sprite in a loop costs 1. */
export const OPERATIONS_A_PAIR = 4;

/** So few bodies, or searches, that one list beats building cells. */
const FEW = 3;
// Cells are this many times a typical body's reach from its centre. Neither is round, since a game's spacings are,
// and the two would fall into step. Swept bodies reach far for their number, so their lists need smaller cells.
const CELL_TO_REACH = 5.03;
const CELL_TO_SWEPT_REACH = 3.03;

/**
 * Finds the bodies that may touch a box. Each body is entered, grown by the size of a typical search, in every cell
 * that it reaches, so a typical search reads one cell. Bodies that are too large for the cells go to a coarser grid
 * behind this one. No result of the engine depends on any choice made here.
 */
export class Grid {
  readonly lists = new CellLists();
  pad = 0;
  private readonly oversized = new IntList();
  private coarser: Grid | null = null;
  private readonly found = new IntList();

  constructor(private readonly bodies: Bodies) {}

  /** Enters all bodies, or those `only` listed. `pad` is half a typical search's size. For `later`, see `enter`. */
  build(pad: number, searches: number, only: IntList | null, later: Int32Array | null): void {
    const { bodies, lists, oversized } = this;
    const { count } = only ?? bodies;
    this.pad = pad;
    oversized.count = 0;
    const scale = count <= FEW || searches <= FEW ? 0 : this.chooseScale(count, only);
    if (scale === 0) {
      lists.useOneCell(count, only);
      later?.fill(lists.listAt(0, 0), 0, count);
      return;
    }
    lists.clear(scale, count);
    lists.measure(bodies.bounds, count, only, pad, oversized);
    lists.enter(bodies.bounds, later);
    if (oversized.count === 0) return;
    // Bodies that no size of cell fits, such as endless ones, end up in a single list.
    (this.coarser ??= new Grid(bodies)).build(pad, oversized.count < count ? searches : 0, oversized, null);
  }

  /** Whether a search that reaches this far from its centre reads just one list. */
  isNarrow(reach: number): boolean {
    return (reach <= this.pad || this.lists.stripsPerUnit === 0) && this.oversized.count === 0;
  }

  /** The first link of a list that has every body that may touch one of `boxes`. It holds until the next call. */
  listFor(boxes: Float64Array, body: number, later: Int32Array | null): number {
    const at = body << 2;
    if (!this.isNarrow(max(boxes[at | HALF_WIDTH], boxes[at | HALF_HEIGHT]))) return this.gather(boxes, at);
    return later === null ? this.lists.listAt(boxes[at], boxes[at | Y]) : later[body];
  }

  private gather(boxes: Float64Array, at: number): number {
    const { lists, found } = this;
    found.count = 0;
    this.collect(found, boxes[at], boxes[at | Y], boxes[at | HALF_WIDTH], boxes[at | HALF_HEIGHT]);
    found.sortDistinct();
    // A list of its own, after the cells' lists.
    const items = lists.links.reserve(2 * found.count);
    let head = 0;
    for (let index = found.count - 1, link = lists.links.count; index >= 0; index--, link += 2) {
      items[link] = found.items[index];
      items[link | 1] = head;
      head = link;
    }
    return head;
  }

  private collect(found: IntList, x: number, y: number, halfWidth: number, halfHeight: number): void {
    const { lists, pad } = this;
    const { items, count } = lists.links;
    if (halfWidth <= pad && halfHeight <= pad) {
      for (let link = lists.listAt(x, y); link !== 0; link = items[link | 1]) found.push(items[link]);
    } else if (lists.cover(x, y, max(0, halfWidth * SLACK - pad), max(0, halfHeight * SLACK - pad), count)) {
      const { buckets, pieces } = lists;
      for (let piece = 0; piece < pieces.count; piece += 4) {
        const at = (pieces.items[piece] >>> lists.shift) << 1;
        const alongX = buckets[at] & 0xffff & pieces.items[piece | ALONG_X];
        if (alongX === 0 || ((buckets[at] >>> 16) & pieces.items[piece | ALONG_Y]) === 0) continue;
        for (let link = buckets[at | 1]; link !== 0; link = items[link | 1])
          if (mayOverlap(x, y, halfWidth, halfHeight, this.bodies.bounds, items[link]))
            found.push(items[link]);
      }
    } else for (let link = 2; link < count; link += 2) found.push(items[link]);
    if (this.oversized.count > 0) this.coarser!.collect(found, x, y, halfWidth, halfHeight);
  }

  /** Sizes cells by the harmonic mean of some bodies, which a few huge ones hardly move. */
  private chooseScale(count: number, only: IntList | null): number {
    const { bounds, swept } = this.bodies;
    const step = (count >> 3) + 3;
    let sum = 0;
    let samples = 0;
    for (let index = 0; index < count; index += step) {
      const at = (only === null ? index : only.items[index]) << 2;
      const reach = max(bounds[at | HALF_WIDTH], bounds[at | HALF_HEIGHT]) + this.pad;
      if (!(reach > 0)) continue;
      sum += 1 / reach;
      samples++;
    }
    return samples === 0 ? 1 : (sum * STRIPS) / (samples * (swept ? CELL_TO_SWEPT_REACH : CELL_TO_REACH));
  }
}
