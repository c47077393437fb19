import { Convex } from '../hitboxes/convex';
import { NEVER, SKIN } from '../hitboxes/shape-pair';
import { abs, hypot, isFinite, max, min, type Point } from '../math/exact';
import type { GroupDeclaration } from '../sprites/declaration';
import type { Store } from '../sprites/store';
import type { ReadonlyGroup, ReadonlySprite } from '../sprites/types';
import { SpriteView } from '../sprites/view';
import { placeRow, pointOfContact, reachOf, shapeOf } from './shape-of';
import type { Walls } from './walls';

/** The first thing in the way of a ray or a shape. */
export interface Hit<T> {
  /** Undefined where it is a wall. */
  readonly sprite: T | undefined;
  /** The wall's cell, counted row by row. It is -1 for a sprite, and outside the map. */
  readonly cell: number;
  /** How much of the way was free, from 0 to 1. */
  readonly fraction: number;
  /** Where they touch. */
  readonly point: Point;
  /** A direction of length 1, straight out of what was hit. */
  readonly normal: Point;
}

/** What a ray or a shape can hit. */
export type Target = ReadonlyGroup<unknown> | Walls;

/** The sprites among some targets. */
export type SpriteAmong<Among> = Among extends ReadonlyGroup<infer T> ? T : never;

/** A shape to trace that is no sprite. Its size and shape mean what they do in a group's declaration. */
export interface TracedShape extends Point, Pick<GroupDeclaration, 'width' | 'height' | 'shape'> {
  readonly angle?: number;
}

const OPERATIONS_A_TEST = 20;

/** One move of one shape, and the earliest hit so far. */
class Trace<T> {
  private readonly length: number;
  /** Only shapes that come near the path are placed, each in `tried`, which is kept as `struck` if it is hit. */
  private tried = new Convex();
  private struck = new Convex();
  private fraction = NEVER;
  private atCorner = false;
  private normal = { x: 0, y: 0 };
  private sprite: T | undefined;
  private cell = -1;

  constructor(
    private readonly shape: Convex,
    private readonly dx: number,
    private readonly dy: number,
    private readonly skipped: object,
    private readonly accept: ((sprite: T) => boolean) | undefined,
  ) {
    this.length = hypot(dx, dy);
    if (!isFinite(this.length)) throw new Error('A trace needs a start and an end that are finite');
  }

  against(targets: readonly Target[]): Hit<T> | undefined {
    let cells = 0;
    let meter = this.skipped instanceof SpriteView ? this.skipped.$store.host.meter : undefined;
    for (const target of targets) {
      if ('stores' in target) {
        for (const store of target.stores as readonly Store[]) {
          meter = store.host.meter;
          this.searchStore(store);
        }
      } else if ('search' in target) cells += this.searchWalls(target);
      else throw new TypeError('A trace takes groups, and wallsOf(map) for a map');
    }
    meter?.charge(cells);
    const { shape, fraction, normal } = this;
    if (fraction === NEVER) return undefined;
    shape.x += this.dx * fraction;
    shape.y += this.dy * fraction;
    const point =
      shape.halfWidth + shape.halfHeight > 0
        ? pointOfContact(shape, this.struck, normal)
        : { x: shape.x, y: shape.y };
    return { sprite: this.sprite, cell: this.cell, fraction, point, normal };
  }

  private searchWalls(walls: Walls): number {
    const { x, y, halfWidth, halfHeight } = this.shape;
    const body = { x, y, width: 2 * halfWidth, height: 2 * halfHeight, vx: this.dx, vy: this.dy };
    return walls.search(body, (cell, corners) => {
      this.test(this.tried.set(corners, corners.length >> 1, 0, 0, 0), cell, null, 0);
      return min(this.fraction, 1);
    });
  }

  private searchStore(store: Store): void {
    const { shape, length } = this;
    const { x: fromX, y: fromY } = shape;
    const wayX = length > 0 ? this.dx / length : 1;
    const wayY = length > 0 ? this.dy / length : 0;
    const own = shape.halfWidth + shape.halfHeight + 2 * SKIN;
    const varied = store.width.mask | store.height.mask;
    const usual = reachOf(store, 0) + own;
    const { x, y, length: rows } = store;
    store.host.meter.charge(rows);
    for (let row = 0; row < rows; row++) {
      const reach = varied === 0 ? usual : reachOf(store, row) + own;
      if (!(abs((y[row] - fromY) * wayX - (x[row] - fromX) * wayY) <= reach)) continue;
      const ahead = (x[row] - fromX) * wayX + (y[row] - fromY) * wayY;
      if (max(-ahead, ahead - length * min(this.fraction, 1)) > reach || store.dead[row] !== 0) continue;
      store.host.meter.charge(OPERATIONS_A_TEST);
      this.test(placeRow(store, row, this.tried), -1, store, row);
    }
  }

  private test(target: Convex, cell: number, store: Store | null, row: number): void {
    const { shape, length } = this;
    const pair = shape.pairWith(target);
    const isThin = shape.radius === 0 && shape.count < 3;
    const fraction = pair.enter(shape.x - target.x, shape.y - target.y, this.dx, this.dy, isThin);
    if (fraction === NEVER) return;
    const { atCorner } = pair;
    // At a seam between two cells, the one that is met at its corner may give the normal of a side inside the wall.
    const tie = this.fraction !== NEVER && abs(fraction - this.fraction) * length <= SKIN;
    if (tie ? atCorner || !this.atCorner : fraction > this.fraction) return;
    const normal = { x: pair.normalX + 0, y: pair.normalY + 0 };
    const sprite = store?.view(row) as T | undefined;
    if (sprite && (sprite === this.skipped || (this.accept && !this.accept(sprite)))) return;
    this.fraction = fraction;
    this.atCorner = atCorner;
    this.normal = normal;
    this.sprite = sprite;
    this.cell = cell;
    this.tried = this.struck;
    this.struck = target;
  }
}

/**
 * The first sprite or wall on the line between two points, or undefined. If `from` is a sprite, it does not hit
 * itself. Sprites that `accept` refuses are passed through. Of two that are as near, the earlier target is hit. A
 * trace that starts inside something hits it at a fraction of 0, and one that starts on a surface may leave it. Ledges
 * stop no trace.
 */
export function traceRay<Among extends Target>(
  from: Point,
  to: Point,
  targets: readonly Among[],
  accept?: (sprite: SpriteAmong<Among>) => boolean,
): Hit<SpriteAmong<Among>> | undefined {
  const point = new Convex().setPlain(from.x, from.y, 0, 0, true);
  return new Trace(point, to.x - from.x, to.y - from.y, from, accept).against(targets);
}

function placeBody(body: TracedShape): Convex {
  if (body instanceof SpriteView) return shapeOf(body);
  const { x, y, width = 0, height = width, angle = 0, shape = 'box' } = body;
  return typeof shape === 'string'
    ? new Convex().setPlain(x, y, abs(width) / 2, abs(height) / 2, shape === 'circle')
    : shape.placeAt(body, abs(width), abs(height), angle, new Convex());
}

/** Like {@link traceRay} for a sprite, or a shape, whose centre would go straight to `to`. Nothing is moved. */
export function traceShape<Among extends Target>(
  body: ReadonlySprite | TracedShape,
  to: Point,
  targets: readonly Among[],
  accept?: (sprite: SpriteAmong<Among>) => boolean,
): Hit<SpriteAmong<Among>> | undefined {
  return new Trace(placeBody(body), to.x - body.x, to.y - body.y, body, accept).against(targets);
}
