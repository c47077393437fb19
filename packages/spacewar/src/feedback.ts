import type { Events, LookName } from '@tickwork/core';
import type { Pose } from '@tickwork/kit';
import type { Ship, SpacewarSchema, SpacewarWorld } from './schema';

/** These lengths are rules and not taken from the art, so that retiming an animation changes no hash. */
export const SHOOTING_TICKS = 16;
export const TRACE_TICKS = 70;
/** A refusal that lasts, such as sitting on a locked gate, is told again this often. */
const REFUSAL_TICKS = 90;
const MOVING_SPEED = 0.5;

type Look = LookName<SpacewarSchema>;
export type Notice = SpacewarWorld['state']['notice'];
type Refusal = Events<SpacewarSchema>['refused']['reason'];

/** The animations that a living ship chooses among. */
interface ShipLooks {
  readonly idle: Look;
  readonly moving: Look;
  readonly shooting: Look;
}

export function animateShip(w: SpacewarWorld, ship: Ship, looks: ShipLooks, moving: boolean): void {
  const look = w.time - ship.firedAt < SHOOTING_TICKS ? looks.shooting : moving ? looks.moving : looks.idle;
  if (ship.look !== look) ship.play(look);
}

export function isMoving({ vx, vy }: Ship): boolean {
  return vx * vx + vy * vy > MOVING_SPEED * MOVING_SPEED;
}

/** Plays an animation once at a place, with a number that the view floats above it. */
export function leaveTrace(w: SpacewarWorld, look: Look, { x, y, angle }: Pose, amount = 0): void {
  w.timers.after(TRACE_TICKS, 'fade', w.traces.spawn({ x, y, angle, look, playedAt: w.time, amount }));
}

export function announce(w: SpacewarWorld, notice: Notice): void {
  w.state.notice = notice;
  w.state.noticeAt = w.time;
}

export function refuse(w: SpacewarWorld, reason: Refusal): void {
  if (reason === 'reloading') w.state.refusedAt = w.time;
  else if (w.state.notice === reason && w.time - w.state.noticeAt < REFUSAL_TICKS) return;
  else announce(w, reason);
  w.emit('refused', { reason });
}
