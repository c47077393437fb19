import { NEVER } from '../hitboxes/shape-pair';
import { abs, max, min } from '../math/exact';
import type { Store, StoreSet } from '../sprites/store';
import type { SpriteView } from '../sprites/view';
import { IntList } from '../columns/int-list';
import { Bodies, HALF_HEIGHT, HALF_WIDTH, mayOverlap, Y } from './bodies';
import { contactTime } from './contact';
import type { ContactListener } from './contact-queue';
import { Grid, OPERATIONS_A_PAIR } from './grid';
import { SweptSearch } from './swept-search';

export type TouchHandler = (first: SpriteView, second: SpriteView, time: number) => void;

/** How far a sprite's bounds reach from their middle. */
const reachOf = (store: Store, row: number): number => {
  const size = store.hitbox
    ? store.hitbox.reachOf(store, row)
    : max(abs(store.width.get(row)), store.round ? 0 : abs(store.height.get(row)));
  return (store.sweep ? size + max(abs(store.vx[row]), abs(store.vy[row])) : size) / 2;
};

const areAlike = (store: Store): boolean =>
  store.sweep === null && store.hitbox === null && (store.width.mask | store.height.mask) === 0;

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

const hasWidth = ({ width, length, hitbox }: Store): boolean => {
  if (hitbox || width.field.initial[0] !== 0) return true;
  for (let row = 0; row < length; row++) if (width.get(row) !== 0) return true;
  return false;
};

/** Finds the touching pairs of two groups. It keeps its memory from call to call, and none of it is state. */
export class Collider implements ContactListener {
  private readonly firsts = new Bodies();
  private readonly seconds = new Bodies();
  private readonly grid = new Grid(this.seconds);
  private readonly scratch = new IntList();
  private readonly sweptSearch = new SweptSearch(this.seconds, this.grid, this);
  /** The first side of the call under way, which for a group against itself is `seconds`. */
  private searchers = this.firsts;
  private onTouch: TouchHandler | null = null;
  /** Serves a handler that itself calls `collide`. */
  private inner: Collider | null = null;

  collide(first: StoreSet, second: StoreSet, onTouch: TouchHandler): void {
    if (this.onTouch !== null) return (this.inner ??= new Collider()).collide(first, second, onTouch);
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
    first.stores[0].host.meter.charge(searches + second.count);
    const { seconds, scratch } = this;
    seconds.begin(second.stores, first.stores, swept);
    for (let member = 0; member < second.stores.length; member++)
      seconds.add(member, null, second.stores[member].length);
    // In a group against itself a sprite need only look for later ones. A union's order is not that of its ids.
    scratch.count = 0;
    const later = first === second && first.stores.length === 1 ? scratch.reserve(seconds.count) : null;
    this.grid.build(typicalReach(first.stores), searches, null, later);
    this.searchers = later === null ? this.copyCandidates(first.stores) : seconds;
    this.onTouch = onTouch;
    try {
      if (swept) this.sweptSearch.run(this.searchers, later);
      else this.pairUp(later);
    } finally {
      this.onTouch = null;
    }
  }

  isLive(a: number, b: number): boolean {
    return this.searchers.isLive(a) && this.seconds.isLive(b);
  }

  report(a: number, b: number, time: number): boolean {
    const { searchers, seconds } = this;
    const store = searchers.storeOf(a);
    const other = seconds.storeOf(b);
    const row = searchers.rows[a];
    const otherRow = seconds.rows[b];
    if (store.dead[row] !== 0 || other.dead[otherRow] !== 0) return false;
    this.onTouch!(store.view(row), other.view(otherRow), time);
    return store.dead[row] === 0 && other.dead[otherRow] === 0;
  }

  private copyCandidates(stores: readonly Store[]): Bodies {
    const { firsts, grid, scratch } = this;
    firsts.begin(stores, this.seconds.stores, this.seconds.swept);
    for (let member = 0; member < stores.length; member++) {
      const store = stores[member];
      if (areAlike(store) && grid.isNarrow(reachOf(store, 0))) {
        grid.lists.findCovered(store, scratch);
        firsts.add(member, scratch.items, scratch.count);
      } else firsts.add(member, null, store.length);
    }
    return firsts;
  }

  /** Pairs of unswept groups are reported as they are found, so that a sprite that dies stops looking. */
  private pairUp(later: Int32Array | null): void {
    const { searchers: firsts, seconds, grid } = this;
    const { links } = grid.lists;
    const { bounds } = firsts;
    const { meter } = seconds.stores[0].host;
    for (let a = 0; a < firsts.count; a++) {
      let link = grid.listFor(bounds, a, later);
      if (link === 0) continue;
      const x = bounds[a << 2];
      const y = bounds[(a << 2) | Y];
      const halfWidth = bounds[(a << 2) | HALF_WIDTH];
      const halfHeight = bounds[(a << 2) | HALF_HEIGHT];
      const store = firsts.storeOf(a);
      const inBoth = seconds.stores.includes(store);
      let candidates = 0;
      for (; link !== 0; link = links.items[link | 1]) {
        candidates++;
        const b = links.items[link];
        if (!mayOverlap(x, y, halfWidth, halfHeight, seconds.bounds, b)) continue;
        const other = seconds.storeOf(b);
        if (other.dead[seconds.rows[b]] !== 0 || (inBoth && firsts.isRepeat(a, seconds, b))) continue;
        if (contactTime(firsts, a, store, seconds, b, other) === NEVER) continue;
        if (!this.report(a, b, 0) && !firsts.isLive(a)) break;
      }
      meter.charge(candidates * OPERATIONS_A_PAIR);
    }
  }
}
