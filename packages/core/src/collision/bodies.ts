import { widened } from '../columns/widened';
import type { Convex } from '../hitboxes/convex';
import { abs, max, min } from '../math/exact';
import type { Store } from '../sprites/store';
import type { Leg } from '../sprites/sweep';

// A body's box is four numbers from `body << 2`: its x, and then these.
export const Y = 1;
export const HALF_WIDTH = 2;
export const HALF_HEIGHT = 3;

/** Grows a bound enough to cover the rounding in it. */
export const SLACK = 1 + 1e-9;

/** Half a move, and more than rounding can lose in finding its middle. */
const extraReach = (position: number, move: number): number =>
  move === 0 ? 0 : abs(move) * 0.5 + abs(position) * 1e-15;

/** Whether a box may overlap a body's. It errs toward yes, also where a number is lost. */
export const mayOverlap = (
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  boxes: Float64Array,
  body: number,
): boolean => {
  const at = body << 2;
  const gapX = abs(x - boxes[at]) - (halfWidth + boxes[at | HALF_WIDTH]) * SLACK;
  const gapY = abs(y - boxes[at | Y]) - (halfHeight + boxes[at | HALF_HEIGHT]) * SLACK;
  // One branch, which the processor can foresee, where one for each axis would be a toss-up.
  return !(max(gapX, gapY) > 0);
};

/** Copies of sprites' shapes, so that what a collision handler changes cannot change which pairs touch. */
export class Bodies {
  stores: readonly Store[] = [];
  count = 0;
  /** Whether moves count, as they do if either side of a collision has a swept member. */
  swept = false;
  rows = new Int32Array(0);
  /** A box for each body where it stands. For a hitbox, it is the upright box around it. */
  shapes: Float64Array = new Float64Array(0);
  /** Good only for bodies whose group has a hitbox. */
  readonly hitboxes: Convex[] = [];
  /** While moves count: each body's, along x and y in turn, and a box around the whole of it. */
  moves: Float64Array = new Float64Array(0);
  private paths: Float64Array = new Float64Array(0);
  allBoxes = true;
  /** Whether any body has made several moves. */
  hasLegs = false;
  /** The paths of those that have. */
  private legs: (readonly Leg[] | undefined)[] = [];
  /** The stores on the other side of the collision. */
  private others: readonly Store[] = [];
  /** For each member of the group, where its bodies end. */
  readonly ends: number[] = [];

  /** A box for each body, outside which it touches nothing. */
  get bounds(): Float64Array {
    return this.swept ? this.paths : this.shapes;
  }

  begin(stores: readonly Store[], others: readonly Store[], swept: boolean): void {
    if (this.hasLegs) this.legs = [];
    this.hasLegs = false;
    this.allBoxes = true;
    this.others = others;
    this.stores = stores;
    this.swept = swept;
    this.count = 0;
  }

  /** Adds a member's live sprites among the first `count` of `rows`, or among all rows where that is null. */
  add(member: number, rows: Int32Array | null, count: number): void {
    const first = this.count;
    if (first + count > this.rows.length) this.grow(first + count);
    const store = this.stores[member];
    const { width, deadCount } = store;
    const height = store.round ? width : store.height;
    if (store.round || store.hitbox) this.allBoxes = false;
    const varied = width.mask | height.mask;
    let halfWidth = abs(width.data[0]) * 0.5;
    let halfHeight = abs(height.data[0]) * 0.5;
    let body = first;
    for (let index = 0; index < count; index++) {
      const row = rows === null ? index : rows[index];
      if (deadCount !== 0 && store.dead[row] !== 0) continue;
      if (varied !== 0) {
        halfWidth = abs(width.get(row)) * 0.5;
        halfHeight = abs(height.get(row)) * 0.5;
      }
      const { shapes } = this;
      const at = body << 2;
      shapes[at] = store.x[row];
      shapes[at | Y] = store.y[row];
      shapes[at | HALF_WIDTH] = halfWidth;
      shapes[at | HALF_HEIGHT] = halfHeight;
      this.rows[body++] = row;
    }
    this.count = this.ends[member] = body;
    if (store.hitbox) this.addHitboxes(store, first);
    if (this.swept) this.addMoves(store, first);
  }

  storeOf(body: number): Store {
    let member = 0;
    while (body >= this.ends[member]) member++;
    return this.stores[member];
  }

  /** Whether a pair of two groups that share sprites is the wrong way round, or is a sprite and itself. */
  isRepeat(a: number, seconds: Bodies, b: number): boolean {
    const other = seconds.storeOf(b);
    return this.stores.includes(other) && this.storeOf(a).ids[this.rows[a]] >= other.ids[seconds.rows[b]];
  }

  isLive(body: number): boolean {
    return this.storeOf(body).dead[this.rows[body]] === 0;
  }

  /** Fits a body's bounds to the part of its move up to a time. */
  boundUntil(body: number, time: number): void {
    if (this.legs[body]) return;
    // A little more, for the rounding in a contact's time.
    const share = min(time + 1e-6, 1);
    for (let axis = 0; axis <= Y; axis++) {
      const at = (body << 2) | axis;
      const move = this.moves[(body << 1) | axis];
      this.paths[at] = this.shapes[at] - move * (1 - share * 0.5);
      this.paths[at | HALF_WIDTH] = this.shapes[at | HALF_WIDTH] + extraReach(this.shapes[at], move * share);
    }
  }

  pathOf(body: number): readonly Leg[] {
    const { shapes, moves } = this;
    return (
      this.legs[body] ?? [
        {
          x: shapes[body << 2],
          y: shapes[(body << 2) | Y],
          moveX: moves[body << 1],
          moveY: moves[(body << 1) | Y],
        },
      ]
    );
  }

  private addHitboxes(store: Store, first: number): void {
    const { shapes, hitboxes } = this;
    for (let body = first; body < this.count; body++) {
      const placed = (hitboxes[body] = store.hitbox!.placeRow(store, this.rows[body], hitboxes[body]));
      shapes[body << 2] = placed.x;
      shapes[(body << 2) | Y] = placed.y;
      shapes[(body << 2) | HALF_WIDTH] = placed.halfWidth;
      shapes[(body << 2) | HALF_HEIGHT] = placed.halfHeight;
    }
  }

  private addMoves(store: Store, first: number): void {
    const { sweep } = store;
    const { shapes, rows, count } = this;
    if (this.paths.length < shapes.length) {
      this.paths = widened(this.paths, shapes.length);
      this.moves = widened(this.moves, shapes.length >> 1);
    }
    const { moves, paths } = this;
    for (let body = first; body < count; body++) {
      const moveX = sweep === null ? 0 : sweep.moveOf(rows[body], 0);
      const moveY = sweep === null ? 0 : sweep.moveOf(rows[body], 1);
      const at = body << 2;
      const x = shapes[at];
      const y = shapes[at | Y];
      moves[body << 1] = moveX;
      moves[(body << 1) | Y] = moveY;
      paths[at] = x - moveX * 0.5;
      paths[at | Y] = y - moveY * 0.5;
      paths[at | HALF_WIDTH] = shapes[at | HALF_WIDTH] + extraReach(x, moveX);
      paths[at | HALF_HEIGHT] = shapes[at | HALF_HEIGHT] + extraReach(y, moveY);
    }
    if (sweep === null) return;
    const earlierMoves = sweep.countEarlierMoves(this.others);
    sweep.noteCollision(this.others);
    if (earlierMoves === 0) return;
    for (let body = first; body < count; body++) {
      const row = rows[body];
      const legs = sweep.pathOf(row, earlierMoves);
      const offsetX = shapes[body << 2] - store.x[row];
      const offsetY = shapes[(body << 2) | Y] - store.y[row];
      this.addLegs(
        body,
        store.hitbox ? legs.map((leg) => ({ ...leg, x: leg.x + offsetX, y: leg.y + offsetY })) : legs,
      );
    }
  }

  private addLegs(body: number, legs: readonly Leg[]): void {
    this.hasLegs = true;
    this.legs[body] = legs;
    for (let axis = 0; axis <= Y; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (const { x, y, moveX, moveY } of legs) {
        const end = axis === Y ? y : x;
        const start = end - (axis === Y ? moveY : moveX);
        low = min(low, min(start, end));
        high = max(high, max(start, end));
      }
      const at = (body << 2) | axis;
      this.paths[at] = (low + high) * 0.5;
      this.paths[at | HALF_WIDTH] = this.shapes[at | HALF_WIDTH] + extraReach(high, high - low);
    }
  }

  private grow(needed: number): void {
    const { rows } = this;
    const capacity = needed + (needed >> 2) + 8;
    (this.rows = new Int32Array(capacity)).set(rows);
    this.shapes = widened(this.shapes, capacity << 2);
  }
}
