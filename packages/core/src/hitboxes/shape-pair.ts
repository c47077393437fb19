import { abs, clamp, max, min, sqrt } from '../math/exact';
import type { Convex } from './convex';

/** The contact time of two bodies that do not touch. */
export const NEVER = 2;
/** Shapes that rounding has put this far into each other still only touch. */
export const SKIN = 1e-9;

/** Whether a direction lies in the second half of a turn from the right. */
const isUpward = (x: number, y: number): number => +(y < 0 || (y === 0 && x < 0));

/**
 * The Minkowski difference of two shapes: a rounded convex polygon, which holds the first's position, measured from
 * the second's, exactly when they overlap. Every question about two shapes is thus one about a point.
 */
export class ShapePair {
  /** After a question: the way out of the second shape, for the first. */
  normalX = 0;
  normalY = 0;
  /** After `enter`: whether two corners met, so that another normal would have been as true. */
  atCorner = false;
  private readonly corners: number[] = [];
  private count = 0;
  private radius = 0;

  /** Merges the edges of the second shape, and those of the first turned half round, in the order of direction. */
  set(first: Convex, second: Convex): this {
    const { corners: one, count: ones } = first;
    const { corners: other, count: others } = second;
    this.radius = first.radius + second.radius;
    this.count = 0;
    let a = first.bottom;
    let b = second.top;
    let onesLeft = ones > 1 ? ones : 0;
    let othersLeft = others > 1 ? others : 0;
    do {
      this.corners[2 * this.count] = other[2 * b] - one[2 * a];
      this.corners[2 * this.count++ + 1] = other[2 * b + 1] - one[2 * a + 1];
      const nextA = a + 1 < ones ? a + 1 : 0;
      const nextB = b + 1 < others ? b + 1 : 0;
      const ax = one[2 * a] - one[2 * nextA];
      const ay = one[2 * a + 1] - one[2 * nextA + 1];
      const bx = other[2 * nextB] - other[2 * b];
      const by = other[2 * nextB + 1] - other[2 * b + 1];
      const order =
        onesLeft === 0 ? 1 : othersLeft === 0 ? -1 : isUpward(ax, ay) - isUpward(bx, by) || ay * bx - ax * by;
      if (!(order > 0)) {
        a = nextA;
        onesLeft--;
      }
      if (!(order < 0)) {
        b = nextB;
        othersLeft--;
      }
    } while (onesLeft > 0 || othersLeft > 0);
    // The first corner again, to end the last edge.
    this.corners[2 * this.count] = this.corners[0];
    this.corners[2 * this.count + 1] = this.corners[1];
    return this;
  }

  /** The shortest move that parts the shapes, or less than 0 by the gap between them. */
  depthAt(x: number, y: number): number {
    const { corners, count } = this;
    let nearest = Infinity;
    let wayX = 0;
    let wayY = 0;
    let outermost = -Infinity;
    for (let at = 0; at < 2 * count; at += 2) {
      const edgeX = corners[at + 2] - corners[at];
      const edgeY = corners[at + 3] - corners[at + 1];
      const length = sqrt(edgeX * edgeX + edgeY * edgeY);
      const alongX = length > 0 ? edgeX / length : 0;
      const alongY = length > 0 ? edgeY / length : 1;
      const fromX = x - corners[at];
      const fromY = y - corners[at + 1];
      const outside = fromX * alongY - fromY * alongX;
      if (outside > outermost) {
        outermost = outside;
        this.normalX = alongY;
        this.normalY = 0 - alongX;
      }
      const along = clamp(fromX * alongX + fromY * alongY, 0, length);
      const awayX = fromX - alongX * along;
      const awayY = fromY - alongY * along;
      if (!(awayX * awayX + awayY * awayY < nearest)) continue;
      nearest = awayX * awayX + awayY * awayY;
      wayX = awayX;
      wayY = awayY;
    }
    const distance = sqrt(nearest);
    // Inside, the two distances agree. Rounding can also put a point behind every edge of a sliver, from afar.
    if (count > 2 && distance < -2 * outermost) return this.radius - outermost;
    if (distance > SKIN / 100) {
      this.normalX = wayX / distance;
      this.normalY = wayY / distance;
    }
    return this.radius - distance;
  }

  /** How far the first shape must move along a normal to be clear of the second. */
  depthAlong(x: number, y: number, normalX: number, normalY: number): number {
    const { corners } = this;
    let depth = -Infinity;
    for (let at = 0; at < 2 * this.count; at += 2)
      depth = max(depth, (corners[at] - x) * normalX + (corners[at + 1] - y) * normalY);
    return depth + this.radius;
  }

  /**
   * The fraction of a move from `(x, y)` by `(dx, dy)` at which the shapes first overlap, or NEVER. For a ray,
   * `grazes` count too, or it would pass between two cells of a wall.
   */
  enter(x: number, y: number, dx: number, dy: number, grazes = false): number {
    this.atCorner = false;
    const depth = this.depthAt(x, y);
    if (depth > SKIN) return 0;
    const length = sqrt(dx * dx + dy * dy);
    if (!(length > 0)) return NEVER;
    const wayX = dx / length;
    const wayY = dy / length;
    const cut = min(this.depthAlong(x, y, wayY, -wayX), this.depthAlong(x, y, -wayY, wayX));
    if (!(cut > (grazes ? -SKIN : SKIN))) return NEVER;
    if (depth < -SKIN) {
      const time = this.distanceAhead(x, y, wayX, wayY) / length;
      return time < 1 ? time : NEVER;
    }
    // They touch already.
    if (cut > SKIN) return wayX * this.normalX + wayY * this.normalY < 0 ? 0 : NEVER;
    this.normalX = 0 - wayX;
    this.normalY = 0 - wayY;
    return this.depthAlong(x, y, -wayX, -wayY) > SKIN ? NEVER : 0;
  }

  /** From a point outside to the outline, along a direction of length 1. */
  private distanceAhead(x: number, y: number, wayX: number, wayY: number): number {
    const { corners, radius } = this;
    let nearest = Infinity;
    for (let at = 0; at < 2 * this.count; at += 2) {
      const ahead = (corners[at] - x) * wayX + (corners[at + 1] - y) * wayY;
      const aside = (corners[at + 1] - y) * wayX - (corners[at] - x) * wayY;
      if (radius > 0 && abs(aside) < radius + SKIN) {
        const short = sqrt(max(0, radius * radius - aside * aside));
        if (ahead > short && ahead - short < nearest) {
          nearest = ahead - short;
          this.normalX = (aside * wayY - short * wayX) / radius;
          this.normalY = (0 - aside * wayX - short * wayY) / radius;
        }
      }
      const edgeX = corners[at + 2] - corners[at];
      const edgeY = corners[at + 3] - corners[at + 1];
      const edgeAhead = edgeX * wayX + edgeY * wayY;
      const edgeAside = edgeY * wayX - edgeX * wayY;
      // Only an edge that faces the point can be met first.
      if (!(edgeAside < -SKIN)) continue;
      const length = sqrt(edgeX * edgeX + edgeY * edgeY);
      const start = aside - (edgeAhead * radius) / length;
      if (start < -SKIN || start + edgeAside > SKIN) continue;
      const distance = ahead + (edgeAside * radius) / length + edgeAhead * clamp(-start / edgeAside, 0, 1);
      if (!(distance > 0 && distance < nearest + SKIN)) continue;
      this.atCorner = radius === 0 && distance > nearest - SKIN;
      nearest = distance;
      this.normalX = edgeY / length;
      this.normalY = (0 - edgeX) / length;
    }
    return nearest;
  }
}
