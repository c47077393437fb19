import type { SpriteColumns, SpritesItem } from '@tickwork/core';
import type { Transform, Viewport } from '@tickwork/render-canvas';
import { snap, SNAP_BIAS, sortKeys, type Poses, type SpriteBatch } from '@tickwork/render-canvas/internal';
import { BucketSort } from './bucket-sort';
import { leastAngle, QUAD_SIZE, type Crowd, type QuadList } from './quad-list';
import { NO_STAMP, Stamps } from './stamps';

/** A crowd takes a draw call of its own, which a smaller group does not repay. */
const LEAST_CROWD = 1000;

type Keys = ReturnType<typeof sortKeys> | null;

/**
 * Writes in pairs the points that land within a box, and gives how many do. The transform and the box come in a typed
 * array, which keeps their numbers unboxed.
 */
function placeVisible(xs: Readonly<Float64Array>, ys: Readonly<Float64Array>, length: number, numbers: Float64Array, into: Float32Array): number {
  const originX = numbers[0];
  const originY = numbers[1];
  const scale = numbers[2];
  const left = numbers[3];
  const top = numbers[4];
  const right = numbers[5];
  const bottom = numbers[6];
  let end = 0;
  for (let row = 0; row < length; row++) {
    const x = originX + xs[row] * scale;
    const y = originY + ys[row] * scale;
    if (!(x > left && x < right && y > top && y < bottom)) continue;
    into[end] = x;
    into[end + 1] = y;
    end += 2;
  }
  return end >> 1;
}

/** Turns groups into quads straight from their columns, and sorts the quads where the view asks for it. */
export class ColumnBatch {
  private readonly stamps: Stamps;
  private readonly sorter = new BucketSort();
  /** The first quad of the item, and from there on what each is sorted by. */
  private first = 0;
  private keys = new Float64Array(0);
  private unsorted = new Float32Array(0);

  constructor(private readonly list: QuadList, private readonly drawCrowd: (crowd: Crowd) => void) {
    this.stamps = new Stamps(list);
  }

  sprites(batch: SpriteBatch, item: SpritesItem, at: Transform, steadyZoom: boolean): void {
    const { list } = this;
    const { group, sortBy } = item;
    this.first = list.count;
    // A sprite that flashes is two quads.
    const most = 2 * group.stores.reduce((sum, { length }) => sum + length, 0);
    if (sortBy !== undefined && this.keys.length < most) this.keys = new Float64Array(most + (most >> 1));
    for (const store of group.stores) {
      const keys = sortBy === undefined ? null : sortKeys(store, sortBy, batch.motion);
      const poses = batch.motion.poses(store);
      let drawRow: ((row: number) => void) | undefined;
      this.stamps.assign(batch, store, item, at, steadyZoom);
      const { mask, ofRow } = this.stamps;
      const alike = mask === 0 && ofRow[0] !== NO_STAMP && poses.angle.data[0] === 0;
      if (alike && !keys && store.length >= LEAST_CROWD) {
        this.drawCrowd(this.crowd(store, poses, at, batch.viewport));
        continue;
      }
      for (let row = 0; row < store.length; row++) {
        if (ofRow[row & mask] !== NO_STAMP) {
          row = this.stamp(store, row, poses, keys, at, batch.viewport);
          if (row === store.length) break;
        }
        const before = list.count;
        (drawRow ??= batch.rowDrawer(store, item, at, steadyZoom, false))(row);
        for (let quad = before; keys && quad < list.count; quad++)
          this.keys[quad - this.first] = keys.data[row & keys.mask] || 0;
      }
    }
    if (sortBy !== undefined) this.sort();
  }

  /** Writes upright sprites that all have the first stamp. */
  private crowd({ length }: SpriteColumns, poses: Poses, at: Transform, viewport: Viewport): Crowd {
    const { list } = this;
    list.reserve(length);
    const { table, reach } = this.stamps;
    const [style, halfWidth, halfHeight] = [table[0], table[3], table[4]];
    const [x, y] = [at.x + table[1] + SNAP_BIAS, at.y + table[2] + SNAP_BIAS];
    const [left, top] = [viewport.x - 2 * reach, viewport.y - 2 * reach];
    const [right, bottom] = [viewport.x + viewport.width + reach, viewport.y + viewport.height + reach];
    const corners = list.quads.subarray(QUAD_SIZE * list.count);
    const numbers = Float64Array.of(x, y, at.scale, left, top, right, bottom);
    const count = placeVisible(poses.x.data, poses.y.data, length, numbers, corners);
    return { count, style, halfWidth, halfHeight };
  }

  /** Writes sprites by their stamps. It goes on until a row has no stamp, and gives that row. */
  private stamp(
    { length }: SpriteColumns,
    from: number,
    poses: Poses,
    sortedBy: Keys,
    { x: originX, y: originY, scale }: Transform,
    viewport: Viewport,
  ): number {
    const { list, first, keys } = this;
    list.reserve(length - from);
    const { quads } = list;
    const { table, ofRow, mask, reach } = this.stamps;
    const [xs, ys] = [poses.x.data, poses.y.data];
    const { data: angles, mask: angleMask } = poses.angle;
    const { data: values, mask: valueMask } = sortedBy ?? poses.y;
    const sorted = sortedBy !== null;
    const left = viewport.x - reach;
    const top = viewport.y - reach;
    const right = viewport.x + viewport.width + reach;
    const bottom = viewport.y + viewport.height + reach;
    let { count } = list;
    let row = from;
    for (; row < length; row++) {
      const stamp = ofRow[row & mask];
      if (stamp === NO_STAMP) break;
      let x = originX + xs[row] * scale;
      let y = originY + ys[row] * scale;
      let angle = angles[row & angleMask];
      if (angle === 0) {
        x = snap(x + table[stamp + 1]) + table[stamp + 3];
        y = snap(y + table[stamp + 2]) + table[stamp + 4];
      } else angle = leastAngle(angle);
      if (!(x > left && x < right && y > top && y < bottom)) continue;
      if (sorted) keys[count - first] = values[row & valueMask] || 0;
      const at = QUAD_SIZE * count++;
      quads[at] = x;
      quads[at + 1] = y;
      quads[at + 2] = angle;
      quads[at + 3] = table[stamp];
    }
    list.count = count;
    return row;
  }

  private sort(): void {
    const { quads, count } = this.list;
    const order = this.sorter.sort(this.keys, count - this.first);
    if (this.unsorted.length < quads.length) this.unsorted = new Float32Array(quads.length);
    const { unsorted } = this;
    unsorted.set(quads.subarray(QUAD_SIZE * this.first, QUAD_SIZE * count));
    for (let place = 0, to = QUAD_SIZE * this.first; place < order.length; place++, to += QUAD_SIZE) {
      const from = QUAD_SIZE * order[place];
      quads[to] = unsorted[from];
      quads[to + 1] = unsorted[from + 1];
      quads[to + 2] = unsorted[from + 2];
      quads[to + 3] = unsorted[from + 3];
    }
  }
}
