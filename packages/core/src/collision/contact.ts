import type { Convex } from '../hitboxes/convex';
import { NEVER, type ShapePair } from '../hitboxes/shape-pair';
import { abs, floor, max, min, sqrt } from '../math/exact';
import type { Store } from '../sprites/store';
import type { Leg } from '../sprites/sweep';
import { HALF_HEIGHT, HALF_WIDTH, Y, type Bodies } from './bodies';

/** The corner radius of two boxes. */
const SQUARE = -1;

/** When a point that moves from `(x, y)` by `(dx, dy)` is first inside a box around the origin. */
export function enterBox(
  x: number,
  y: number,
  dx: number,
  dy: number,
  halfWidth: number,
  halfHeight: number,
): number {
  let enter = 0;
  let leave = 1;
  if (dx !== 0) {
    const edge = dx > 0 ? halfWidth : -halfWidth;
    enter = max(enter, (-edge - x) / dx);
    leave = min(leave, (edge - x) / dx);
  } else if (!(abs(x) < halfWidth)) return NEVER;
  if (dy !== 0) {
    const edge = dy > 0 ? halfHeight : -halfHeight;
    enter = max(enter, (-edge - y) / dy);
    leave = min(leave, (edge - y) / dy);
  } else if (!(abs(y) < halfHeight)) return NEVER;
  return enter < leave ? enter : NEVER;
}

/** When a point that moves from `(x, y)` by `(dx, dy)` is first inside a circle around the origin. */
function enterCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside < 0) return 0;
  const closing = -(x * dx + y * dy);
  const discriminant = closing * closing - (dx * dx + dy * dy) * outside;
  if (!(closing > 0 && discriminant > 0)) return NEVER;
  const time = outside / (closing + sqrt(discriminant));
  return time < 1 ? time : NEVER;
}

/** The same for a box with half sizes `(flatX, flatY)` that is grown by `radius`, which rounds its corners. */
function enterRounded(
  x: number,
  y: number,
  dx: number,
  dy: number,
  flatX: number,
  flatY: number,
  radius: number,
): number {
  if (flatX === 0 && flatY === 0) return enterCircle(x, y, dx, dy, radius);
  let time = NEVER;
  // A loop, so that V8 inlines each call, where it would otherwise box every number.
  for (let side = -1; side <= 1; side += 2) {
    const across = enterBox(
      x,
      y,
      dx,
      dy,
      side < 0 ? flatX + radius : flatX,
      side < 0 ? flatY : flatY + radius,
    );
    const upper = enterCircle(x + side * flatX, y - flatY, dx, dy, radius);
    const lower = enterCircle(x + side * flatX, y + flatY, dx, dy, radius);
    time = min(min(time, across), min(upper, lower));
  }
  return time;
}

/** The same for a box with half sizes `(halfWidth, halfHeight)`, whose corners have a `radius` unless that is SQUARE. */
function enterShape(
  x: number,
  y: number,
  dx: number,
  dy: number,
  halfWidth: number,
  halfHeight: number,
  radius: number,
): number {
  const boxTime = enterBox(x, y, dx, dy, halfWidth, halfHeight);
  if (boxTime === NEVER || radius === SQUARE) return boxTime;
  const flatX = halfWidth - radius;
  const flatY = halfHeight - radius;
  // Where the point comes in well clear of the corners, they cannot matter.
  const sideways = abs(y + dy * boxTime) < flatY - radius / 64;
  if (sideways || abs(x + dx * boxTime) < flatX - radius / 64)
    return enterBox(x, y, dx, dy, sideways ? flatX + radius : flatX, sideways ? flatY : flatY + radius);
  return enterRounded(x, y, dx, dy, flatX, flatY, radius);
}

/** The same along two paths. The legs of each share the tick evenly, and between turns both bodies go straight. */
export function enterAlong(
  first: readonly Leg[],
  second: readonly Leg[],
  enter: (x: number, y: number, dx: number, dy: number) => number,
): number {
  // Time is counted in parts so small that every leg is a whole number of them.
  const parts = first.length * second.length;
  for (let from = 0; from < parts;) {
    const one = first[floor(from / second.length)];
    const other = second[floor(from / first.length)];
    const oneLeft = second.length - (from % second.length);
    const otherLeft = first.length - (from % first.length);
    const span = min(oneLeft, otherLeft);
    const time = enter(
      one.x - other.x - (one.moveX * oneLeft) / second.length + (other.moveX * otherLeft) / first.length,
      one.y - other.y - (one.moveY * oneLeft) / second.length + (other.moveY * otherLeft) / first.length,
      (one.moveX / second.length - other.moveX / first.length) * span,
      (one.moveY / second.length - other.moveY / first.length) * span,
    );
    if (time !== NEVER) return (from + time * span) / parts;
    from += span;
  }
  return NEVER;
}

/** The geometry of two bodies of which one at least has a hitbox. */
export function pairOf(
  firsts: Bodies,
  a: number,
  store: Store,
  seconds: Bodies,
  b: number,
  other: Store,
): ShapePair {
  const placed = store.hitbox ? firsts.hitboxes[a] : seconds.hitboxes[b];
  const shapeOf = ({ hitboxes, shapes }: Bodies, body: number, { hitbox, round }: Store): Convex =>
    hitbox
      ? hitboxes[body]
      : placed.plainPartner(shapes[(body << 2) | HALF_WIDTH], shapes[(body << 2) | HALF_HEIGHT], round);
  return shapeOf(firsts, a, store).pairWith(shapeOf(seconds, b, other));
}

/** Apart from `contactTime`, where a closure would make V8 box every number. */
function enterOnPaths(
  first: readonly Leg[],
  second: readonly Leg[],
  pair: ShapePair | null,
  halfWidth: number,
  halfHeight: number,
  radius: number,
): number {
  return enterAlong(first, second, (x, y, dx, dy) =>
    pair ? pair.enter(x, y, dx, dy) : enterShape(x, y, dx, dy, halfWidth, halfHeight, radius),
  );
}

/**
 * The fraction of their moves at which two bodies first strictly overlap, or NEVER. The second is taken as
 * still and grown by the first. Of boxes and circles, that leaves a moving point against a box with rounded corners.
 */
export function contactTime(
  firsts: Bodies,
  a: number,
  store: Store,
  seconds: Bodies,
  b: number,
  other: Store,
): number {
  const { shapes: first, swept } = firsts;
  const { shapes: second } = seconds;
  const pair = store.hitbox || other.hitbox ? pairOf(firsts, a, store, seconds, b, other) : null;
  const firstHalf = first[(a << 2) | HALF_WIDTH];
  const secondHalf = second[(b << 2) | HALF_WIDTH];
  const halfWidth = firstHalf + secondHalf;
  const halfHeight = first[(a << 2) | HALF_HEIGHT] + second[(b << 2) | HALF_HEIGHT];
  const radius =
    store.round || other.round ? (store.round ? firstHalf : 0) + (other.round ? secondHalf : 0) : SQUARE;
  if (firsts.hasLegs || seconds.hasLegs)
    return enterOnPaths(firsts.pathOf(a), seconds.pathOf(b), pair, halfWidth, halfHeight, radius);
  const dx = swept ? firsts.moves[a << 1] - seconds.moves[b << 1] : 0;
  const dy = swept ? firsts.moves[(a << 1) | Y] - seconds.moves[(b << 1) | Y] : 0;
  const x = first[a << 2] - second[b << 2] - dx;
  const y = first[(a << 2) | Y] - second[(b << 2) | Y] - dy;
  return pair ? pair.enter(x, y, dx, dy) : enterShape(x, y, dx, dy, halfWidth, halfHeight, radius);
}
