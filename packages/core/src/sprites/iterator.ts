import type { Lease } from './lease';
import type { Store } from './store';
import { SpriteView } from './view';

/** Walks the live sprites that existed when it was made. */
export class SpriteIterator implements Iterator<SpriteView> {
  protected lease: Lease;
  protected end: number;
  protected row = -1;

  constructor(protected store: Store) {
    this.lease = store.lease;
    this.end = store.length;
  }

  // One result and one view are made on every path, the last call included: V8 removes both allocations only
  // where no two of them meet, and only if this is short enough to inline.
  next(): IteratorResult<SpriteView> {
    let row = (this.row = (this.row + 1) | 0);
    if (row >= this.end || this.store.deadCount !== 0) row = this.seek();
    return { done: row < 0, value: new SpriteView(this.lease, row) } as IteratorResult<SpriteView>;
  }

  /** Moves on to the next live row, and returns it, or -1. */
  protected seek(): number {
    for (; this.row < this.end; this.row++) if (this.store.dead[this.row] === 0) return this.row;
    return -1;
  }
}

/** A class of its own, so that V8 can take the store, lease and end of every other loop as constants. */
export class UnionIterator extends SpriteIterator {
  private member = 0;
  private readonly firstNewId: number;

  constructor(private readonly stores: readonly Store[]) {
    super(stores[0]);
    this.firstNewId = stores[0].host.nextId;
  }

  protected override seek(): number {
    while (super.seek() < 0) {
      if (this.member + 1 === this.stores.length) return -1;
      this.store = this.stores[++this.member];
      this.lease = this.store.lease;
      this.end = this.store.rowsBefore(this.firstNewId);
      this.row = 0;
    }
    return this.row;
  }
}
