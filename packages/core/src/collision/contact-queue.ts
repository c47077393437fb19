import { widened } from '../columns/widened';
import { clamp, floor, imul } from '../math/exact';

/** The most contacts that are held at once, in 16 MB. */
const LARGEST_BATCH = 1 << 20;
const SMALLEST_BATCH = 1 << 14;
/** A pair of bodies is one number, `a * PAIR + b`, so that pairs compare in the order of their sprites. */
const PAIR = 1 << 26;

/** Whoever takes the contacts. */
export interface ContactListener {
  isLive(a: number, b: number): boolean;
  /** Says whether both bodies live on. */
  report(a: number, b: number, time: number): boolean;
}

/**
 * Puts contacts in the order of time, and then of their bodies, in bounded memory. Of more contacts than it can hold
 * it keeps the earliest. Once those are reported it is offered all again, and takes up where it left off.
 */
export class ContactQueue {
  /** A time and a pair for each contact. */
  private entries: Float64Array = new Float64Array(32);
  private count = 0;
  private capacity = 0;
  /** The last contact of the batch before. */
  private doneTime = 0;
  private donePair = 0;
  /** Contacts after this one are left out of the batch. */
  private lastTime = Infinity;
  private lastPair = 0;
  private pivots = 0;

  constructor(private readonly listener: ContactListener) {}

  /** Contacts after this time are not wanted in this batch. */
  get horizon(): number {
    return this.lastTime;
  }

  /** Whether contacts were left out of this batch for want of room. */
  get overflowed(): boolean {
    return this.lastPair >= 0;
  }

  begin(): void {
    this.doneTime = 0;
    this.donePair = -1;
  }

  /** Starts a batch of about `size` contacts at most, all before a time. */
  open(size: number, until: number): void {
    this.count = 0;
    this.capacity = clamp(floor(size), SMALLEST_BATCH, LARGEST_BATCH);
    this.lastTime = until;
    this.lastPair = -1;
  }

  /**
   * Contacts must be offered in the order of their bodies. One at the time of the last report, which is 0 at first,
   * is then the next of all, and is reported at once. Says whether both bodies live on.
   */
  offer(a: number, b: number, time: number): boolean {
    const pair = a * PAIR + b;
    if (time === this.doneTime && pair > this.donePair) {
      this.donePair = pair;
      return this.listener.report(a, b, this.doneTime);
    }
    if (time <= this.doneTime || time >= this.lastTime) return true;
    this.entries[2 * this.count] = time;
    this.entries[2 * this.count + 1] = pair;
    if (++this.count === this.capacity) this.dropLatest();
    else if (2 * this.count === this.entries.length) this.entries = widened(this.entries, 4 * this.count);
    return true;
  }

  flush(): void {
    this.reportInOrder(0, this.count);
    this.doneTime = this.lastTime;
    this.donePair = this.lastPair;
  }

  private dropLatest(): void {
    const { entries, count } = this;
    // Quickselect, which stops at any pivot a little past the middle.
    let pivot = 0;
    for (let start = 0, end = count; pivot < count * 0.5 || pivot > count * 0.75;) {
      pivot = this.partition(start, end);
      if (pivot < count * 0.5) start = pivot + 1;
      else end = pivot;
    }
    this.count = pivot + 1;
    this.lastTime = entries[2 * pivot];
    this.lastPair = entries[2 * pivot + 1];
  }

  /**
   * Incremental quicksort: the later part is sorted only when its turn comes, without the contacts of those who have
   * died by then. In a clump that is nearly all of them. Says whether every body lived on.
   */
  private reportInOrder(start: number, end: number): boolean {
    const { entries } = this;
    let allLive = true;
    while (start < end) {
      const pivot = this.partition(start, end);
      const earlierLive = this.reportInOrder(start, pivot);
      const pair = entries[2 * pivot + 1];
      const a = (pair * (1 / PAIR)) | 0;
      start = pivot + 1;
      if (this.listener.report(a, (pair - a * PAIR) | 0, entries[2 * pivot]) && earlierLive) continue;
      allLive = false;
      end = this.dropDead(start, end);
    }
    return allLive;
  }

  private dropDead(start: number, end: number): number {
    const { entries, listener } = this;
    let kept = start;
    for (let index = start; index < end; index++) {
      const pair = entries[2 * index + 1];
      const a = (pair * (1 / PAIR)) | 0;
      if (!listener.isLive(a, (pair - a * PAIR) | 0)) continue;
      entries[2 * kept] = entries[2 * index];
      entries[2 * kept++ + 1] = pair;
    }
    return kept;
  }

  /** Lomuto's partition, with no branch in its loop. Returns where the pivot ends up. */
  private partition(start: number, end: number): number {
    if (end - start === 1) return start;
    const { entries } = this;
    // Fibonacci hashing scatters the pivots, so that no layout of sprites is a worst case.
    const chosen = start + ((imul((this.pivots = (this.pivots + 1) | 0), 0x9e3779b1) >>> 8) % (end - start));
    const time = entries[2 * chosen];
    const pair = entries[2 * chosen + 1];
    this.copy(--end, chosen);
    let split = start;
    for (let index = start; index < end; index++) {
      const otherTime = entries[2 * index];
      const otherPair = entries[2 * index + 1];
      this.copy(split, index);
      entries[2 * split] = otherTime;
      entries[2 * split + 1] = otherPair;
      split += +(otherTime < time) | (+(otherTime === time) & +(otherPair < pair));
    }
    this.copy(split, end);
    entries[2 * split] = time;
    entries[2 * split + 1] = pair;
    return split;
  }

  private copy(from: number, to: number): void {
    const { entries } = this;
    entries[2 * to] = entries[2 * from];
    entries[2 * to + 1] = entries[2 * from + 1];
  }
}
