import { formatPath, type Inspection } from '@tickwork/core';
import { isStoredGrid } from '@tickwork/core/internal';
import { finding, type Finding } from '../finding';

/** A burst or a new level sets one record, and a leak sets one after another. */
const RECORDS_OF_A_LEAK = 8;

function* sizesIn(value: unknown, path: string): Generator<[path: string, size: number]> {
  if (typeof value === 'string') yield [path, value.length];
  // The text of a grid grows as it is dug, while the grid itself does not.
  if (isStoredGrid(value)) return yield [path, value.columns * value.rows];
  if (typeof value !== 'object' || value === null) return;
  const members = Object.entries(value);
  yield [path, members.length];
  for (const [key, member] of members) {
    if (typeof member === 'object' || typeof member === 'string')
      yield* sizesIn(member, formatPath([Array.isArray(value) ? Number(key) : key], path));
  }
}

/** Looks for a group, the timers, or a list, dictionary or text in state, that only keeps getting larger. */
export class GrowthWatch {
  private readonly seen = new Map<string, { first: number; since: number; peak: number; records: number }>();

  constructor(private readonly maxGrowth: number) {}

  sample({ tick, groups, timers, state }: Inspection): Finding | undefined {
    const rows = Object.entries({ ...groups, timers }).map(([name, { length }]) => [name, length] as const);
    for (const [path, size] of [...rows, ...sizesIn(state, 'state')]) {
      const history = this.seen.get(path);
      if (!history) this.seen.set(path, { first: size, since: tick, peak: size, records: 0 });
      if (!history || size <= history.peak) continue;
      history.peak = size;
      if (++history.records < RECORDS_OF_A_LEAK || size - history.first <= this.maxGrowth) continue;
      return finding('growth', tick, [
        `${path} keeps growing: its size is ${size}, and was ${history.first} at tick ${history.since}`,
        `If it is meant to grow by more than ${this.maxGrowth}, raise maxGrowth.`,
      ]);
    }
    return undefined;
  }
}
