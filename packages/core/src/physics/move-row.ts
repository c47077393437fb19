import type { Convex } from '../hitboxes/convex';
import { abs, max } from '../math/exact';
import type { Store } from '../sprites/store';
import type { MovingBody, Walls } from './walls';

const body: MovingBody = { x: 0.5, y: 0.5, width: 0.5, height: 0.5, vx: 0.5, vy: 0.5 };
let placed: Convex | undefined;

/**
 * Moves a sprite as far as the walls let it, a hitbox as the upright box around it. Returns a body with what is left
 * of the velocity, which holds until the next call.
 */
export function moveRow(
  store: Store,
  row: number,
  vx: number,
  vy: number,
  walls: Walls,
  bounce: number,
): MovingBody {
  const hitbox = store.hitbox && (placed = store.hitbox.placeRow(store, row, placed));
  const offsetX = hitbox ? hitbox.x - store.x[row] : 0;
  const offsetY = hitbox ? hitbox.y - store.y[row] : 0;
  body.x = store.x[row] + offsetX;
  body.y = store.y[row] + offsetY;
  body.width = hitbox ? 2 * hitbox.halfWidth : abs(store.width.get(row));
  body.height = hitbox ? 2 * hitbox.halfHeight : store.round ? body.width : abs(store.height.get(row));
  body.vx = vx;
  body.vy = vy;
  // A move costs by its length, since it goes in steps.
  store.host.meter.charge(4 + (((abs(vx) + abs(vy)) / max(body.width, 1)) >>> 0));
  walls.move(body, store.round && body.width > 0, bounce);
  store.x[row] = body.x - offsetX;
  store.y[row] = body.y - offsetY;
  return body;
}
