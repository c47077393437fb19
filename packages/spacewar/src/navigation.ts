import { angleTo, distance, type Point } from '@tickwork/core';
import { arrive, nextWaypoint, seek, steer, turnToward, wayToward } from '@tickwork/kit';
import { SHIP_SIZE } from './config';
import type { Enemy, SpacewarWorld } from './schema';
import { routeOf, terrainIn } from './terrain';

export const ACCELERATION = 0.14;
const TURN = 0.06;
const REPLAN_TICKS = 20;
/** How near a point counts as being there. */
export const REACH = 18;

export function face(enemy: Enemy, target: Point, turn = TURN): void {
  enemy.angle = turnToward(enemy.angle, angleTo(enemy, target), turn);
}

export function brake(enemy: Enemy): void {
  steer(enemy, 0, 0, ACCELERATION);
}

/** Steers round the rock toward a point, and returns the point that the ship is now heading straight for. */
export function flyToward(w: SpacewarWorld, enemy: Enemy, goal: Point, speed: number): Point {
  let way: Point = { x: enemy.wayX, y: enemy.wayY };
  if (enemy.modeTicks % REPLAN_TICKS === 1 || distance(enemy, way) < REACH) {
    way = wayToward(terrainIn(w).rock, enemy, goal, SHIP_SIZE / 2) ?? goal;
    enemy.wayX = way.x;
    enemy.wayY = way.y;
  }
  (way.x === goal.x && way.y === goal.y ? arrive : seek)(enemy, way, { speed, acceleration: ACCELERATION });
  return way;
}

export function followWaypoints(w: SpacewarWorld, enemy: Enemy): void {
  const route = routeOf(w, enemy);
  enemy.waypoint = nextWaypoint(enemy, route, enemy.waypoint, REACH);
  face(enemy, flyToward(w, enemy, route[enemy.waypoint], w.config[enemy.behaviour].speed));
}
