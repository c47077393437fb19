import { min, type Point } from '@tickwork/core';
import { findPath } from '@tickwork/kit';
import { announce, refuse } from './feedback';
import type { PickupKind } from './level';
import type { Hero, SpacewarWorld } from './schema';
import { centreOf, terrainIn } from './terrain';

/** How long after the last shot an emergency crate arrives. */
const SUPPLY_TICKS = 150;
/** How many cells behind the hero, on its way back to the start, the crate is dropped. */
const SUPPLY_CELLS = 5;

function place(w: SpacewarWorld, kind: PickupKind, at: Point, emergency: boolean): void {
  w.pickups.spawn({ ...at, kind, look: `${kind}Pickup`, emergency });
}

export function placePickups(w: SpacewarWorld, hero: Hero): void {
  for (const { kind, at } of terrainIn(w).level.pickups) place(w, kind, centreOf(at), false);
  callForSupply(w, hero);
}

/** An empty gun always brings a crate, so no level becomes unwinnable. */
export function callForSupply(w: SpacewarWorld, hero: Hero): void {
  if (hero.ammo === 0) w.timers.after(SUPPLY_TICKS, 'dropSupply', hero);
}

export function dropSupply(w: SpacewarWorld, hero: Hero): void {
  if (hero.ammo > 0 || hero.health === 0 || w.enemies.count === 0) return;
  for (const pickup of w.pickups) if (pickup.emergency) pickup.kill();
  const { rock, start } = terrainIn(w);
  const way = findPath(rock, hero, start) ?? [start];
  place(w, 'ammo', way[min(SUPPLY_CELLS, way.length - 1)], true);
  announce(w, 'supply');
  w.emit('supplyDropped');
}

/** A pickup that would give nothing stays for later. */
export function collectPickups(w: SpacewarWorld, hero: Hero): void {
  w.collide(w.pickups, w.heroes, (pickup) => {
    const { kind, x, y } = pickup;
    const most = kind === 'health' ? w.config.hero.health : w.config.hero.maxAmmo;
    const gain = min(w.config.pickups[kind], most - hero[kind]);
    if (gain <= 0) return refuse(w, `${kind}Full`);
    hero[kind] += gain;
    pickup.kill();
    w.emit('gained', { x, y, kind, amount: gain });
    if (kind === 'health') w.emit('healthTaken', { health: hero.health });
    else w.emit('ammoTaken', { ammo: hero.ammo });
  });
}
