import { abs, atan2, cos, min, sin, TAU, wrapAngle, type Point } from '@tickwork/core';
import { castRay, hasLineOfSight } from './line-of-sight';
import type { TileMap } from '../tiles/tile-map';

/** A position and the direction faced there; any sprite is one. */
export interface Pose extends Point {
  readonly angle: number;
}

/** How far and how widely something sees. */
export interface VisionCone {
  readonly radius: number;
  /** The whole angle of the cone, in radians: `TAU` sees all round. */
  readonly fieldOfView: number;
}

/** Whether a point is in a viewer's cone, edges included, and, if a map is given, not behind a solid cell. */
export function canSee(viewer: Pose, target: Point, cone: VisionCone, map?: TileMap): boolean {
  const dx = target.x - viewer.x;
  const dy = target.y - viewer.y;
  const square = dx * dx + dy * dy;
  if (square > cone.radius * cone.radius) return false;
  if (square > 0 && abs(wrapAngle(atan2(dy, dx) - viewer.angle)) > cone.fieldOfView / 2) return false;
  return map === undefined || hasLineOfSight(map, viewer, target);
}

/** The outline of what a viewer sees, cut short by solid cells, as points about the viewer for `draw.path`. */
export function visionOutline(viewer: Pose, cone: VisionCone, map?: TileMap, segments = 32): number[] {
  const points = cone.fieldOfView < TAU ? [0, 0] : [];
  for (let ray = 0; ray <= segments; ray++) {
    const angle = viewer.angle + min(cone.fieldOfView, TAU) * (ray / segments - 0.5);
    const dx = cos(angle) * cone.radius;
    const dy = sin(angle) * cone.radius;
    const seen = map ? min(1, castRay(map, viewer, { x: viewer.x + dx, y: viewer.y + dy })) : 1;
    points.push(dx * seen, dy * seen);
  }
  return points;
}
