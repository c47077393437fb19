import { abs, max, min } from '../math/exact';
import { ShapePair, SKIN } from './shape-pair';

const pair = /* @__PURE__ */ new ShapePair();
const boxCorners = [0, 0, 0, 0, 0, 0, 0, 0];

/** Writes the four corners of a box around the origin, clockwise on screen. */
export function writeBox(corners: number[], halfWidth: number, halfHeight: number): void {
  corners[0] = corners[6] = -halfWidth;
  corners[2] = corners[4] = halfWidth;
  corners[1] = corners[3] = -halfHeight;
  corners[5] = corners[7] = halfHeight;
}

/**
 * A convex polygon, grown by a radius, where it stands. Every shape is one: a circle has one corner, and a capsule two.
 *
 * The collider reaches this geometry through methods alone, so that a page with no hitbox does not carry it.
 */
export class Convex {
  /** The upright box around it. */
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
  radius = 0;
  /** From the middle of that box, x and y in turn, clockwise on screen. */
  readonly corners: number[] = [];
  count = 0;
  /** The first corner and the last, by y and then by x. */
  top = 0;
  bottom = 0;

  /** Takes `count` corners, which are measured from `(x, y)`. */
  set(from: readonly number[], count: number, radius: number, x: number, y: number): this {
    let left = Infinity;
    let right = -Infinity;
    let upper = Infinity;
    let lower = -Infinity;
    for (let at = 0; at < 2 * count; at += 2) {
      left = min(left, from[at]);
      right = max(right, from[at]);
      upper = min(upper, from[at + 1]);
      lower = max(lower, from[at + 1]);
    }
    const middleX = (left + right) / 2;
    const middleY = (upper + lower) / 2;
    this.x = x + middleX;
    this.y = y + middleY;
    this.halfWidth = (right - left) / 2 + radius;
    this.halfHeight = (lower - upper) / 2 + radius;
    this.radius = radius;
    this.count = this.top = this.bottom = 0;
    for (let at = 0; at < 2 * count; at += 2) this.addCorner(from[at] - middleX, from[at + 1] - middleY);
    return this;
  }

  /** Becomes an upright box, or a circle as wide. */
  setPlain(x: number, y: number, halfWidth: number, halfHeight: number, round: boolean): this {
    writeBox(boxCorners, round ? 0 : halfWidth, round ? 0 : halfHeight);
    return this.set(boxCorners, round ? 1 : 4, round ? halfWidth : 0, x, y);
  }

  /** An upright box or a circle to pair with this shape. It holds until the next call. */
  plainPartner(halfWidth: number, halfHeight: number, round: boolean): Convex {
    return partner.setPlain(0, 0, halfWidth, halfHeight, round);
  }

  /** It holds until the next call. */
  pairWith(second: Convex): ShapePair {
    return pair.set(this, second);
  }

  private addCorner(x: number, y: number): void {
    const { corners, count, top, bottom } = this;
    // An edge of no length has no direction.
    if (count > 0 && (this.isAt(0, x, y) || this.isAt(count - 1, x, y))) return;
    corners[2 * count] = x;
    corners[2 * count + 1] = y;
    if ((y - corners[2 * top + 1] || x - corners[2 * top]) < 0) this.top = count;
    if ((y - corners[2 * bottom + 1] || x - corners[2 * bottom]) > 0) this.bottom = count;
    this.count++;
  }

  private isAt(corner: number, x: number, y: number): boolean {
    return abs(x - this.corners[2 * corner]) + abs(y - this.corners[2 * corner + 1]) < SKIN;
  }
}

const partner = /* @__PURE__ */ new Convex();
