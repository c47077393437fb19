import { Convex } from '../hitboxes/convex';
import { SKIN } from '../hitboxes/shape-pair';
import { abs, max, type Point } from '../math/exact';
import type { Store } from '../sprites/store';
import type { ReadonlyGroup } from '../sprites/types';
import { placeRow, reachOf } from './shape-of';

const dot = /* @__PURE__ */ new Convex();
const placed = /* @__PURE__ */ new Convex();

/** The sprites whose shapes hold a point, outline included, in the group's order. */
export function spritesAt<T>(group: ReadonlyGroup<T>, { x, y }: Point): T[] {
  const found: T[] = [];
  dot.setPlain(x, y, 0, 0, true);
  for (const store of group.stores as readonly Store[]) {
    store.host.meter.charge(store.length);
    for (let row = 0; row < store.length; row++) {
      const away = max(abs(store.x[row] - x), abs(store.y[row] - y));
      if (away > reachOf(store, row) + SKIN || store.dead[row] !== 0) continue;
      const pair = dot.pairWith(placeRow(store, row, placed));
      if (pair.depthAt(x - placed.x, y - placed.y) >= -SKIN) found.push(store.view(row) as T);
    }
  }
  return found;
}
