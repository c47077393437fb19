import type { Point, Scene, SpriteColumns } from '@tickwork/core';

/** In this long, half of what is left of a correction is shown. */
const HALF_LIFE_MS = 50;
/** A correction of more than this share of the screen is shown at once: sliding there would mislead more. */
const JUMP_SHARE = 1 / 4;
/** In the screen's units. */
const TOO_SMALL_TO_SEE = 0.05;
const CAMERA = 0;

type Places = Record<'id' | 'x' | 'y', Float64Array>;

function placesOf(store: SpriteColumns): Places {
  const copy = (name: string): Float64Array => {
    const { data, mask } = store.column(name);
    return mask === 0 ? new Float64Array(store.length).fill(data[0]) : data.slice(0, store.length);
  };
  return { id: copy('id'), x: copy('x'), y: copy('y') };
}

/** Error smoothing: what a rollback moves is still drawn where it was, and then eased to where it is. */
export class Corrections {
  /** By the id of each sprite, how far from its place it is to be drawn. */
  readonly offsets = new Map<number, { x: number; y: number }>();
  private wrong: { camera: Point; stores: Map<SpriteColumns, Places> } | undefined;
  private zoom = 1;

  /** Takes the scene of a wrong guess. */
  before({ camera, stores = [] }: Scene): void {
    this.wrong = { camera, stores: new Map(stores.map((store) => [store, placesOf(store)])) };
  }

  /** Takes the corrected scene of the same tick. */
  after({ camera, stores = [], width, height }: Scene): void {
    const { wrong } = this;
    if (!wrong) return;
    this.zoom = camera.zoom;
    const jump = (Math.min(width, height) * JUMP_SHARE) / camera.zoom;
    this.add(CAMERA, wrong.camera.x - camera.x, wrong.camera.y - camera.y, jump);
    for (const store of stores) {
      const was = wrong.stores.get(store);
      if (!was) continue;
      const { id, x, y } = placesOf(store);
      // A merge join: ids ascend on both sides.
      for (let row = 0, old = 0; row < id.length; row++) {
        while (was.id[old] < id[row]) old++;
        if (was.id[old] === id[row]) this.add(id[row], was.x[old] - x[row], was.y[old] - y[row], jump);
      }
    }
  }

  fade(elapsedMs: number): void {
    const kept = 0.5 ** (elapsedMs / HALF_LIFE_MS);
    for (const [id, offset] of this.offsets) {
      offset.x *= kept;
      offset.y *= kept;
      if ((Math.abs(offset.x) + Math.abs(offset.y)) * this.zoom < TOO_SMALL_TO_SEE) this.offsets.delete(id);
    }
  }

  private add(id: number, byX: number, byY: number, jump: number): void {
    if (byX === 0 && byY === 0) return;
    const left = this.offsets.get(id);
    const [x, y] = [byX + (left?.x ?? 0), byY + (left?.y ?? 0)];
    if (Math.abs(x) > jump || Math.abs(y) > jump) this.offsets.delete(id);
    else this.offsets.set(id, { x, y });
  }
}
