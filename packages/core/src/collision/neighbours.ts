import type { Point } from '../math/exact';
import type { Store } from '../sprites/store';
import type { Neighbours } from '../sprites/types';
import type { SpriteView } from '../sprites/view';

/**
 * Takes a sprite in range, and returns the squared distance within which to go on looking. Its rank counts rows
 * across the members of its group.
 */
export type Visitor = (store: Store, row: number, rank: number, square: number) => number;

/** Searches a group by reading every sprite, which is the fastest way to answer a few questions. */
export class NeighbourSearch implements Neighbours<SpriteView> {
  constructor(protected readonly stores: readonly Store[]) {}

  within(point: Point, radius: number): SpriteView[] {
    const found: SpriteView[] = [];
    const take: Visitor = (store, row) => {
      found.push(store.view(row));
      return radius * radius;
    };
    this.visit(point.x, point.y, radius, take, true);
    return found;
  }

  nearest(point: Point, radius = Infinity, accept?: (sprite: SpriteView) => boolean): SpriteView | undefined {
    let nearest: SpriteView | undefined;
    let nearestRank = Infinity;
    let limit = radius * radius;
    this.visit(point.x, point.y, radius, (store, row, rank, square) => {
      if ((square < limit || rank < nearestRank) && (accept === undefined || accept(store.view(row)))) {
        nearest = store.view(row);
        nearestRank = rank;
        limit = square;
      }
      return limit;
    });
    return nearest;
  }

  best(point: Point, radius: number, rate: (sprite: SpriteView) => number): SpriteView | undefined {
    let best: SpriteView | undefined;
    let bestRank = -1;
    let bestRating = -Infinity;
    this.visit(point.x, point.y, radius, (store, row, rank) => {
      const sprite = store.view(row);
      const rating = rate(sprite);
      if (rating > bestRating || (rating === bestRating && rank < bestRank)) {
        best = sprite;
        bestRank = rank;
        bestRating = rating;
      }
      return radius * radius;
    });
    return best;
  }

  /** Unless it is asked to go `inOrder`, an index may visit sprites in any order, and some twice. */
  protected visit(x: number, y: number, radius: number, visitor: Visitor, inOrder?: boolean): void;
  protected visit(fromX: number, fromY: number, radius: number, visitor: Visitor): void {
    let limit = radius < 0 ? -1 : radius * radius;
    let firstRank = 0;
    for (const store of this.stores) {
      const { x, y, length } = store;
      store.host.meter.charge(length);
      for (let row = 0; row < length; row++) {
        const square = (x[row] - fromX) * (x[row] - fromX) + (y[row] - fromY) * (y[row] - fromY);
        if (square <= limit && store.dead[row] === 0) limit = visitor(store, row, firstRank + row, square);
      }
      firstRank += length;
    }
  }
}
