import { max } from '@tickwork/core';

/**
 * Dial's priority queue: a ring of stacks, one for each whole priority. Among equals the last in is the first out,
 * which settles ties between paths and so is part of every replay.
 */
export class BucketQueue {
  /** The priority of what was last taken. */
  priority = 0;
  private count = 0;
  private mask = 0;
  /** For each bucket, its top entry, or 0. */
  private tops = new Int32Array(0);
  /** Pairs of a value and the entry beneath it. Entry 0 is not used. */
  private entries = new Int32Array(256);
  private end = 2;
  private firstFree = 0;

  /** Empties it. Nothing may be pushed below `priority`, or more than `spread` above it. */
  restart(priority: number, spread: number): void {
    let buckets = 16;
    while (buckets <= spread) buckets *= 2;
    if (this.tops.length < buckets) this.tops = new Int32Array(buckets);
    else for (let bucket = 0; bucket < max(buckets, this.mask + 1); bucket++) this.tops[bucket] = 0;
    this.mask = buckets - 1;
    this.priority = priority;
    this.count = this.firstFree = 0;
    this.end = 2;
  }

  push(value: number, priority: number): void {
    let entry = this.firstFree;
    if (entry === 0) entry = this.addEntry();
    else this.firstFree = this.entries[entry + 1];
    const bucket = priority & this.mask;
    this.entries[entry] = value;
    this.entries[entry + 1] = this.tops[bucket];
    this.tops[bucket] = entry;
    this.count++;
  }

  /** A value of the lowest priority, or -1 when there is none. */
  pop(): number {
    if (this.count === 0) return -1;
    const { tops, entries, mask } = this;
    while (tops[this.priority & mask] === 0) this.priority++;
    const entry = tops[this.priority & mask];
    tops[this.priority & mask] = entries[entry + 1];
    entries[entry + 1] = this.firstFree;
    this.firstFree = entry;
    this.count--;
    return entries[entry];
  }

  private addEntry(): number {
    if (this.end === this.entries.length) {
      const grown = new Int32Array(2 * this.end);
      grown.set(this.entries);
      this.entries = grown;
    }
    return (this.end += 2) - 2;
  }
}
