import { derived, max, min, round, type Point } from '@tickwork/core';
import { LOOKS } from './art';
import { SHIP_TYPES, TICKS_PER_SECOND, type ShooterConfig } from './config';
import { rearm, type ReadonlyShip, type Ship } from './player';
import type { ShooterWorld } from './schema';

/** Presents 0, 1 and 2 are the ship's types. These are the other two. */
export const FASTER_BULLETS = 3;
const FASTER_RELOAD = 4;

const PRESENT_NAMES = ['Dart', 'Trident', 'Fan', 'Faster bullets', 'Faster reload'];

/** Each present's name and what it gives, in two short lines. */
export const describePresents = /* @__PURE__ */ derived(({ ships, presents }: ShooterConfig) => {
  const guns = SHIP_TYPES.map((type) => ships[type]).map(({ bullets, reloadTicks }) => [
    bullets === 1 ? '1 bullet' : `${bullets} bullets`,
    `every ${round((100 * reloadTicks) / TICKS_PER_SECOND) / 100} s`,
  ]);
  const gives = [...guns, ['speed', `× ${presents.speedFactor}`], ['delay', `× ${presents.reloadFactor}`]];
  return PRESENT_NAMES.map((name, present) => ({ name, gives: gives[present] }));
});

/** How far each of a ship's two boosts has come toward its bound, from 0 to 1. */
export function boostsOf(
  { presents }: ShooterConfig,
  ship: ReadonlyShip,
): { present: number; value: number }[] {
  return [
    { present: FASTER_BULLETS, value: (ship.speedBoost - 1) / (presents.maxSpeedBoost - 1 || 1) },
    { present: FASTER_RELOAD, value: (1 - ship.reloadBoost) / (1 - presents.minReloadBoost || 1) },
  ];
}

/** Drops the present with this number, if there is one. */
export function dropPresent(w: ShooterWorld, { x, y }: Point, roll: number): void {
  if (roll > FASTER_RELOAD) return;
  w.presents.spawn({ x, y, vy: w.config.presents.fallSpeed, present: roll, look: LOOKS.present[roll] });
}

/** Gives a ship the presents within its reach, which is far wider than the part that can be hit. The nearest ship wins. */
export function catchPresents(w: ShooterWorld, ship: Ship): void {
  const { reach, speedFactor, maxSpeedBoost, reloadFactor, minReloadBoost } = w.config.presents;
  for (const sprite of w.presents.within(ship, reach)) {
    if (w.player.nearest(sprite) !== ship) continue;
    const { present } = sprite;
    if (present === FASTER_BULLETS) ship.speedBoost = min(ship.speedBoost * speedFactor, maxSpeedBoost);
    else if (present === FASTER_RELOAD)
      ship.reloadBoost = max(ship.reloadBoost * reloadFactor, minReloadBoost);
    else ship.type = present;
    rearm(w, ship);
    sprite.kill();
    w.emit('presentCaught', { present, id: ship.id, x: ship.x, y: ship.y });
  }
}
