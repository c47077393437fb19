import type { Column } from '../columns/column';
import { quote } from '../errors';
import { abs, isFinite, max, min, type Point } from '../math/exact';
import { cos, sin } from '../math/trigonometry';
import { isRecord } from '../values/plain';
import { Convex, writeBox } from './convex';

/** Where a hitbox lies on its sprite. */
export interface HitboxOptions {
  /** From the sprite's centre, while its angle is 0. It turns with the sprite. */
  readonly offset?: Partial<Point>;
}

/** The columns that place a hitbox. */
export interface Poses {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  readonly width: Column;
  readonly height: Column;
  readonly angle: Column;
  readonly scale: Column;
}

/** Writes the corners for a size, clockwise on screen, and returns the radius by which they are grown. */
type Outliner = (corners: number[], width: number, height: number) => number;

const MOST_CORNERS = 64;
const upright: number[] = [];
const turned: number[] = [];

/**
 * A group's `shape` that turns with each sprite's angle. {@link turnedBox}, {@link capsule} and {@link polygon} make
 * one. A negative `scale` mirrors it, and no `scale` changes its size.
 */
export class Hitbox {
  private readonly offsetX: number;
  private readonly offsetY: number;

  /** @internal */
  constructor(
    private readonly outliner: Outliner,
    private readonly count: number,
    /** For corners in units of their own, the farthest along either axis. Their size is then a multiple. */
    private readonly extent: number | null,
    { offset = {} }: HitboxOptions,
  ) {
    this.offsetX = offset.x ?? 0;
    this.offsetY = offset.y ?? 0;
    if (!isRecord(offset) || !isFinite(this.offsetX) || !isFinite(this.offsetY))
      throw new Error(`A hitbox's offset is ${quote(offset)}: expected numbers, as in { x: 10, y: 0 }`);
  }

  /** @internal A distance from a sprite's centre that its hitbox is within, at any angle. */
  reachOf({ width, height }: Poses, row: number): number {
    const size = this.sizeOf(width, row) + this.sizeOf(height, row);
    return size * (this.extent ?? 0.5) + abs(this.offsetX) + abs(this.offsetY);
  }

  /** @internal */
  placeRow(poses: Poses, row: number, into = new Convex()): Convex {
    const radius = this.outliner(upright, this.sizeOf(poses.width, row), this.sizeOf(poses.height, row));
    this.turn(poses.angle.get(row), poses.scale.get(row) < 0);
    return into.set(turned, this.count, radius, poses.x[row], poses.y[row]);
  }

  /** @internal For a body that is no sprite. */
  placeAt({ x, y }: Point, width: number, height: number, angle: number, into: Convex): Convex {
    const radius =
      this.extent === null ? this.outliner(upright, width, height) : this.outliner(upright, 1, 1);
    this.turn(angle, false);
    return into.set(turned, this.count, radius, x, y);
  }

  private sizeOf(column: Column, row: number): number {
    if (this.extent === null) return abs(column.get(row));
    const declared = column.field.initial[0];
    return declared === 0 ? 1 : abs(column.get(row) / declared);
  }

  private turn(angle: number, mirrored: boolean): void {
    const { count } = this;
    const cosine = angle === 0 ? 1 : cos(angle);
    const sine = sin(angle);
    for (let corner = 0; corner < count; corner++) {
      // A mirror also reverses the order of the corners.
      const at = 2 * (mirrored ? count - 1 - corner : corner);
      const x = (upright[at] + this.offsetX) * (mirrored ? -1 : 1);
      const y = upright[at + 1] + this.offsetY;
      turned[2 * corner] = x * cosine - y * sine;
      turned[2 * corner + 1] = x * sine + y * cosine;
    }
  }
}

function outlineBox(corners: number[], width: number, height: number): number {
  writeBox(corners, width / 2, height / 2);
  return 0;
}

function outlineCapsule(corners: number[], width: number, height: number): number {
  const radius = min(width, height) / 2;
  corners[0] = radius - width / 2;
  corners[1] = radius - height / 2;
  corners[2] = width / 2 - radius;
  corners[3] = height / 2 - radius;
  return radius;
}

/** A shape for a group: the box of each sprite's width and height, turned by its angle. */
export function turnedBox(options: HitboxOptions = {}): Hitbox {
  return new Hitbox(outlineBox, 4, null, options);
}

/** A shape for a group: a {@link turnedBox} whose shorter sides are half circles. With equal sides it is a circle. */
export function capsule(options: HitboxOptions = {}): Hitbox {
  return new Hitbox(outlineCapsule, 2, null, options);
}

/** The corners clockwise on screen. They are convex if all lie on the same side of every edge. */
function clockwise(points: readonly number[]): number[] {
  const sides = new Set<boolean>();
  for (let at = 0; at < points.length; at += 2) {
    const edgeX = points[(at + 2) % points.length] - points[at];
    const edgeY = points[(at + 3) % points.length] - points[at + 1];
    for (let other = 0; other < points.length; other += 2) {
      const inward = edgeX * (points[other + 1] - points[at + 1]) - edgeY * (points[other] - points[at]);
      if (abs(inward) > 1e-9) sides.add(inward > 0);
    }
  }
  if (sides.size === 0) throw new Error("A polygon's corners lie on one line: use a capsule for a line");
  if (sides.size > 1)
    throw new Error('A polygon must be convex, with its corners in order: this one has a dent');
  return points.map((value, at) => (sides.has(true) ? value : points[points.length - 2 - at + 2 * (at & 1)]));
}

/**
 * A shape for a group: a convex polygon, turned by each sprite's angle. `points` are its corners from the sprite's
 * centre, x and y in turn. It stretches where a sprite's width or height differs from the one that its group declares.
 * It has 3 to 64 corners; build a shape with a dent from two sprites.
 */
export function polygon(points: readonly number[], options: HitboxOptions = {}): Hitbox {
  const count = points.length / 2;
  if (!(count >= 3 && count <= MOST_CORNERS && count % 1 === 0 && points.every(isFinite)))
    throw new Error(`A polygon needs 3 to ${MOST_CORNERS} corners, as numbers for x and y in turn`);
  const own = clockwise(points);
  const outliner: Outliner = (corners, stretchX, stretchY) => {
    for (let at = 0; at < own.length; at++) corners[at] = own[at] * (at & 1 ? stretchY : stretchX);
    return 0;
  };
  return new Hitbox(outliner, count, max(...own.map(abs)), options);
}
