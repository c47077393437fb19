import { clamp, hypot, max, min, round, type Player, type ReadonlySprite, type Sprite } from '@tickwork/core';
import { LOOKS } from './art';
import { SHIP_TYPES, type ShooterConfig } from './config';
import { LAUNCH, type Airspace } from './field';
import { fire, UP } from './guns';
import type { ShooterSchema, ShooterView, ShooterWorld } from './schema';

/** A player's sprite. */
export type Ship = Sprite<ShooterSchema, 'player'>;
/** A player's sprite, as the view and the bot see it. */
export type ReadonlyShip = ReadonlySprite<Ship>;

const NOSE = 18;

/** Creates a seat's ship, with its shooting entry. */
export function spawnShip(w: ShooterWorld, seat: number, x: number): Ship {
  const { type, size } = w.config.player;
  const ship = w.player.spawn({ seat, x, y: LAUNCH.y, type, width: size, height: size });
  rearm(w, ship);
  if (!w.state.launched.includes(seat)) w.state.launched.push(seat);
  return ship;
}

export function shipOf(w: ShooterView, seat: number): ReadonlyShip | undefined {
  for (const ship of w.player) if (ship.seat === seat) return ship;
  return undefined;
}

/** Whether more than one seat has had a ship in this level. */
export function isTeamLevel(w: ShooterView): boolean {
  return w.state.launched.length > 1;
}

/** The ticks between two of the ship's shots. */
export function reloadTicks(config: ShooterConfig, ship: ReadonlyShip): number {
  return max(1, round(config.ships[SHIP_TYPES[ship.type]].reloadTicks * ship.reloadBoost));
}

/** Fits the ship's look and shooting entry to its type and boosts. The next shot never comes later for it. */
export function rearm(w: ShooterWorld, ship: Ship): void {
  const period = reloadTicks(w.config, ship);
  const firstAfter = min(period, w.timers.remaining(ship.gun) ?? period);
  w.timers.cancel(ship.gun);
  ship.gun = w.timers.every(period, 'playerShoot', ship, { firstAfter });
  ship.look = LOOKS.ship[ship.type];
}

/** What the ship's entry in the event dictionary does. */
export function playerShoot(w: ShooterWorld, ship: Ship): void {
  const { seat, type } = ship;
  const gun = w.config.ships[SHIP_TYPES[type]];
  const speed = gun.bulletSpeed * ship.speedBoost;
  const volley = { x: ship.x, y: ship.y - NOSE, heading: UP, speed, look: LOOKS.shot[type] };
  fire(gun, volley, (bullet) => (w.playerBullets.spawn(bullet).seat = seat));
  w.emit('playerShot', { type });
}

/** Moves a ship by its player's keys or toward their pointer, whichever was used last. */
export function steer(w: ShooterWorld, ship: Ship, airspace: Airspace): void {
  const { seat } = ship;
  ship.vx = ship.vy = 0;
  const player = w.players.find((each) => each.seat === seat);
  if (!player) return;
  const { across, down, pointer } = player.input;
  const { keySpeed, pointerSpeed, pointerLift, dragLift } = w.config.player;
  const { parkedX, parkedY } = w.state;
  if (across !== 0 || down !== 0) {
    parkPointer(w, player);
    flyToward(ship, ship.x + across * keySpeed, ship.y + down * keySpeed, keySpeed, airspace);
  } else if (pointer && (pointer.down || pointer.x !== parkedX[seat] || pointer.y !== parkedY[seat])) {
    parkedX[seat] = parkedY[seat] = -1;
    const lift = pointerLift + (pointer.down ? dragLift : 0);
    flyToward(ship, pointer.x, pointer.y - lift, pointerSpeed, airspace);
  }
}

/** Keeps a mouse that lies still over the game from pulling at the ship of someone who plays by the keys. */
export function parkPointer(w: ShooterWorld, { seat, input }: Player<ShooterSchema>): void {
  w.state.parkedX[seat] = input.pointer?.x ?? -1;
  w.state.parkedY[seat] = input.pointer?.y ?? -1;
}

function flyToward(ship: Ship, x: number, y: number, topSpeed: number, airspace: Airspace): void {
  const dx = clamp(x, airspace.left, airspace.right) - ship.x;
  const dy = clamp(y, airspace.top, airspace.bottom) - ship.y;
  const share = min(1, topSpeed / hypot(dx, dy));
  ship.x += ship.vx = dx * share;
  ship.y += ship.vy = dy * share;
}
