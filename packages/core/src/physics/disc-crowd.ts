import { SLACK } from '../collision/bodies';
import { OPERATIONS_A_PAIR } from '../collision/grid';
import { IntList } from '../columns/int-list';
import { abs, clz32, imul, max, min, sqrt } from '../math/exact';
import type { Store } from '../sprites/store';
import { MOST_NEIGHBOURS, nudge, STABLE_CONTACTS } from './crowding';
import { massesOf } from './mass';
import { moveRow } from './move-row';
import type { Walls } from './walls';

// A disc is eight numbers from `entry << 3`: its x, and then these.
const Y = 1;
const RADIUS = 2;
const INVERSE_MASS = 3;
const PUSH_X = 4;
const PUSH_Y = 5;
const CONTACTS = 6;

/** How much of what is left the second sweep undoes. With more, the two together would make a packed crowd shake. */
const RELAXATION = 0.45;
/** Discs that are paired between two looks at memory and at the budget. */
const BATCH = 64;

/** The widest disc, or 0 unless all bodies are discs of about one size and mass. A wider range would make them shake. */
export function widestAlike(stores: readonly Store[]): number {
  let [narrowest, widest, lightest, heaviest] = [Infinity, 0, Infinity, 0];
  for (const store of stores) {
    const { width, dead, length, round } = store;
    const masses = massesOf(store);
    for (let row = 0; row < length; row++) {
      if (dead[row] !== 0) continue;
      if (!round) return 0;
      const mass = masses ? masses.get(row) : 1;
      narrowest = min(narrowest, abs(width.get(row)));
      widest = max(widest, abs(width.get(row)));
      lightest = min(lightest, mass);
      heaviest = max(heaviest, mass);
      if (!masses && width.mask === 0) break;
    }
  }
  return widest / narrowest <= 2 && lightest > 0 && heaviest / lightest <= 8 ? widest : 0;
}

/** How many buckets apart the rows of cells start. */
function chooseRowStep(stores: readonly Store[], scale: number, size: number): number {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y, length } of stores) {
    // A sample is enough, since cells that share a bucket only cost time.
    for (let row = 0; row < length; row += 7) {
      left = min(left, x[row]);
      right = max(right, x[row]);
      top = min(top, y[row]);
      bottom = max(bottom, y[row]);
    }
  }
  const columns = (right - left) * scale + 4;
  // Where the field does not fit, Fibonacci hashing makes rows overlap as little as they can.
  return (columns * ((bottom - top) * scale + 5) < 2 * size ? columns : size * 0.381966) | 0;
}

/**
 * Separates the usual crowd, of discs that are about one size, twice as fast as `PushSolver` would. Discs are
 * sorted by cell, and the first of two Jacobi sweeps is made while pairs are found. The order of the cells decides
 * how sums round, so a change to it changes hashes.
 */
export class DiscCrowd {
  private discs = new Float64Array(0);
  /** Where each bucket's entries start. A row of cells takes neighbouring buckets, and runs on past the last. */
  private starts = new Int32Array(0);
  /** For each sprite its bucket, and once sorted, its entry. */
  private places = new Int32Array(0);
  /** For each entry. */
  private buckets = new Int32Array(0);
  private readonly pairs = new IntList();
  private count = 0;
  private size = 0;
  private rowStep = 0;

  separate(stores: readonly Store[], count: number, widest: number, walls: Walls | undefined): void {
    const { pairs } = this;
    const { meter } = stores[0].host;
    this.sort(stores, count, 1 / (widest * SLACK));
    pairs.count = 0;
    for (let start = 0; start < count; start += BATCH) {
      const before = pairs.count;
      const end = min(start + BATCH, count);
      pairs.reserve(4 * MOST_NEIGHBOURS * BATCH);
      this.firstSweep(start, end);
      meter.charge(OPERATIONS_A_PAIR * (end - start) + pairs.count - before);
    }
    this.applyPushes();
    const writeBack = (): number => stores.reduce((rank, store) => this.writeBack(store, rank, walls), 0);
    // A wall must push back between the sweeps, or those who lean on it shake.
    if (walls) writeBack();
    this.secondSweep();
    writeBack();
  }

  /** A counting sort. */
  private sort(stores: readonly Store[], count: number, scale: number): void {
    const size = (this.size = 2 << (32 - clz32(count | 15)));
    this.rowStep = chooseRowStep(stores, scale, size);
    this.count = count;
    if (this.starts.length < size + 3) {
      this.starts = new Int32Array(size + 3);
      this.places = new Int32Array(size >> 1);
      this.buckets = new Int32Array(size >> 1);
      this.discs = new Float64Array(size << 2);
    }
    const starts = this.starts.fill(0, 0, size + 3);
    stores.reduce((rank, store) => this.tally(store, rank, scale), 0);
    for (let bucket = 2, sum = 0; bucket < size + 2; bucket++)
      starts[bucket] = sum = (sum + starts[bucket]) | 0;
    stores.reduce((rank, store) => this.enter(store, rank), 0);
    starts[size + 1] = count + starts[1];
    starts[size + 2] = count + starts[2];
  }

  private tally({ x, y, dead, deadCount, length }: Store, rank: number, scale: number): number {
    const { starts, places, rowStep, size } = this;
    for (let row = 0; row < length; row++) {
      if (deadCount !== 0 && dead[row] !== 0) continue;
      const bucket = (((x[row] * scale) | 0) + imul((y[row] * scale) | 0, rowStep)) & (size - 1);
      places[rank++] = bucket;
      starts[bucket + 2]++;
    }
    return rank;
  }

  private enter(store: Store, rank: number): number {
    const { x, y, dead, deadCount, length } = store;
    const { data: widths, mask } = store.width;
    const { starts, places, buckets, discs } = this;
    const masses = massesOf(store);
    for (let row = 0; row < length; row++) {
      if (deadCount !== 0 && dead[row] !== 0) continue;
      const bucket = places[rank];
      const entry = starts[bucket + 1]++;
      const at = entry << 3;
      places[rank++] = entry;
      buckets[entry] = bucket;
      discs[at] = x[row];
      discs[at | Y] = y[row];
      discs[at | RADIUS] = abs(widths[row & mask]) * 0.5;
      discs[at | INVERSE_MASS] = masses ? 1 / masses.get(row) : 1;
      discs[at | PUSH_X] = discs[at | PUSH_Y] = discs[at | CONTACTS] = 0;
    }
    return rank;
  }

  /** Each disc reads two runs of entries: the rest of its cell with the next, and the three cells below. */
  private firstSweep(start: number, end: number): void {
    const { discs, starts, buckets, count, rowStep, size } = this;
    const { items } = this.pairs;
    let listed = this.pairs.count | 0;
    for (let entry = start | 0; entry < end; entry = (entry + 1) | 0) {
      const a = entry << 3;
      const x = discs[a];
      const y = discs[a | Y];
      const radius = discs[a | RADIUS];
      const own = discs[a | INVERSE_MASS];
      const bucket = buckets[entry];
      const below = (bucket + rowStep - 1) & (size - 1);
      const first = starts[below];
      const beside = min(starts[(bucket + 2) | 0], (entry + MOST_NEIGHBOURS) | 0);
      const jump = (first - beside) | 0;
      const last = (beside + min((starts[(below + 3) | 0] - first) | 0, MOST_NEIGHBOURS)) | 0;
      let pushX = 0;
      let pushY = 0;
      const before = listed;
      for (let index = (entry + 1) | 0; index < last; index = (index + 1) | 0) {
        // One loop takes both runs, and jumps from one to the other with no branch.
        const other = (index + (jump & ~((index - beside) >> 31))) | 0;
        const b = (other < count ? other : other - count) << 3;
        let dx = x - discs[b];
        let dy = y - discs[b | Y];
        let square = dx * dx + dy * dy;
        const reach = radius + discs[b | RADIUS];
        if (!(square < reach * reach)) continue;
        if (square === 0) {
          dx = nudge(a + 1, b);
          dy = nudge(b + 2, a);
          square = dx * dx + dy * dy;
        }
        const distance = sqrt(square);
        const push = (reach - distance) / (distance * (own + discs[b | INVERSE_MASS]));
        pushX += dx * push;
        pushY += dy * push;
        discs[b | PUSH_X] -= dx * push;
        discs[b | PUSH_Y] -= dy * push;
        discs[b | CONTACTS]++;
        items[listed] = a;
        items[listed | 1] = b;
        listed = (listed + 2) | 0;
      }
      discs[a | PUSH_X] += pushX;
      discs[a | PUSH_Y] += pushY;
      discs[a | CONTACTS] += (listed - before) >> 1;
    }
    this.pairs.count = listed;
  }

  /** From here on, a disc's `CONTACTS` holds how far it yields to a push. */
  private applyPushes(): void {
    const { discs, count } = this;
    for (let at = 0; at < count << 3; at += 8) {
      const contacts = discs[at | CONTACTS];
      let yielding = discs[at | INVERSE_MASS];
      if (contacts > STABLE_CONTACTS) yielding *= STABLE_CONTACTS / contacts;
      discs[at] += discs[at | PUSH_X] * yielding;
      discs[at | Y] += discs[at | PUSH_Y] * yielding;
      discs[at | PUSH_X] = discs[at | PUSH_Y] = 0;
      discs[at | CONTACTS] = yielding * RELAXATION;
    }
  }

  private secondSweep(): void {
    const { discs } = this;
    const { items, count } = this.pairs;
    for (let index = 0; index < count; index = (index + 2) | 0) {
      const a = items[index];
      const b = items[index | 1];
      const dx = discs[a] - discs[b];
      const dy = discs[a | Y] - discs[b | Y];
      const square = dx * dx + dy * dy;
      const reach = discs[a | RADIUS] + discs[b | RADIUS];
      // Near enough to depth over distance where discs are not deep in each other, and it needs no root.
      const push =
        max(reach * reach - square, 0) /
        ((reach * reach + square) * (discs[a | INVERSE_MASS] + discs[b | INVERSE_MASS]));
      discs[a | PUSH_X] += dx * push;
      discs[a | PUSH_Y] += dy * push;
      discs[b | PUSH_X] -= dx * push;
      discs[b | PUSH_Y] -= dy * push;
    }
  }

  private writeBack(store: Store, rank: number, walls: Walls | undefined): number {
    const { x, y, dead, deadCount, length } = store;
    const { discs, places } = this;
    for (let row = 0; row < length; row++) {
      if (deadCount !== 0 && dead[row] !== 0) continue;
      const at = places[rank++] << 3;
      const toX = discs[at] + discs[at | PUSH_X] * discs[at | CONTACTS];
      const toY = discs[at | Y] + discs[at | PUSH_Y] * discs[at | CONTACTS];
      if (walls === undefined) {
        x[row] = toX;
        y[row] = toY;
      } else if (toX !== x[row] || toY !== y[row]) {
        moveRow(store, row, toX - x[row], toY - y[row], walls, 0);
        discs[at] = x[row];
        discs[at | Y] = y[row];
      }
    }
    return rank;
  }
}
