import type { Store } from '../sprites/store';
import type { SpriteView } from '../sprites/view';

/** Walks the live sprites of a store's rows up to `end`. */
export class SpriteIterator implements Iterator<SpriteView> {
  private readonly views: readonly (SpriteView | undefined)[];
  private readonly epoch: number;
  private row = -1;

  constructor(
    private readonly store: Store,
    readonly end: number,
  ) {
    store.host.meter.charge(end);
    this.views = store.views.all();
    this.epoch = store.epoch;
  }

  // One result is made on every path, the last call included: V8's escape analysis removes the allocation only
  // where no two of them meet, and only if this is short enough to inline.
  next(): IteratorResult<SpriteView> {
    const row = (this.row = this.nextRow());
    return { done: row >= this.end, value: this.views[row] } as IteratorResult<SpriteView>;
  }

  /** The next live row, or one at or past the end. */
  nextRow(): number {
    const row = (this.row + 1) | 0;
    return this.store.intactEpoch === this.epoch ? row : this.skipDead(row);
  }

  private skipDead(row: number): number {
    const { store } = this;
    if (store.epoch !== this.epoch) outlivedTick(store);
    while (row < this.end && store.dead[row] !== 0) row++;
    return row;
  }
}

function outlivedTick({ name }: Store): never {
  throw new Error(`A loop over ${name} was kept past its tick. To step inside a loop, list the ids first`);
}

/** Walks the live sprites that existed when it was made. It is no subclass, which would slow every other loop. */
export class UnionIterator implements Iterator<SpriteView> {
  private member = 0;
  private inner: SpriteIterator;
  private readonly firstNewId: number;

  constructor(private readonly stores: readonly Store[]) {
    this.firstNewId = stores[0].host.nextId;
    this.inner = this.enter(stores[0]);
  }

  next(): IteratorResult<SpriteView> {
    while (this.inner.nextRow() >= this.inner.end && this.member + 1 < this.stores.length)
      this.inner = this.enter(this.stores[++this.member]);
    return this.inner.next();
  }

  private enter(store: Store): SpriteIterator {
    return new SpriteIterator(store, store.rowsBefore(this.firstNewId));
  }
}
