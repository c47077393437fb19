import { widened } from '../columns/widened';
import { IntList } from '../columns/int-list';
import { max } from '../math/exact';
import { STABLE_CONTACTS } from './crowding';

/**
 * The first sweep undoes each overlap whole, which parts a lone pair exactly. Later ones undo a share of what
 * is left, and take back what it overshoots where a body has several contacts, as in Chebyshev's iteration.
 */
const RELAXATIONS = [1, 0.3, 0.5];

// A contact is five numbers: its normal's x, and then these.
const NORMAL_Y = 1;
const DEPTH = 2;
/** The push that undoes one unit of depth. */
const STIFFNESS = 3;
const PUSHED = 4;
const NUMBERS = 5;

class Contacts {
  /** Two bodies for each contact. The normal points to the first. */
  readonly pairs = new IntList();
  numbers: Float64Array = new Float64Array(0);

  /** Makes room for so many contacts in all. */
  reserve(count: number): void {
    this.pairs.reserve(2 * count - this.pairs.count);
    if (this.numbers.length < NUMBERS * count) this.numbers = widened(this.numbers, 2 * NUMBERS * count);
  }

  add(a: number, b: number, normalX: number, normalY: number, depth: number): void {
    const { pairs, numbers } = this;
    const at = (pairs.count >> 1) * NUMBERS;
    pairs.items[pairs.count] = a;
    pairs.items[pairs.count | 1] = b;
    pairs.count += 2;
    numbers[at] = normalX;
    numbers[at + NORMAL_Y] = normalY;
    numbers[at + DEPTH] = depth;
  }
}

/**
 * Finds how far to shift each body, by projected Jacobi iteration: within a sweep, no push sees another. Pushing
 * pairs apart one after another is simpler, but a crowd then shakes for ever.
 */
export class PushSolver {
  /** Between bodies that both yield. */
  readonly contacts = new Contacts();
  /** With a second body that does not. These have the last word. */
  readonly stops = new Contacts();
  inverseMasses = new Float64Array(0);
  contactCounts = new Int32Array(0);
  /** For each body, along x and y in turn. */
  shifts = new Float64Array(0);
  private shiftsBefore = new Float64Array(0);
  private count = 0;

  begin(count: number): void {
    if (this.inverseMasses.length < count) {
      this.inverseMasses = new Float64Array(2 * count);
      this.contactCounts = new Int32Array(2 * count);
      this.shifts = new Float64Array(4 * count);
      this.shiftsBefore = new Float64Array(4 * count);
    }
    this.count = count;
    this.contacts.pairs.count = this.stops.pairs.count = 0;
    this.contactCounts.fill(0, 0, count);
    this.shifts.fill(0, 0, 2 * count);
  }

  /** `keepOutOfWalls` may shorten the shifts after each sweep. */
  solve(keepOutOfWalls: () => void): void {
    this.stiffen();
    for (const relaxation of RELAXATIONS) {
      this.shiftsBefore.set(this.shifts.subarray(0, 2 * this.count));
      this.sweep(relaxation);
      this.keepOutOfStops();
      keepOutOfWalls();
    }
  }

  /** Mass splitting: a body with many contacts counts as lighter in each, which softens them. */
  private stiffen(): void {
    const { inverseMasses, contactCounts } = this;
    const { numbers, pairs } = this.contacts;
    const softnessOf = (body: number): number =>
      inverseMasses[body] * max(contactCounts[body], STABLE_CONTACTS);
    for (let index = 0, at = 0; index < pairs.count; index += 2, at += NUMBERS) {
      numbers[at + STIFFNESS] =
        STABLE_CONTACTS / (softnessOf(pairs.items[index]) + softnessOf(pairs.items[index | 1]));
      numbers[at + PUSHED] = 0;
    }
  }

  private sweep(relaxation: number): void {
    const { inverseMasses, shifts, shiftsBefore: before } = this;
    const { numbers, pairs } = this.contacts;
    const { items, count } = pairs;
    for (let index = 0, at = 0; index < count; index += 2, at += NUMBERS) {
      const a = items[index];
      const b = items[index | 1];
      const normalX = numbers[at];
      const normalY = numbers[at + NORMAL_Y];
      const parted =
        (before[a << 1] - before[b << 1]) * normalX + (before[(a << 1) | 1] - before[(b << 1) | 1]) * normalY;
      const pushed = numbers[at + PUSHED];
      // A contact may take back what it has pushed, but it never pulls.
      const push = max((numbers[at + DEPTH] - parted) * numbers[at + STIFFNESS] * relaxation, -pushed);
      const one = push * inverseMasses[a];
      const other = push * inverseMasses[b];
      numbers[at + PUSHED] = pushed + push;
      shifts[a << 1] += normalX * one;
      shifts[(a << 1) | 1] += normalY * one;
      shifts[b << 1] -= normalX * other;
      shifts[(b << 1) | 1] -= normalY * other;
    }
  }

  private keepOutOfStops(): void {
    const { shifts } = this;
    const { numbers, pairs } = this.stops;
    for (let index = 0, at = 0; index < pairs.count; index += 2, at += NUMBERS) {
      const body = pairs.items[index] << 1;
      const parted = shifts[body] * numbers[at] + shifts[body | 1] * numbers[at + NORMAL_Y];
      const push = max(numbers[at + DEPTH] - parted, 0);
      shifts[body] += numbers[at] * push;
      shifts[body | 1] += numbers[at + NORMAL_Y] * push;
    }
  }
}
