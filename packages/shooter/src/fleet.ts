import type { Level } from './config';
import { explode } from './enemies';
import { LANES } from './field';
import { isRammed } from './formation';
import { loseLevel } from './levels';
import { shipOf, spawnShip, type Ship } from './player';
import type { ShooterWorld } from './schema';

/** Ships change only once all of a tick's joins and leaves are known, so that their order cannot lose a level. */
export function noteSeatChange(w: ShooterWorld): void {
  w.state.seatsChanged = true;
}

/**
 * In mid-level, gives a newcomer a shielded ship and takes a leaver's away. A seat that was shot down waits for the
 * next level, so coming back is no second life. When everybody has left, the ships stay for whoever returns.
 */
export function matchShipsToSeats(w: ShooterWorld): void {
  const { screen, outcome, shotDown } = w.state;
  w.state.seatsChanged = false;
  if (screen !== 'play' || outcome !== 'none' || w.players.length === 0) return;
  for (const { seat } of w.players) {
    if (shipOf(w, seat) || shotDown.includes(seat)) continue;
    spawnShip(w, seat, LANES[seat]).shieldedUntil = w.time + w.config.pace.shieldTicks;
  }
  for (const ship of w.player) {
    if (w.players.some(({ seat }) => seat === ship.seat)) continue;
    if (w.player.count > 1) ship.kill();
    else destroy(w, ship);
  }
}

/** Destroys each ship that a bullet or a diver hits. The bullet is spent, unless the ship is shielded. */
export function takeHits(w: ShooterWorld, level: Level): void {
  const shot: Ship[] = [];
  w.collide(w.enemyBullets, w.player, (bullet, ship) => {
    if (w.time < ship.shieldedUntil) return;
    bullet.kill();
    shot.push(ship);
  });
  for (const ship of w.player)
    if (shot.includes(ship) || (w.time >= ship.shieldedUntil && isRammed(w, ship, level))) destroy(w, ship);
}

/** The level is lost with the last ship. */
function destroy(w: ShooterWorld, ship: Ship): void {
  const { seat, x, y } = ship;
  ship.kill();
  w.state.shotDown.push(seat);
  explode(w, { x, y, look: 'shipExplosion' });
  if (w.player.count > 0) w.emit('shipLost', { seat, x, y });
  else loseLevel(w, ship);
}
