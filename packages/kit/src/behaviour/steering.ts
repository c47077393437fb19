import { clamp, hypot, min, sqrt, wrapAngle, type Point } from '@tickwork/core';

/** Something with a position, and a velocity that steering may change; any sprite is one. */
export interface Mover extends Point {
  vx: number;
  vy: number;
}

/** How quickly something moves, in units a tick, and by how much that can change in a tick. */
export interface Agility {
  readonly speed: number;
  readonly acceleration: number;
}

/** `angle` turned toward `target` the shorter way round, by at most `step`. */
export function turnToward(angle: number, target: number, step: number): number {
  return wrapAngle(angle + clamp(wrapAngle(target - angle), -step, step));
}

/** Changes a velocity toward `(vx, vy)` by at most `acceleration`. Steer toward `(0, 0)` to brake. */
export function steer(mover: Mover, vx: number, vy: number, acceleration: number): void {
  const dx = vx - mover.vx;
  const dy = vy - mover.vy;
  const change = hypot(dx, dy);
  mover.vx = change <= acceleration ? vx : mover.vx + (dx * acceleration) / change;
  mover.vy = change <= acceleration ? vy : mover.vy + (dy * acceleration) / change;
}

function steerAlong(mover: Mover, dx: number, dy: number, speed: number, acceleration: number): void {
  const length = hypot(dx, dy);
  const scale = length > 0 ? speed / length : 0;
  steer(mover, dx * scale, dy * scale, acceleration);
}

/** Steers toward a point at full speed. Given only a speed, it takes that velocity at once, as a shot does. */
export function seek(mover: Mover, target: Point, agility: Agility | number): void {
  const speed = typeof agility === 'number' ? agility : agility.speed;
  const acceleration = typeof agility === 'number' ? Infinity : agility.acceleration;
  steerAlong(mover, target.x - mover.x, target.y - mover.y, speed, acceleration);
}

/** Steers toward a point, and brakes in time to stop on it. */
export function arrive(mover: Mover, target: Point, { speed, acceleration }: Agility): void {
  const dx = target.x - mover.x;
  const dy = target.y - mover.y;
  const away = hypot(dx, dy);
  steerAlong(mover, dx, dy, min(speed, min(away, sqrt(acceleration * away))), acceleration);
}

/** Where to aim a shot of this speed to meet a target that keeps its velocity; at the target if none can. */
export function leadTarget(from: Point, target: Readonly<Mover>, shotSpeed: number): Point {
  const { x, y, vx, vy } = target;
  const dx = x - from.x;
  const dy = y - from.y;
  const square = dx * dx + dy * dy;
  const receding = dx * vx + dy * vy;
  // This form of the quadratic's earlier root also holds when the shot and the target are equally fast.
  const divisor = sqrt(receding * receding + (shotSpeed * shotSpeed - vx * vx - vy * vy) * square) - receding;
  const ticks = divisor > 0 ? square / divisor : 0;
  return { x: x + vx * ticks, y: y + vy * ticks };
}
