import { abs, max, wrap } from '../math/exact';
import type { Store } from '../sprites/store';

// V8 looks up a typed array's address and length once for each turn of a loop, which costs more than the work
// here. So these loops take four rows a turn, running into a table's spare rows where they must. They read the
// arrays from the store on each turn, because V8 then knows their type and does not check it.

export function moveSprites(store: Store): void {
  const { length } = store;
  for (let row = 0; row < length; row = (row + 4) | 0) {
    const { x, y, vx, vy } = store;
    x[row] += vx[row];
    y[row] += vy[row];
    x[row | 1] += vx[row | 1];
    y[row | 1] += vy[row | 1];
    x[row | 2] += vx[row | 2];
    y[row | 2] += vy[row | 2];
    x[row | 3] += vx[row | 3];
    y[row | 3] += vy[row | 3];
  }
  store.sweep?.noteMove();
}

/** The first four rows from `row` on that are not all strictly inside the field. A loop with no call keeps its registers. */
const findStrays = (store: Store, row: number, halfWidth: number, halfHeight: number): number => {
  for (const { length } = store; row < length; row = (row + 4) | 0) {
    const { x, y } = store;
    const across = max(
      max(abs(x[row] - halfWidth), abs(x[row | 1] - halfWidth)),
      max(abs(x[row | 2] - halfWidth), abs(x[row | 3] - halfWidth)),
    );
    const down = max(
      max(abs(y[row] - halfHeight), abs(y[row | 1] - halfHeight)),
      max(abs(y[row | 2] - halfHeight), abs(y[row | 3] - halfHeight)),
    );
    if (!(across < halfWidth && down < halfHeight)) break;
  }
  return row;
};

export function wrapSprites(store: Store, width: number, height: number): void {
  const { x, y, length } = store;
  for (let row = 0; (row = findStrays(store, row, width * 0.5, height * 0.5)) < length;) {
    for (const end = row + 4; row < end; row++) {
      if (!(x[row] > 0 && x[row] < width)) x[row] = wrap(x[row], width);
      if (!(y[row] > 0 && y[row] < height)) y[row] = wrap(y[row], height);
    }
  }
}

export function cullSprites(store: Store, width: number, height: number, margin: number): void {
  const { x, y, length, sweep } = store;
  const earlierMoves = sweep?.countEarlierMoves() ?? 0;
  for (let row = 0; row < length; row++) {
    if (x[row] >= -margin && x[row] <= width + margin && y[row] >= -margin && y[row] <= height + margin)
      continue;
    const hitbox = store.hitbox?.placeRow(store, row);
    const reachX = margin + (hitbox ? abs(hitbox.x - x[row]) + hitbox.halfWidth : store.width.get(row) / 2);
    const halfHeight = hitbox ? abs(hitbox.y - y[row]) + hitbox.halfHeight : store.height.get(row) / 2;
    const reachY = store.round ? reachX : margin + halfHeight;
    let outside =
      isBeyond(x[row], sweep ? sweep.moveOf(row, 0) : 0, -reachX, width + reachX) ||
      isBeyond(y[row], sweep ? sweep.moveOf(row, 1) : 0, -reachY, height + reachY);
    // A swept sprite may have hit something on its way out, so its whole path must lie outside.
    if (earlierMoves > 0)
      for (const leg of sweep!.pathOf(row, earlierMoves))
        outside &&=
          isBeyond(leg.x, leg.moveX, -reachX, width + reachX) ||
          isBeyond(leg.y, leg.moveY, -reachY, height + reachY);
    if (outside) store.kill(row);
  }
}

function isBeyond(position: number, move: number, low: number, high: number): boolean {
  return (position < low && position - move < low) || (position > high && position - move > high);
}
