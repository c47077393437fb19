import { abs, max, sign, type Point } from '@tickwork/core';
import type { Terrain } from '../cells';
import { entranceOrder, moved, NO_ENDS, STEPS, type Refuse } from './steps';

const FORK = 'found a fork, or a change in the width of the road: mark the way with waypoints (3)';

/**
 * A road of even width, thinned to one cell: each square of `width` cells that fits on it, by its top left cell.
 */
class Spine {
  readonly cells: readonly Point[];
  readonly marks: Uint8Array;

  constructor(
    private readonly terrain: Terrain,
    readonly width: number,
  ) {
    const isOffRoad = (x: number, y: number): boolean => !terrain.isRoad(x, y);
    this.cells = terrain.find((x, y) => !this.squareHas(x, y, isOffRoad));
    this.marks = new Uint8Array(terrain.width * terrain.height);
    for (const { x, y } of this.cells) this.marks[y * terrain.width + x] = 1;
  }

  keyOf({ x, y }: Point): number {
    return y * this.terrain.width + x;
  }

  waysFrom({ x, y }: Point): Point[] {
    return STEPS.filter((step) => this.has(x + step.x, y + step.y));
  }

  covers(road: readonly Point[]): boolean {
    const back = 1 - this.width;
    return road.every(({ x, y }) => this.squareHas(x + back, y + back, this.has));
  }

  holds(anchor: Point, cell: Point): boolean {
    return this.squareHas(anchor.x, anchor.y, (x, y) => x === cell.x && y === cell.y);
  }

  private readonly has = (x: number, y: number): boolean =>
    x >= 0 && x < this.terrain.width && this.marks[y * this.terrain.width + x] === 1;

  private squareHas(left: number, top: number, test: (x: number, y: number) => boolean): boolean {
    for (let y = top; y < top + this.width; y++)
      for (let x = left; x < left + this.width; x++) if (test(x, y)) return true;
    return false;
  }
}

/** The ends and corners of a spine, from one end. It goes straight over a crossing. */
function walk(spine: Spine, from: Point, refuse: Refuse): Point[] {
  const corners = [from];
  const walked = new Uint8Array(spine.marks.length);
  walked[spine.keyOf(from)] = 1;
  let [heading] = spine.waysFrom(from);
  for (let cell = moved(from, heading); ; cell = moved(cell, heading)) {
    walked[spine.keyOf(cell)] = 1;
    const ways = spine.waysFrom(cell).filter(({ x, y }) => x !== -heading.x || y !== -heading.y);
    if (ways.length === 2) throw refuse(FORK, cell);
    if (ways.includes(heading)) continue;
    corners.push(cell);
    if (ways.length === 0) break;
    [heading] = ways;
  }
  const lost = spine.cells.find((cell) => walked[spine.keyOf(cell)] === 0);
  const { x, y } = corners[corners.length - 1];
  if (lost) throw refuse(`found a broken route: it ends at (${x}, ${y}), and no road leads on to here`, lost);
  return corners;
}

/** Moves a spine's corners to the middle of the road, and its ends out to the road's own. */
function widen(corners: readonly Point[], width: number): Point[] {
  const middle = width === 3 ? 1 : 0;
  const last = corners.length - 1;
  return corners.map((corner, index) => {
    const inner = index === 0 ? corners[1] : index === last ? corners[last - 1] : corner;
    const offset = (outward: number): number => (outward === 0 ? middle : max(outward, 0) * (width - 1));
    return { x: corner.x + offset(sign(corner.x - inner.x)), y: corner.y + offset(sign(corner.y - inner.y)) };
  });
}

/** Finds the route along a road of even width that has no waypoints: its start, its corners and its end. */
export function followRoad(terrain: Terrain, start: Point | undefined, refuse: Refuse): Point[] {
  const road = terrain.find((x, y) => terrain.isRoad(x, y));
  if (road.length < 2)
    throw refuse('found no road, expected at least two cells of it (2 or 3)', road[0] ?? { x: 0, y: 0 });
  let spine = new Spine(terrain, 1);
  for (const width of [2, 3]) {
    const wider = new Spine(terrain, width);
    if (wider.cells.length < 2 || !wider.covers(road)) break;
    spine = wider;
  }
  const ends = spine.cells.filter((cell) => spine.waysFrom(cell).length === 1);
  const from = start ? ends.find((end) => spine.holds(end, start)) : ends[0];
  if (!from) {
    if (!start) throw refuse(NO_ENDS, road[0]);
    const alone = !STEPS.some((step) => terrain.isRoad(start.x + step.x, start.y + step.y));
    throw refuse(alone ? 'found a broken route: no road leads on from the start' : FORK, start);
  }
  const route = widen(walk(spine, from, refuse), spine.width);
  if (!start) return entranceOrder(terrain, route[0], route[route.length - 1]) > 0 ? route.reverse() : route;
  // The first leg runs in the lane of the start.
  const turn = route[0].y === route[1].y ? { x: route[1].x, y: start.y } : { x: start.x, y: route[1].y };
  return [start, turn, ...route.slice(2)].filter(
    (point, index, all) =>
      index === 0 || abs(point.x - all[index - 1].x) + abs(point.y - all[index - 1].y) > 0,
  );
}
