import type { Point } from '../math/exact';
import type { Store } from '../sprites/store';
import type { SpriteView } from '../sprites/view';
import { IntList } from '../columns/int-list';
import { SLACK } from './bodies';
import { Cells, placeOf, STRIPS } from './cells';
import { NeighbourSearch, type Visitor } from './neighbours';

/**
 * Answers the same questions about the positions at the time that it was built. Centres are copied in the order
 * of their cells, so that a search reads a few runs of memory.
 */
export class NeighbourIndex extends NeighbourSearch {
  private readonly cells = new Cells();
  /** Where each bucket's entries start. */
  private starts = new Int32Array(0);
  /** For each entry, x and y in turn, and its rank. */
  private centres = new Float64Array(0);
  private ranks = new Int32Array(0);
  private count = 0;
  private members: readonly { readonly epoch: number; readonly length: number }[] = [];
  private readonly found = new IntList();
  /** The entries that the last search read. */
  private scanned = 0;
  private visiting = false;

  build(radius: number): void {
    this.checkIdle();
    this.members = this.stores.map(({ epoch, length }) => ({ epoch, length }));
    const count = (this.count = this.members.reduce((sum, { length }) => sum + length, 0));
    const buckets = this.cells.layOut(radius > 0 ? STRIPS / radius : 1, count >> 1);
    if (this.starts.length < buckets + 2) {
      this.starts = new Int32Array(buckets + 2);
      this.centres = new Float64Array(buckets * 4);
      this.ranks = new Int32Array(buckets * 2);
    }
    const starts = this.starts.fill(0, 0, buckets + 2);

    // A counting sort, in which `found` holds each rank's bucket.
    this.found.count = 0;
    this.found.reserve(count);
    let rank = 0;
    for (const store of this.stores) rank = this.tally(store, rank);
    for (let bucket = 2, sum = 0; bucket < buckets + 2; bucket++)
      starts[bucket] = sum = (sum + starts[bucket]) | 0;
    rank = 0;
    for (const store of this.stores) rank = this.place(store, rank);
  }

  /** Looks close by first, so that its cost follows the distance to the answer and not the radius. */
  override nearest(
    point: Point,
    radius = Infinity,
    accept?: (sprite: SpriteView) => boolean,
  ): SpriteView | undefined {
    const cell = STRIPS / this.cells.stripsPerUnit;
    // A search of more cells than there are sprites reads every sprite, so there is no use in making two.
    for (let cells = 0.4; cells * cell < radius / 2 && 16 * cells * cells < this.count; cells *= 3) {
      const near = super.nearest(point, cells * cell, accept);
      if (near) return near;
    }
    return super.nearest(point, radius, accept);
  }

  private tally(store: Store, rank: number): number {
    const { stripsPerUnit: scale, shift } = this.cells;
    for (let row = 0, { length } = store; row < length; row++) {
      const bucket = placeOf((store.x[row] * scale) | 0, (store.y[row] * scale) | 0, shift) >>> shift;
      this.found.items[rank + row] = bucket;
      this.starts[bucket + 2]++;
    }
    return rank + store.length;
  }

  private place(store: Store, rank: number): number {
    for (let row = 0, { length } = store; row < length; row++) {
      const entry = this.starts[this.found.items[rank + row] + 1]++;
      this.ranks[entry] = rank + row;
      this.centres[entry << 1] = store.x[row];
      this.centres[(entry << 1) | 1] = store.y[row];
    }
    return rank + store.length;
  }

  protected override visit(x: number, y: number, radius: number, visitor: Visitor, inOrder = false): void {
    const { stores, members, found, ranks } = this;
    this.checkIdle();
    for (let member = 0; member < stores.length; member++) {
      if (stores[member].epoch !== members[member].epoch)
        throw new Error(`An index of ${stores[member].name} was kept past its tick`);
    }
    if (radius < 0) return;
    this.scanned = 0;
    this.gather(x, y, radius);
    stores[0].host.meter.charge(this.scanned);
    const { items } = found;
    if (inOrder) {
      for (let index = 0; index < found.count; index++) items[index] = ranks[items[index]];
      found.sortDistinct();
    }
    this.visiting = true;
    try {
      let limit = radius * radius;
      for (let index = 0; index < found.count; index++) {
        const square = inOrder ? 0 : this.squareTo(items[index], x, y);
        if (square > limit) continue;
        const rank = inOrder ? items[index] : ranks[items[index]];
        let member = 0;
        let row = rank;
        while (row >= members[member].length) row -= members[member++].length;
        if (stores[member].dead[row] === 0) limit = visitor(stores[member], row, rank, square);
      }
    } finally {
      this.visiting = false;
    }
  }

  /** Lists the entries in range. */
  private gather(x: number, y: number, radius: number): void {
    const { cells, starts } = this;
    this.found.count = 0;
    if (cells.cover(x, y, radius * SLACK, radius * SLACK, this.count)) {
      const { items, count } = cells.pieces;
      for (let index = 0; index < count; index += 4) {
        const first = items[index] >>> cells.shift;
        let end = first + 1;
        // Neighbouring buckets make one run.
        for (; index + 4 < count && items[index + 4] >>> cells.shift === end; index += 4) end++;
        this.take(starts[first], starts[end], x, y, radius * radius);
      }
    } else this.take(0, this.count, x, y, radius * radius);
  }

  private take(start: number, end: number, x: number, y: number, limit: number): void {
    const { found } = this;
    this.scanned += end - start;
    const items = found.reserve(end - start);
    let { count } = found;
    for (let entry = start; entry < end; entry++) {
      items[count] = entry;
      count += +(this.squareTo(entry, x, y) <= limit);
    }
    found.count = count;
  }

  private squareTo(entry: number, x: number, y: number): number {
    const dx = this.centres[entry << 1] - x;
    const dy = this.centres[(entry << 1) | 1] - y;
    return dx * dx + dy * dy;
  }

  /** A second search would overwrite the list that the first is walking. */
  private checkIdle(): void {
    if (this.visiting) throw new Error('An index cannot be used inside one of its own searches');
  }
}
