import type { SpriteColumns, SpritesItem } from '@tickwork/core';
import type { Transform, Viewport } from '@tickwork/render-canvas';
import { snap, sortKeys, type Poses, type SpriteBatch } from '@tickwork/render-canvas/internal';
import { BucketSort } from './bucket-sort';
import { isCrowd, writeCrowd, type Crowd } from './crowd';
import { leastAngle, QUAD_SIZE, type QuadList } from './quad-list';
import { NO_TEMPLATE, QuadTemplates } from './quad-templates';

type Keys = ReturnType<typeof sortKeys> | null;

/** Turns groups into quads straight from their columns, and sorts the quads where the view asks for it. */
export class ColumnBatch {
  private readonly templates: QuadTemplates;
  private readonly sorter = new BucketSort();
  /** The first quad of the item, and from there on what each is sorted by. */
  private first = 0;
  private keys = new Float64Array(0);
  private unsorted = new Float32Array(0);

  constructor(
    private readonly list: QuadList,
    private readonly drawCrowd: (crowd: Crowd) => void,
  ) {
    this.templates = new QuadTemplates(list);
  }

  sprites(batch: SpriteBatch, item: SpritesItem, at: Transform, steadyZoom: boolean): void {
    const { list } = this;
    const { group, sortBy } = item;
    this.first = list.count;
    if (sortBy !== undefined) {
      // A sprite that flashes is two quads.
      const most = 2 * group.stores.reduce((sum, { length }) => sum + length, 0);
      if (this.keys.length < most) this.keys = new Float64Array(most + (most >> 1));
    }
    for (const store of group.stores) {
      const keys = sortBy === undefined ? null : sortKeys(store, sortBy, batch.motion);
      const poses = batch.motion.poses(store);
      let drawRow: ((row: number) => void) | undefined;
      this.templates.assign(batch, store, item, at, steadyZoom);
      const { mask, ofRow } = this.templates;
      if (!keys && isCrowd(store.length, poses, this.templates)) {
        this.drawCrowd(writeCrowd(list, store.length, poses, this.templates, at, batch.viewport));
        continue;
      }
      for (let row = 0; row < store.length; row++) {
        if (ofRow[row & mask] !== NO_TEMPLATE) {
          row = this.writeQuads(store, row, poses, keys, at, batch.viewport);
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

  /** Writes sprites by their templates. It goes on until a row has no template, and gives that row. */
  private writeQuads(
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
    const { table, ofRow, mask, reach } = this.templates;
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
      const template = ofRow[row & mask];
      if (template === NO_TEMPLATE) break;
      let x = originX + xs[row] * scale;
      let y = originY + ys[row] * scale;
      let angle = angles[row & angleMask];
      if (angle === 0) {
        x = snap(x + table[template + 1]) + table[template + 3];
        y = snap(y + table[template + 2]) + table[template + 4];
      } else angle = leastAngle(angle);
      if (!(x > left && x < right && y > top && y < bottom)) continue;
      if (sorted) keys[count - first] = values[row & valueMask] || 0;
      const at = QUAD_SIZE * count++;
      quads[at] = x;
      quads[at + 1] = y;
      quads[at + 2] = angle;
      quads[at + 3] = table[template];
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
