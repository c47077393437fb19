import { IntList } from '../columns/int-list';
import type { TableSnapshot } from '../columns/table';
import type { Store } from './store';
import type { SpriteView } from './view';

/** Making a view costs about as much as moving the views of this many rows. */
const ROWS_PER_VIEW = 32;
/** So few views are cheap to make again. */
const FEW_USES = 8;

/**
 * An identity map: the one view of each row, made when the row is first reached.
 *
 * When rows move, the views of a group that rules read a lot follow their sprites. Those of any other group
 * expire, so a group that only kernels touch pays nothing. Either way, no view ever reads another sprite.
 */
export class ViewCache {
  /** One longer than the table's capacity, so that a loop may read the entry after its last row. */
  private readonly byRow: (SpriteView | undefined)[] = [undefined];
  private count = 0;
  // Every view is in one of the first `keptRows`, or in one of `newRows`. So a few expire without a look at each row.
  private keptRows = 0;
  private readonly newRows = new IntList();
  /** How many sprites rules have reached lately. It halves whenever rows move. */
  private uses = 0;
  /** What an expired view refers to. Any use of it throws, so a live view pays for no check. */
  private readonly expired: Store;

  constructor(
    private readonly store: Store,
    private readonly View: typeof SpriteView,
  ) {
    const fail = (): never => {
      throw new Error(
        `A sprite of ${store.name} was kept past its tick. Keep its id, and look it up with get(id)`,
      );
    };
    this.expired = new Proxy({}, { get: fail }) as Store;
  }

  get(row: number): SpriteView {
    this.uses++;
    return this.byRow[row] ?? this.make(row);
  }

  /** For a row that has no view. */
  make(row: number): SpriteView {
    this.count++;
    this.newRows.push(row);
    return (this.byRow[row] = new this.View(this.store, row));
  }

  /** A view for every row, so that a loop needs no check. */
  all(): readonly (SpriteView | undefined)[] {
    const { length } = this.store;
    this.uses += length;
    if (this.count < length) this.makeMissing();
    return this.byRow;
  }

  grow(capacity: number): void {
    while (this.byRow.length <= capacity) this.byRow.push(undefined);
  }

  beforeCompaction(): void {
    if (this.expireIfSeldomUsed()) return;
    const { byRow } = this;
    const { dead, length } = this.store;
    // Plain loops, since a call of `indexOf` or `fill` costs more than all the rows of a small group.
    let to = 0;
    while (dead[to] === 0) to++;
    for (let from = to; from < length; from++) {
      if (dead[from] !== 0) this.expire(from);
      else this.place(byRow[from], to++);
    }
    for (let row = to; row < length; row++) byRow[row] = undefined;
    this.keptRows = to;
  }

  /** A merge join on ids, which ascend in both the table and the snapshot, and are the first column of each. */
  beforeRestore({ cells, length }: TableSnapshot): void {
    if (this.expireIfSeldomUsed()) return;
    const { ids, length: oldLength } = this.store;
    let first = 0;
    while (first < oldLength && first < length && ids[first] === cells[first]) first++;
    const moving: (SpriteView | undefined)[] = [];
    for (let from = first, to = first; from < oldLength; from++) {
      for (; to < length && cells[to] < ids[from]; to++) moving.push(undefined);
      if (to < length && cells[to] === ids[from]) {
        moving.push(this.byRow[from]);
        to++;
      } else this.expire(from);
    }
    this.byRow.fill(undefined, first, oldLength);
    this.grow(length);
    moving.forEach((view, index) => this.place(view, first + index));
    this.keptRows = length;
  }

  private expireIfSeldomUsed(): boolean {
    const { newRows, uses } = this;
    const seldom = uses < FEW_USES + this.store.length / ROWS_PER_VIEW;
    if (seldom) {
      for (let row = 0; row < this.keptRows; row++) this.expire(row);
      for (let index = 0; index < newRows.count; index++) this.expire(newRows.items[index]);
    }
    this.keptRows = newRows.count = 0;
    this.uses = uses >>> 1;
    return seldom;
  }

  private makeMissing(): void {
    for (let row = 0; row < this.store.length; row++) if (this.byRow[row] === undefined) this.make(row);
  }

  private place(view: SpriteView | undefined, row: number): void {
    if (view !== undefined) view.$row = row;
    this.byRow[row] = view;
  }

  private expire(row: number): void {
    const view = this.byRow[row];
    if (view === undefined) return;
    view.$store = this.expired;
    this.byRow[row] = undefined;
    this.count--;
  }
}
