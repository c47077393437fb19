import { IntList } from '../columns/int-list';
import type { Bodies } from './bodies';

/** A round takes on at least this many new pairs, which is enough to pay for building its grid. */
const NEW_PAIRS = 1 << 14;

/** One side of a swept collision. A body waits until the time of its first contact, and is then active until it dies. */
export class WaitingList {
  /** For each body, a time before which it meets no other. */
  firstTimes = new Float64Array(0);
  readonly active = new IntList();
  /** The earliest is last. */
  private waiting: number[] = [];

  get nextTime(): number {
    return this.waiting.length > 0 ? this.firstTimes[this.waiting[this.waiting.length - 1]] : Infinity;
  }

  begin(count: number): void {
    if (this.firstTimes.length < count) this.firstTimes = new Float64Array(2 * count);
    this.firstTimes.fill(Infinity, 0, count);
  }

  /** Call it once the first times are known. */
  sort(count: number): void {
    const { firstTimes } = this;
    this.active.count = 0;
    this.waiting = [];
    for (let body = 0; body < count; body++) if (firstTimes[body] < Infinity) this.waiting.push(body);
    this.waiting.sort((one, other) => firstTimes[other] - firstTimes[one]);
  }

  admitNext(): void {
    this.active.push(this.waiting.pop()!);
  }

  /** Drops the active bodies that have died, and fits the bounds of the rest to their moves up to a time. */
  prune(bodies: Bodies, until: number): void {
    const { items, count } = this.active;
    this.active.count = 0;
    for (let index = 0; index < count; index++) {
      if (!bodies.isLive(items[index])) continue;
      bodies.boundUntil(items[index], until);
      this.active.push(items[index]);
    }
    this.active.sortDistinct();
  }
}

/**
 * Admits the bodies that are next, and returns the time before which only active ones meet. The pairs at least
 * double, so that all rounds together look at no more than twice the pairs that there are.
 */
export function admitRound(first: WaitingList, second: WaitingList): number {
  const countPairs = (): number => first.active.count * second.active.count;
  const enough = 2 * countPairs() + NEW_PAIRS;
  for (let admitted = 0; ;) {
    const side = first.nextTime <= second.nextTime ? first : second;
    const time = side.nextTime;
    if (time === Infinity || (time > admitted && countPairs() >= enough)) return time;
    side.admitNext();
    admitted = time;
  }
}
