import type { Events, LookName } from '@tickwork/core';
import type { Ship, SpacewarSchema, SpacewarWorld } from './schema';

/** This length is a rule and not taken from the art, so that retiming an animation changes no hash. */
export const SHOOTING_TICKS = 16;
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

export function announce(w: SpacewarWorld, notice: Notice): void {
  w.state.notice = notice;
  w.state.noticeAt = w.time;
}

export function refuse(w: SpacewarWorld, reason: Refusal): void {
  if (w.state.notice === reason && w.time - w.state.noticeAt < REFUSAL_TICKS) return;
  if (reason !== 'reloading') announce(w, reason);
  w.emit('refused', { reason });
}
