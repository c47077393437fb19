import { Bodies, HALF_HEIGHT, HALF_WIDTH, Y } from '../collision/bodies';
import { pairOf } from '../collision/contact';
import { OPERATIONS_A_PAIR } from '../collision/grid';
import { IntList } from '../columns/int-list';
import { SKIN } from '../hitboxes/shape-pair';
import { abs, max, sqrt } from '../math/exact';
import type { Store, StoreSet } from '../sprites/store';
import { nudge } from './crowding';
import { DiscCrowd, widestAlike } from './disc-crowd';
import { inverseMass, massesOf } from './mass';
import { moveRow } from './move-row';
import { NearPairs } from './near-pairs';
import { PushSolver } from './push-solver';
import type { Walls } from './walls';

/** How `w.separate` pushes. */
export interface SeparateOptions {
  /** No sprite is pushed into these. */
  readonly walls?: Walls;
}

// A box or a circle is a box with rounded corners, in three numbers: half its flat width, and then these.
const FLAT_Y = 1;
const RADIUS = 2;

/** Pushes overlapping sprites apart. It keeps its memory from call to call, and none of it is state. */
export class Separator {
  private readonly crowd = new DiscCrowd();
  private readonly bodies = new Bodies();
  private readonly near = new NearPairs(this.bodies);
  private readonly solver = new PushSolver();
  private readonly listed = new IntList();
  private outlines = new Float64Array(0);

  separate(first: StoreSet, second: StoreSet, walls: Walls | undefined): void {
    if (first.count === 0 || second.count === 0) return;
    const widest = first === second ? widestAlike(first.stores) : 0;
    if (widest > 0) return this.crowd.separate(first.stores, first.count, widest, walls);
    const { bodies, near } = this;
    const stores = first === second ? first.stores : [...new Set([...first.stores, ...second.stores])];
    const { meter } = stores[0].host;
    bodies.begin(stores, stores, false);
    stores.forEach((store, member) => bodies.add(member, null, store.length));
    meter.charge(OPERATIONS_A_PAIR * bodies.count);
    const margin = this.weigh();
    // So that no body is pushed into a fixed one that it did not touch before.
    this.growFixed(margin);
    near.find(first.count, first === second ? null : this.bodiesOf(second));
    this.growFixed(-margin);
    meter.charge(OPERATIONS_A_PAIR * near.pairs.count);
    this.measure(stores.some(({ hitbox }) => hitbox));
    this.solver.solve(() => walls && this.keepOutOf(walls));
    stores.forEach((store, member) => this.shift(store, bodies.ends[member - 1] ?? 0, bodies.ends[member]));
  }

  private bodiesOf({ stores }: StoreSet): IntList {
    const { bodies, listed } = this;
    listed.count = 0;
    bodies.stores.forEach((store, member) => {
      if (stores.includes(store))
        for (let body = bodies.ends[member - 1] ?? 0; body < bodies.ends[member]; body++) listed.push(body);
    });
    return listed;
  }

  /** Reads masses and outlines. Where some bodies do not yield, it returns the reach of the largest that does. */
  private weigh(): number {
    const { shapes, rows, count, stores, ends } = this.bodies;
    this.solver.begin(count);
    if (this.outlines.length < 3 * count) this.outlines = new Float64Array(6 * count);
    const { outlines } = this;
    const { inverseMasses } = this.solver;
    let margin = 0;
    let anyFixed = false;
    for (let member = 0, body = 0; member < stores.length; member++) {
      const store = stores[member];
      const masses = massesOf(store);
      for (const end = ends[member], { round } = store; body < end; body++) {
        const halfWidth = shapes[(body << 2) | HALF_WIDTH];
        const halfHeight = shapes[(body << 2) | HALF_HEIGHT];
        outlines[3 * body] = round ? 0 : halfWidth;
        outlines[3 * body + FLAT_Y] = round ? 0 : halfHeight;
        outlines[3 * body + RADIUS] = round ? halfWidth : 0;
        if ((inverseMasses[body] = masses ? inverseMass(store, masses, rows[body]) : 1) === 0)
          anyFixed = true;
        else margin = max(margin, max(halfWidth, halfHeight));
      }
    }
    return anyFixed ? margin : 0;
  }

  private growFixed(margin: number): void {
    const { shapes, count } = this.bodies;
    for (let body = 0; margin !== 0 && body < count; body++) {
      if (this.solver.inverseMasses[body] > 0) continue;
      shapes[(body << 2) | HALF_WIDTH] += margin;
      shapes[(body << 2) | HALF_HEIGHT] += margin;
    }
  }

  /** Gives the solver the normal and the depth of each pair that overlaps. */
  private measure(anyHitbox: boolean): void {
    const { bodies, outlines } = this;
    const { shapes } = bodies;
    const { contacts, stops, inverseMasses, contactCounts } = this.solver;
    const { items, count } = this.near.pairs;
    contacts.reserve(count >> 1);
    for (let index = 0; index < count; index += 2) {
      const swap = +(inverseMasses[items[index]] === 0);
      const a = items[index | swap];
      const b = items[index | (swap ^ 1)];
      if (inverseMasses[a] === 0) continue;
      let x = shapes[a << 2] - shapes[b << 2];
      let y = shapes[(a << 2) | Y] - shapes[(b << 2) | Y];
      if (x === 0 && y === 0) {
        x = nudge(a + 1, b);
        y = nudge(b + 2, a);
      }
      const outX = abs(x) - outlines[3 * a] - outlines[3 * b];
      const outY = abs(y) - outlines[3 * a + FLAT_Y] - outlines[3 * b + FLAT_Y];
      let depth = outlines[3 * a + RADIUS] + outlines[3 * b + RADIUS];
      if (anyHitbox && (bodies.storeOf(a).hitbox || bodies.storeOf(b).hitbox)) {
        const pair = pairOf(bodies, a, bodies.storeOf(a), bodies, b, bodies.storeOf(b));
        depth = pair.depthAt(x, y);
        x = pair.normalX;
        y = pair.normalY;
      } else if (outX > 0 && outY > 0) {
        const distance = sqrt(outX * outX + outY * outY);
        const scale = 1 / distance;
        depth -= distance;
        // The sign is a toss-up, so it is found with no branch.
        x = outX * scale * (1 - 2 * +(x < 0));
        y = outY * scale * (1 - 2 * +(y < 0));
      } else {
        depth -= max(outX, outY);
        x = outX > outY ? (x < 0 ? -1 : 1) : 0;
        y = outX > outY ? 0 : y < 0 ? -1 : 1;
      }
      if (!(depth < Infinity)) continue;
      if (inverseMasses[b] === 0) {
        stops.reserve((stops.pairs.count >> 1) + 1);
        stops.add(a, b, x, y, depth);
      } else if (depth > SKIN) {
        contacts.add(a, b, x, y, depth);
        contactCounts[a]++;
        contactCounts[b]++;
      }
    }
  }

  /** Cuts each shift to what the walls allow. */
  private keepOutOf(walls: Walls): void {
    const { bodies } = this;
    const { shifts } = this.solver;
    for (let body = 0; body < bodies.count; body++) {
      if (shifts[body << 1] === 0 && shifts[(body << 1) | 1] === 0) continue;
      const store = bodies.storeOf(body);
      const row = bodies.rows[body];
      const x = store.x[row];
      const y = store.y[row];
      moveRow(store, row, shifts[body << 1], shifts[(body << 1) | 1], walls, 0);
      shifts[body << 1] = store.x[row] - x;
      shifts[(body << 1) | 1] = store.y[row] - y;
      store.x[row] = x;
      store.y[row] = y;
    }
  }

  private shift({ x, y }: Store, start: number, end: number): void {
    const { rows } = this.bodies;
    const { shifts } = this.solver;
    for (let body = start; body < end; body++) {
      x[rows[body]] += shifts[body << 1];
      y[rows[body]] += shifts[(body << 1) | 1];
    }
  }
}
