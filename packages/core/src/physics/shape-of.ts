import { Convex } from '../hitboxes/convex';
import { abs, clamp, max, min, type Point } from '../math/exact';
import type { Store } from '../sprites/store';
import type { ReadonlySprite } from '../sprites/types';
import { SpriteView } from '../sprites/view';

/** A convex polygon that is grown by a radius. A circle has one corner, and a capsule two. */
export interface Outline {
  /** The corners, x and y in turn, clockwise on screen. */
  readonly points: readonly number[];
  readonly radius: number;
}

/** Corners that lie this nearly level make one flat side. */
const FLAT = 1e-7;

export function placeRow(store: Store, row: number, into: Convex): Convex {
  if (store.hitbox) return store.hitbox.placeRow(store, row, into);
  const { x, y, width, height, round } = store;
  return into.setPlain(x[row], y[row], abs(width.get(row)) / 2, abs(height.get(row)) / 2, round);
}

/** A distance from a sprite's centre that its shape is within. */
export const reachOf = (store: Store, row: number): number =>
  store.hitbox
    ? store.hitbox.reachOf(store, row)
    : (abs(store.width.get(row)) + abs(store.round ? store.width.get(row) : store.height.get(row))) / 2;

export function viewOf(sprite: object): SpriteView {
  if (sprite instanceof SpriteView) return sprite;
  throw new TypeError('Expected a sprite of a group');
}

export function shapeOf(sprite: object, into = new Convex()): Convex {
  const { $store, $row } = viewOf(sprite);
  return placeRow($store, $row, into);
}

/** The shape that a sprite collides with, where it stands in the world. For drawing it. */
export function outlineOf(sprite: ReadonlySprite): Outline {
  const { x, y, corners, radius } = shapeOf(sprite);
  return { points: corners.map((value, at) => value + (at & 1 ? y : x)), radius };
}

/** The side of a shape that faces a direction: how far out it is, and where it starts and ends across that. */
function sideOf({ x, y, corners, count }: Convex, wayX: number, wayY: number): [number, number, number] {
  let out = -Infinity;
  for (let at = 0; at < 2 * count; at += 2) out = max(out, corners[at] * wayX + corners[at + 1] * wayY);
  let start = Infinity;
  let end = -Infinity;
  for (let at = 0; at < 2 * count; at += 2) {
    if (corners[at] * wayX + corners[at + 1] * wayY < out - FLAT) continue;
    const across = (y + corners[at + 1]) * wayX - (x + corners[at]) * wayY;
    start = min(start, across);
    end = max(end, across);
  }
  return [out + x * wayX + y * wayY, start, end];
}

/** The point on the first shape at which it meets the second. Where two flat sides meet, it is the middle. */
export function pointOfContact(first: Convex, second: Convex, normal: Point): Point {
  const [out, start, end] = sideOf(first, -normal.x, -normal.y);
  const [, otherStart, otherEnd] = sideOf(second, normal.x, normal.y);
  const across = clamp((max(start, -otherEnd) + min(end, -otherStart)) / 2, start, end);
  const ahead = out + first.radius;
  return { x: 0 + across * normal.y - ahead * normal.x, y: 0 - across * normal.x - ahead * normal.y };
}
