import { NeighbourIndex } from '../collision/neighbour-index';
import { NeighbourSearch } from '../collision/neighbours';
import type { Point } from '../math/exact';
import { SpriteIterator, UnionIterator } from './iterator';
import { cullSprites, moveSprites, wrapSprites } from './motion';
import type { Store } from '../sprites/store';
import type { Neighbours } from '../sprites/types';
import { SpriteView } from '../sprites/view';

/** A group. Its public face is `Group` in types.ts. */
export class SpriteGroup {
  private readonly search: NeighbourSearch;
  private index: NeighbourIndex | null = null;

  constructor(
    readonly name: string,
    readonly stores: readonly Store[],
  ) {
    this.search = new NeighbourSearch(stores);
  }

  get count(): number {
    let count = 0;
    for (const store of this.stores) count += store.length - store.deadCount;
    return count;
  }

  [Symbol.iterator](): Iterator<SpriteView> {
    const store = this.stores[0];
    return new SpriteIterator(store, store.length);
  }

  spawn(fields?: SpriteView | Readonly<Record<string, unknown>>): SpriteView {
    const store = this.stores[0];
    const row = store.add(store.host.admitSprite());
    if (fields instanceof SpriteView) store.copy(row, fields);
    else if (fields) store.assign(row, fields);
    store.sweep?.noteSpawn(row);
    return store.views.make(row);
  }

  get(id: number): SpriteView | undefined {
    for (const store of this.stores) {
      const row = store.find(id);
      if (row >= 0) return store.view(row);
    }
    return undefined;
  }

  first(): SpriteView | undefined {
    for (const store of this.stores)
      for (let row = 0; row < store.length; row++) if (store.dead[row] === 0) return store.view(row);
    return undefined;
  }

  filter(accept: (sprite: SpriteView) => boolean): SpriteView[] {
    const found: SpriteView[] = [];
    for (const sprite of this) if (accept(sprite)) found.push(sprite);
    return found;
  }

  within(point: Point, radius: number): SpriteView[] {
    return this.search.within(point, radius);
  }

  nearest(point: Point, radius?: number, accept?: (sprite: SpriteView) => boolean): SpriteView | undefined {
    return this.search.nearest(point, radius, accept);
  }

  best(point: Point, radius: number, rate: (sprite: SpriteView) => number): SpriteView | undefined {
    return this.search.best(point, radius, rate);
  }

  indexed(radius: number): Neighbours<SpriteView> {
    this.index ??= new NeighbourIndex(this.stores);
    this.charged();
    this.index.build(radius);
    return this.index;
  }

  move(): void {
    for (const store of this.charged()) moveSprites(store);
  }

  wrap(width: number, height: number): void {
    for (const store of this.charged()) wrapSprites(store, width, height);
  }

  cull(width: number, height: number, margin = 0): void {
    for (const store of this.charged()) cullSprites(store, width, height, margin);
  }

  clear(): void {
    for (const store of this.charged()) for (let row = 0; row < store.length; row++) store.kill(row);
  }

  toJSON(): unknown[] {
    return [...this].map((sprite) => sprite.toJSON());
  }

  /** Its stores, once a pass over their rows has been counted as work. */
  private charged(): readonly Store[] {
    for (const store of this.stores) store.host.meter.charge(store.length);
    return this.stores;
  }
}

/** Several groups, taken in their declared order. */
export class SpriteUnion extends SpriteGroup {
  override [Symbol.iterator](): Iterator<SpriteView> {
    return new UnionIterator(this.stores);
  }

  override spawn(): never {
    throw new Error(`${this.name} is a union: spawn into one of its members`);
  }
}
