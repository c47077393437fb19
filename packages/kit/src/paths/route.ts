import { angleTo, clamp, distance, lerp, wrap, type Point } from '@tickwork/core';
import type { Pose } from '../sight/vision';

/** A line through waypoints, measured once. It is derived from config, so never change it. */
export interface Route {
  /** The waypoints, without repeats in a row. A loop ends with its first again. */
  readonly points: readonly Point[];
  /** For each point, how far along the route it is. */
  readonly distances: readonly number[];
  /** For each point but the last, the direction of the leg that leaves it. */
  readonly angles: readonly number[];
  readonly length: number;
  readonly loop: boolean;
}

/** A place on a route. */
export interface RoutePoint extends Pose {
  /** The index of the waypoint behind it: this leg ends at `distances[leg + 1]`. */
  readonly leg: number;
}

/** Measures the line through at least one waypoint. With `loop` it returns to its start. */
export function createRoute(waypoints: readonly Point[], { loop = false } = {}): Route {
  if (waypoints.length === 0) throw new Error('A route needs at least one waypoint');
  const points = [{ x: waypoints[0].x, y: waypoints[0].y }];
  const distances = [0];
  const angles: number[] = [];
  let length = 0;
  for (const { x, y } of loop ? [...waypoints, waypoints[0]] : waypoints) {
    const last = points[points.length - 1];
    if (x === last.x && y === last.y) continue;
    const point = { x, y };
    angles.push(angleTo(last, point));
    distances.push((length += distance(last, point)));
    points.push(point);
  }
  return { points, distances, angles, length, loop };
}

/** The position and direction at a distance along a route. A loop goes round again; any other stops at its ends. */
export function pointAlong(
  { points, distances, angles, length, loop }: Route,
  travelled: number,
): RoutePoint {
  let x = points[0].x;
  let y = points[0].y;
  let angle = 0;
  let leg = 0;
  if (length > 0) {
    const along = loop ? wrap(travelled, length) : clamp(travelled, 0, length);
    for (let last = angles.length - 1; leg < last;) {
      const middle = (leg + last + 1) >> 1;
      if (distances[middle] <= along) leg = middle;
      else last = middle - 1;
    }
    const fraction = (along - distances[leg]) / (distances[leg + 1] - distances[leg]);
    x = lerp(points[leg].x, points[leg + 1].x, fraction);
    y = lerp(points[leg].y, points[leg + 1].y, fraction);
    angle = angles[leg];
  }
  // One object on every path, which lets V8 remove the allocation.
  return { x, y, angle, leg };
}

/**
 * The index of the waypoint to head for: `index`, or the next once `position` is within `reach` of that one.
 * The first follows the last. For things that steer; keep the index in a field.
 */
export function nextWaypoint(
  position: Point,
  waypoints: readonly Point[],
  index: number,
  reach: number,
): number {
  const current = index % waypoints.length;
  return distance(position, waypoints[current]) <= reach ? (current + 1) % waypoints.length : current;
}
