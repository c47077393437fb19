import { floor, imul } from '../math/exact';

/** The most contacts that are held at once, in 16 MB. */
const CAPACITY = 1 << 20;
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
  private entries = new Float64Array(32);
  private count = 0;
  /** The last contact of the batch before. */
  private doneTime = 0;
  private donePair = 0;
  /** The last contact of this batch, once some have been left out. */
  private lastTime = Infinity;
  private lastPair = 0;
  private pivots = 0;

  constructor(private readonly listener: ContactListener) {}

  /** Contacts from this time on are not wanted in this batch. */
  get horizon(): number {
    return this.lastTime;
  }

  begin(): void {
    this.count = this.doneTime = 0;
    this.lastTime = Infinity;
  }

  /** Contacts must be offered in the order of their bodies, each with a time above 0. */
  offer(a: number, b: number, time: number): void {
    if (time >= this.lastTime || time < this.doneTime) return;
    const pair = a * PAIR + b;
    if (time === this.doneTime && pair <= this.donePair) return;
    this.entries[2 * this.count] = time;
    this.entries[2 * this.count + 1] = pair;
    if (++this.count === CAPACITY) this.dropLatest();
    else if (2 * this.count === this.entries.length) this.grow();
  }

  /** Reports the batch, and says whether contacts were left out of it. */
  flush(): boolean {
    this.reportInOrder(0, this.count);
    this.count = 0;
    this.doneTime = this.lastTime;
    this.donePair = this.lastPair;
    this.lastTime = Infinity;
    return this.doneTime < Infinity;
  }

  private grow(): void {
    const { entries } = this;
    (this.entries = new Float64Array(2 * entries.length)).set(entries);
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
      const a = floor(pair / PAIR) | 0;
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
      const a = floor(pair / PAIR) | 0;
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
