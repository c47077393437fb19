import { cos, min, sin, type LookName } from '@tickwork/core';
import { castRay } from '@tickwork/kit';
import { MUZZLE } from './config';
import type { Ship, SpacewarSchema, SpacewarWorld } from './schema';
import { terrainIn } from './terrain';

interface Gun {
  readonly reloadTicks: number;
  readonly shotSpeed: number;
  readonly damage: number;
}

/** Sends a shot from a ship's muzzle the way that it faces, and starts its reload. */
export function fireShot(w: SpacewarWorld, ship: Ship, gun: Gun, look: LookName<SpacewarSchema>): void {
  const { x, y, angle } = ship;
  const dx = cos(angle);
  const dy = sin(angle);
  // A muzzle that pokes through a corner of rock must not shoot from its far side.
  const reach = MUZZLE * min(1, castRay(terrainIn(w).rock, ship, { x: x + dx * MUZZLE, y: y + dy * MUZZLE }));
  (ship.group === 'heroes' ? w.heroShots : w.enemyShots).spawn({
    x: x + dx * reach,
    y: y + dy * reach,
    vx: dx * gun.shotSpeed,
    vy: dy * gun.shotSpeed,
    angle,
    look,
    playedAt: w.time,
    damage: gun.damage,
  });
  ship.firedAt = w.time;
  ship.loadedAt = w.time + gun.reloadTicks;
}
