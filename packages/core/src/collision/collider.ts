import { abs, max, min } from '../math/exact';
import type { Store, StoreSet } from '../sprites/store';
import type { SpriteView } from '../sprites/view';
import { IntList } from '../columns/int-list';
import { Bodies, HALF_HEIGHT, HALF_WIDTH, mayOverlap, Y } from './bodies';
import { contactTime, NEVER } from './contact';
import { Grid } from './grid';

export type TouchHandler = (first: SpriteView, second: SpriteView, time: number) => void;

interface Contact {
  readonly time: number;
  readonly a: number;
  readonly b: number;
}

/** How far a sprite's bounds reach from their middle. */
const reachOf = (store: Store, row: number): number => {
  const size = max(abs(store.width.get(row)), store.round ? 0 : abs(store.height.get(row)));
  return (store.sweep ? size + max(abs(store.vx[row]), abs(store.vy[row])) : size) / 2;
};

const areAlike = (store: Store): boolean =>
  store.sweep === null && (store.width.mask | store.height.mask) === 0;

/** A reach that most sprites of the largest member are within. It comes from a median, which one giant does not set. */
const typicalReach = (stores: readonly Store[]): number => {
  let store = stores[0];
  for (let member = 1; member < stores.length; member++)
    if (stores[member].length > store.length) store = stores[member];
  let reach = reachOf(store, 0);
  if (!areAlike(store)) {
    const middle = reachOf(store, store.length >> 1);
    reach = 1.5 * max(min(reach, middle), min(max(reach, middle), reachOf(store, store.length - 1)));
  }
  return reach < Infinity ? reach : 0;
};

const hasWidth = ({ width, length }: Store): boolean => {
  if (width.field.initial[0] !== 0) return true;
  for (let row = 0; row < length; row++) if (width.get(row) !== 0) return true;
  return false;
};

/** Finds the touching pairs of two groups. It keeps its memory from call to call, and none of it is state. */
export class Collider {
  private readonly firsts = new Bodies();
  private readonly seconds = new Bodies();
  private readonly grid = new Grid(this.seconds);
  private readonly scratch = new IntList();
  private busy = false;
  /** Serves a handler that itself calls `collide`. */
  private inner: Collider | null = null;

  collide(first: StoreSet, second: StoreSet, onTouch: TouchHandler): void {
    if (this.busy) return (this.inner ??= new Collider()).collide(first, second, onTouch);
    const searches = first.count;
    if (searches === 0 || second.count === 0) return;
    let swept = false;
    let sized = false;
    for (let side = 0; side < 2; side++) {
      for (const store of (side === 0 ? first : second).stores) {
        swept ||= store.sweep !== null;
        sized ||= hasWidth(store);
      }
    }
    if (!sized)
      throw new Error(`${first.name} and ${second.name} can never touch: give either group a width`);
    const { seconds, scratch } = this;
    seconds.begin(second.stores, swept);
    for (let member = 0; member < second.stores.length; member++)
      seconds.add(member, null, second.stores[member].length);
    // In a group against itself a sprite need only look for later ones. A union's order is not that of its ids.
    scratch.count = 0;
    const later = first === second && first.stores.length === 1 ? scratch.reserve(seconds.count) : null;
    this.grid.build(typicalReach(first.stores), searches, null, later);
    this.busy = true;
    try {
      this.pairUp(later === null ? this.copyCandidates(first.stores) : seconds, later, onTouch);
    } finally {
      this.busy = false;
    }
  }

  private copyCandidates(stores: readonly Store[]): Bodies {
    const { firsts, grid, scratch } = this;
    firsts.begin(stores, this.seconds.swept);
    for (let member = 0; member < stores.length; member++) {
      const store = stores[member];
      if (areAlike(store) && grid.isNarrow(reachOf(store, 0))) {
        grid.lists.sift(store, scratch);
        firsts.add(member, scratch.items, scratch.count);
      } else firsts.add(member, null, store.length);
    }
    return firsts;
  }

  private pairUp(firsts: Bodies, later: Int32Array | null, onTouch: TouchHandler): void {
    const { seconds, grid } = this;
    const { links } = grid.lists;
    const { bounds } = firsts;
    // Swept contacts wait to be put in the order of time. The others are reported as they are found, so that a
    // clump needs no list of all its pairs, and a sprite that dies stops looking.
    const contacts: Contact[] | null = seconds.swept ? [] : null;

    for (let a = 0; a < firsts.count; a++) {
      const x = bounds[a << 2];
      const y = bounds[(a << 2) | Y];
      const halfWidth = bounds[(a << 2) | HALF_WIDTH];
      const halfHeight = bounds[(a << 2) | HALF_HEIGHT];
      const known = later !== null && grid.isNarrow(max(halfWidth, halfHeight));
      for (
        let link = known ? later[a] : grid.find(x, y, halfWidth, halfHeight);
        link !== 0;
        link = links.items[link | 1]
      ) {
        const b = links.items[link];
        if (!mayOverlap(x, y, halfWidth, halfHeight, seconds.bounds, b)) continue;
        const store = firsts.storeOf(a);
        const other = seconds.storeOf(b);
        const time = contactTime(firsts, a, store.round, seconds, b, other.round);
        if (time === NEVER) continue;
        const row = firsts.rows[a];
        const otherRow = seconds.rows[b];
        // Two sprites that are each in both groups would meet twice, and each would meet itself.
        const mutual = seconds.stores.includes(store) && firsts.stores.includes(other);
        if (mutual && store.ids[row] >= other.ids[otherRow]) continue;
        if (contacts !== null) contacts.push({ time, a, b });
        else if (!report(store, row, other, otherRow, time, onTouch)) break;
      }
    }

    if (contacts === null) return;
    // The sort is stable, so contacts at one time stay in the order of their sprites.
    for (const { time, a, b } of contacts.sort(byTime))
      report(firsts.storeOf(a), firsts.rows[a], seconds.storeOf(b), seconds.rows[b], time, onTouch);
  }
}

function byTime(one: Contact, other: Contact): number {
  return one.time - other.time;
}

/** Reports a pair if both still live, and tells whether the first lives on. */
function report(
  store: Store,
  row: number,
  other: Store,
  otherRow: number,
  time: number,
  onTouch: TouchHandler,
): boolean {
  if (store.dead[row] === 0 && other.dead[otherRow] === 0)
    onTouch(store.view(row), other.view(otherRow), time);
  return store.dead[row] === 0;
}
