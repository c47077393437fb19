import { HALF_HEIGHT, HALF_WIDTH, mayOverlap, Y, type Bodies } from '../collision/bodies';
import { Grid } from '../collision/grid';
import { IntList } from '../columns/int-list';
import { max, min } from '../math/exact';
import { MOST_NEIGHBOURS } from './crowding';

const reachOf = (shapes: Float64Array, body: number): number =>
  max(shapes[(body << 2) | HALF_WIDTH], shapes[(body << 2) | HALF_HEIGHT]);

/** The median of three bodies, which one giant does not set. */
function typicalReach(shapes: Float64Array, count: number): number {
  const first = reachOf(shapes, 0);
  const middle = reachOf(shapes, count >> 1);
  const reach = max(min(first, middle), min(max(first, middle), reachOf(shapes, count - 1)));
  return reach < Infinity ? reach : 0;
}

/** Lists the pairs of bodies whose boxes overlap, each once, in the order of the bodies. */
export class NearPairs {
  /** Two bodies for each pair. */
  readonly pairs = new IntList();
  private readonly grid: Grid;
  private readonly later = new IntList();
  private readonly neighbours = new IntList();

  constructor(private readonly bodies: Bodies) {
    this.grid = new Grid(bodies);
  }

  /** Between the first so many bodies and those `listed`, which ascend. Where that is null, among all. */
  find(searchers: number, listed: IntList | null): void {
    const { grid, pairs } = this;
    const { shapes, count, stores } = this.bodies;
    const neighbours = this.neighbours.reserve(count).fill(0, 0, count);
    const later = listed ? null : this.later.reserve(count);
    grid.build(1.3 * typicalReach(shapes, searchers), searchers, listed, later);
    const { links } = grid.lists;
    pairs.count = 0;
    for (let a = 0, next = 0; a < searchers; a++) {
      const isListed = listed === null || (next < listed.count && listed.items[next] === a);
      if (isListed) next++;
      const x = shapes[a << 2];
      const y = shapes[(a << 2) | Y];
      const halfWidth = shapes[(a << 2) | HALF_WIDTH];
      const halfHeight = shapes[(a << 2) | HALF_HEIGHT];
      let looked = 0;
      for (let link = grid.listFor(shapes, a, later); link !== 0; link = links.items[link | 1], looked++) {
        const b = links.items[link];
        if (!mayOverlap(x, y, halfWidth, halfHeight, shapes, b) || (isListed && b <= a)) continue;
        // Counted against the smaller, since any number of small bodies fit around a large one.
        const smaller = max(halfWidth, halfHeight) <= reachOf(shapes, b) ? a : b;
        if (neighbours[smaller]++ < MOST_NEIGHBOURS) {
          pairs.push(a);
          pairs.push(b);
        } else if (smaller === a) break;
      }
      stores[0].host.meter.charge(looked);
    }
  }
}
