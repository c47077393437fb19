import { abs, lerp, min, wrapAngle, type Camera, type ColumnData, type Motion } from '@tickwork/core';
import type { PictureItem, Point, Scene, SpriteColumns } from '@tickwork/core';

/** A move that velocity does not explain is a jump, and is not smoothed, once it passes this share of the screen. */
const JUMP_SHARE = 1 / 6;
const NO_OFFSETS: Offsets = new Map();
const FIELDS = ['id', 'x', 'y', 'angle'] as const;

/** Copies of the columns that are smoothed, from the tick before. */
type Before = Record<(typeof FIELDS)[number], Float64Array> & { length: number };

/** Where the sprites of a store are to be drawn. */
export type Poses = Record<'x' | 'y' | 'angle', Pick<ColumnData, 'data' | 'mask'>>;

/** How far from their places sprites are to be drawn, by id. The camera's id is 0. */
export type Offsets = ReadonlyMap<number, Point>;

type Moving = Motion & Pick<PictureItem, 'partOf'>;

/** The groups that a scene draws, and those that hold a sprite that one of its items follows. */
function storesOf({ layers, stores: all = [] }: Scene): Set<SpriteColumns> {
  const stores = new Set<SpriteColumns>();
  const followed: number[] = [];
  for (const { items } of layers) {
    for (const item of items) {
      if (item.type === 'sprites') item.group.stores.forEach((store) => stores.add(store));
      else if (item.type !== 'tiles' && leaderOf(item)) followed.push(leaderOf(item));
    }
  }
  for (const store of all)
    if (!stores.has(store) && followed.some((id) => rowOf(store, id) >= 0)) stores.add(store);
  return stores;
}

/** The id of the sprite that an item moves with, or 0. */
function leaderOf({ follow, partOf }: Moving): number {
  return follow ?? partOf ?? 0;
}

/** The row of a sprite, or -1. Binary search, since ids ascend. */
export function rowOf(store: SpriteColumns, id: number): number {
  const ids = store.column('id').data;
  let low = 0;
  for (let high = store.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low < store.length && ids[low] === id ? low : -1;
}

function withRoom(cells: Float64Array | undefined, length: number): Float64Array {
  return cells && cells.length >= length ? cells : new Float64Array(length + (length >> 1));
}

/** Remembers one tick, and places things between it and the next. */
export class Interpolator {
  /** Whether anything in this frame is between two places. */
  moving = false;
  private before = new Map<SpriteColumns, Before>();
  private camera: Camera | null = null;
  private time = 0;
  /** How much of the last tick's movement is yet to be shown, and the same for what gives only its velocity. */
  private lag = 0;
  private velocityLag = 0;
  private jump = 0;
  private offsets = NO_OFFSETS;
  private readonly posed = new Map<SpriteColumns, Poses>();
  private readonly scratch = new WeakMap<SpriteColumns, Float64Array>();

  remember(scene: Scene): void {
    const older = this.before;
    this.before = new Map();
    this.camera = scene.camera;
    this.time = scene.time;
    for (const store of storesOf(scene)) {
      const { length } = store;
      const copy = { ...older.get(store), length } as Before;
      for (const name of FIELDS) {
        const { data, mask } = store.column(name);
        copy[name] = withRoom(copy[name], length);
        if (mask === 0) copy[name].fill(data[0], 0, length);
        else copy[name].set(data.subarray(0, length));
      }
      this.before.set(store, copy);
    }
  }

  forget(): void {
    this.before.clear();
    this.camera = null;
  }

  /** Starts a frame, and gives its camera. */
  begin(scene: Scene, fraction: number, offsets = NO_OFFSETS): Camera {
    const camera = this.blendCamera(scene, fraction);
    const offset = (this.offsets = offsets).get(0);
    this.moving ||= offsets.size > 0;
    return offset ? { x: camera.x + offset.x, y: camera.y + offset.y, zoom: camera.zoom } : camera;
  }

  private blendCamera({ camera, width, height, time }: Scene, fraction: number): Camera {
    const from = this.camera;
    this.lag = from && fraction < 1 ? min(1, 1 - fraction) : 0;
    // While a game's own pause holds time still, velocities say what would happen and not what did.
    this.velocityLag = time === this.time ? 0 : this.lag;
    this.jump = (min(width, height) * JUMP_SHARE) / camera.zoom;
    this.posed.clear();
    this.moving = false;
    if (!from || this.lag === 0) return camera;
    if (abs(camera.x - from.x) > this.jump || abs(camera.y - from.y) > this.jump) return camera;
    this.moving = camera.x !== from.x || camera.y !== from.y || camera.zoom !== from.zoom;
    const blend = (key: keyof Camera): number => lerp(camera[key], from[key], this.lag);
    return { x: blend('x'), y: blend('y'), zoom: blend('zoom') };
  }

  poses(store: SpriteColumns): Poses {
    let poses = this.posed.get(store);
    if (!poses) this.posed.set(store, (poses = this.pose(store)));
    return poses;
  }

  /** How far from its place an item that is not a sprite is to be drawn. */
  shift(item: Moving): Point | null {
    if (this.lag === 0 && this.offsets.size === 0) return null;
    const { vx = 0, vy = 0 } = item;
    const follow = leaderOf(item);
    if (!follow) {
      if (this.velocityLag === 0 || (vx === 0 && vy === 0)) return null;
      this.moving = true;
      return { x: -vx * this.velocityLag, y: -vy * this.velocityLag };
    }
    for (const store of this.before.keys()) {
      const row = rowOf(store, follow);
      if (row < 0) continue;
      const { x, y } = this.poses(store);
      return { x: x.data[row] - store.column('x').data[row], y: y.data[row] - store.column('y').data[row] };
    }
    return null;
  }

  private pose(store: SpriteColumns): Poses {
    const now = { x: store.column('x'), y: store.column('y'), angle: store.column('angle') };
    const before = this.before.get(store);
    const { lag, jump, offsets } = this;
    if (!before || (lag === 0 && offsets.size === 0)) return now;
    const { length } = store;
    const cells = withRoom(this.scratch.get(store), 3 * length);
    this.scratch.set(store, cells);
    const [x, y, angle] = [now.x, now.y, now.angle].map(({ data, mask }, index) => {
      const column = cells.subarray(index * length, (index + 1) * length);
      if (mask !== 0) column.set(data.subarray(0, length));
      return column;
    });
    const [ids, vx, vy] = (['id', 'vx', 'vy'] as const).map((name) => store.column(name).data);
    const turns = now.angle.mask !== 0;
    // A merge join: ids ascend on both sides, so one walk pairs them.
    for (let row = 0, old = 0; row < length; row++) {
      while (old < before.length && before.id[old] < ids[row]) old++;
      if (old === before.length) break;
      if (before.id[old] !== ids[row]) continue;
      const movedX = x[row] - before.x[old];
      const movedY = y[row] - before.y[old];
      if (abs(movedX) > jump + abs(vx[row]) || abs(movedY) > jump + abs(vy[row])) continue;
      x[row] -= movedX * lag;
      y[row] -= movedY * lag;
      const turned = turns ? wrapAngle(angle[row] - before.angle[old]) : 0;
      if (turns) angle[row] -= turned * lag;
      this.moving ||= movedX !== 0 || movedY !== 0 || turned !== 0;
    }
    for (let row = 0; offsets.size > 0 && row < length; row++) {
      const offset = offsets.get(ids[row]);
      if (!offset) continue;
      x[row] += offset.x;
      y[row] += offset.y;
    }
    const spread = (data: Float64Array): Poses['x'] => ({ data, mask: -1 });
    return { x: spread(x), y: spread(y), angle: turns ? spread(angle) : now.angle };
  }
}
