import { findObjects, max } from 'tickwork';
import { mapOf } from './level';
import type { PlatformerWorld } from './schema';

const SPEED = 1;

/** A ferry is drawn in the map as its track, and runs along the top of that. */
export function spawnFerries(w: PlatformerWorld): void {
  for (const { x, y, width, height } of findObjects(mapOf(w.config), 'ferry')) {
    const ferry = w.ferries.spawn({ vx: SPEED });
    const reach = max(width - ferry.width, 0) / 2;
    ferry.x = ferry.west = x - reach;
    ferry.east = x + reach;
    ferry.y = y - (height - ferry.height) / 2;
  }
}

/** Turning comes before moving, since `moveBox` reads from a ferry's velocity how it has just moved. */
export function moveFerries(w: PlatformerWorld): void {
  for (const ferry of w.ferries) {
    if (ferry.x >= ferry.east) ferry.vx = -SPEED;
    else if (ferry.x <= ferry.west) ferry.vx = SPEED;
  }
  w.ferries.move();
}
