import type { Lease } from '../sprites/lease';
import type { Store } from '../sprites/store';
import { SpriteView } from '../sprites/view';

/** Walks the live sprites of a store's rows up to `end`. */
export class SpriteIterator implements Iterator<SpriteView> {
  private readonly lease: Lease;
  private row = -1;

  constructor(
    private readonly store: Store,
    readonly end: number,
  ) {
    this.lease = store.lease;
  }

  // One result and one view are made on every path, the last call included: V8 removes both allocations only
  // where no two of them meet, and only if this is short enough to inline.
  next(): IteratorResult<SpriteView> {
    const row = (this.row = this.nextRow());
    return { done: row >= this.end, value: new SpriteView(this.lease, row) } as IteratorResult<SpriteView>;
  }

  /** The next live row, or one at or past the end. */
  nextRow(): number {
    const { store } = this;
    let row = (this.row + 1) | 0;
    if (store.deadCount !== 0) while (row < this.end && store.dead[row] !== 0) row++;
    return row;
  }
}

/** Walks the live sprites that existed when it was made. It is no subclass, which would slow every other loop. */
export class UnionIterator implements Iterator<SpriteView> {
  private member = 0;
  private inner: SpriteIterator;
  private readonly firstNewId: number;

  constructor(private readonly stores: readonly Store[]) {
    this.inner = new SpriteIterator(stores[0], stores[0].length);
    this.firstNewId = stores[0].host.nextId;
  }

  next(): IteratorResult<SpriteView> {
    while (this.inner.nextRow() >= this.inner.end && this.member + 1 < this.stores.length)
      this.enterNextMember();
    return this.inner.next();
  }

  private enterNextMember(): void {
    const store = this.stores[++this.member];
    this.inner = new SpriteIterator(store, store.rowsBefore(this.firstNewId));
  }
}
