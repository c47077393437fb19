import { hypot, type Point } from '../math/exact';
import type { Store } from '../sprites/store';
import type { Union } from '../sprites/types';
import { moveRow } from './move-row';
import type { Walls } from './walls';

/** What happens when a sprite meets a wall. */
export interface MoveOptions<T> {
  /** Its velocity into the wall is reversed and multiplied by this. The default is 0, which makes it slide. */
  readonly bounce?: number;
  /** Called for each such sprite once all have moved, with the direction in which the walls pushed it. */
  readonly onHit?: (sprite: T, normal: Point) => void;
}

interface Stop {
  readonly store: Store;
  readonly row: number;
  readonly moveX: number;
  readonly moveY: number;
  /** The change in its velocity. */
  readonly pushX: number;
  readonly pushY: number;
}

/** Moves the sprites of one store, and lists in `stops`, if there is one, those that met a wall. */
function moveStore(store: Store, walls: Walls, bounce: number, stops: Stop[] | null): void {
  for (let row = 0; row < store.length; row++) {
    if (store.dead[row] !== 0) continue;
    const x = store.x[row];
    const y = store.y[row];
    const { vx, vy } = moveRow(store, row, store.vx[row], store.vy[row], walls, bounce);
    const pushX = vx - store.vx[row];
    const pushY = vy - store.vy[row];
    if (pushX === 0 && pushY === 0) continue;
    store.vx[row] = vx;
    store.vy[row] = vy;
    stops?.push({ store, row, moveX: store.x[row] - x, moveY: store.y[row] - y, pushX, pushY });
  }
}

/**
 * Like `group.move()`, but at any speed each sprite stops flush with a wall, and slides along it or bounces. A swept
 * sprite that met a wall collides along the straight line from where it started to where it ended.
 */
export function moveGroup<T>(
  walls: Walls,
  group: Union<T>,
  { bounce = 0, onHit }: MoveOptions<T> = {},
): void {
  const stores = group.stores as readonly Store[];
  const stops: Stop[] = [];
  for (const store of stores) {
    moveStore(store, walls, bounce, onHit || store.sweep ? stops : null);
    store.sweep?.noteMove();
  }
  for (const { store, row, moveX, moveY } of stops) store.sweep?.noteDetour(row, moveX, moveY);
  if (!onHit) return;
  for (const { store, row, pushX, pushY } of stops) {
    const push = hypot(pushX, pushY);
    if (store.dead[row] === 0) onHit(store.view(row) as T, { x: pushX / push, y: pushY / push });
  }
}
