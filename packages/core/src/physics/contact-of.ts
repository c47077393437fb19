import { enterAlong } from '../collision/contact';
import { Convex } from '../hitboxes/convex';
import { NEVER, SKIN } from '../hitboxes/shape-pair';
import { max, type Point } from '../math/exact';
import type { Store } from '../sprites/store';
import type { Leg } from '../sprites/sweep';
import type { AnySprite, ReadonlySprite } from '../sprites/types';
import type { SpriteView } from '../sprites/view';
import { inverseMass, massesOf } from './mass';
import { moveRow } from './move-row';
import { pointOfContact, shapeOf, viewOf } from './shape-of';
import type { Walls } from './walls';

/** How two sprites touch. */
export interface Contact {
  /** The way out for the first sprite: a direction of length 1, away from the second. */
  readonly normal: Point;
  /** How far the first must move along the normal to be clear. Below 0, it is the gap between them. */
  readonly depth: number;
  /** Where they touch. */
  readonly point: Point;
}

/** How two sprites bounce. */
export interface BounceOptions {
  /** Their speed apart, as a share of the speed at which they met. The default is 1. At 0 they stay together. */
  readonly bounce?: number;
  /** Neither sprite is pushed into these. */
  readonly walls?: Walls;
}

const OPERATIONS_A_CONTACT = 40;
const one = /* @__PURE__ */ new Convex();
const other = /* @__PURE__ */ new Convex();

/** The path that a sprite's shape has taken in this tick, as `collide` sees it. */
function pathOf({ $store: store, $row: row }: SpriteView, { x, y }: Convex, against: Store): Leg[] {
  if (!store.sweep) return [{ x, y, moveX: 0, moveY: 0 }];
  return store.sweep
    .pathOf(row, store.sweep.countEarlierMoves([against]))
    .map((leg) => ({ ...leg, x: x + (leg.x - store.x[row]), y: y + (leg.y - store.y[row]) }));
}

/** Puts a shape back to where it was at a time. */
function rewind(shape: Convex, path: readonly Leg[], time: number): void {
  const done = time * path.length;
  const { x, y, moveX, moveY } = path[done | 0];
  shape.x = x - moveX * (1 - (done % 1));
  shape.y = y - moveY * (1 - (done % 1));
}

/**
 * The normal, depth and point at which two sprites touch, for a handler of `w.collide`. Where either is swept, the
 * normal and the point are those of the moment at which they met, even if one has since passed through the other.
 */
export function contactOf(first: ReadonlySprite, second: ReadonlySprite): Contact {
  const a = viewOf(first);
  const b = viewOf(second);
  a.$store.host.meter.charge(OPERATIONS_A_CONTACT);
  const pair = shapeOf(a, one).pairWith(shapeOf(b, other));
  const x = one.x - other.x;
  const y = one.y - other.y;
  let time = NEVER;
  if (a.$store.sweep || b.$store.sweep) {
    const path = pathOf(a, one, b.$store);
    const otherPath = pathOf(b, other, a.$store);
    time = enterAlong(path, otherPath, (fromX, fromY, dx, dy) => pair.enter(fromX, fromY, dx, dy));
    if (time < 1) {
      rewind(one, path, time);
      rewind(other, otherPath, time);
    }
  }
  const depth = time < 1 ? pair.depthAlong(x, y, pair.normalX, pair.normalY) : pair.depthAt(x, y);
  const normal = { x: pair.normalX + 0, y: pair.normalY + 0 };
  return { normal, depth, point: pointOfContact(one, other, normal) };
}

function push(
  { $store: store, $row: row }: SpriteView,
  { x, y }: Point,
  shift: number,
  speed: number,
  walls?: Walls,
): void {
  store.vx[row] += x * speed;
  store.vy[row] += y * speed;
  if (walls) return void moveRow(store, row, x * shift, y * shift, walls, 0);
  store.x[row] += x * shift;
  store.y[row] += y * shift;
}

/**
 * Bounces two sprites that touch off each other, and moves them clear, each by its mass. Returns the speed at which
 * they met, or 0 if they were parting already.
 */
export function bounceOff(
  first: AnySprite,
  second: AnySprite,
  { bounce = 1, walls }: BounceOptions = {},
): number {
  const { normal, depth } = contactOf(first, second);
  const views = [viewOf(first), viewOf(second)];
  const [own, others] = views.map(({ $store, $row }) => inverseMass($store, massesOf($store), $row));
  if (!(depth >= -SKIN)) return 0;
  const closing = max(0, (second.vx - first.vx) * normal.x + (second.vy - first.vy) * normal.y);
  [own, -others].forEach((part, side) => {
    const share = part / (own + others);
    if (part !== 0) push(views[side], normal, depth * share, closing * (1 + bounce) * share, walls);
  });
  return closing;
}
