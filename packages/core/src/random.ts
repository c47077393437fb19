// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an import cannot bring in a module declaration
/// <reference path="./alea.d.ts" />
import alea from 'seedrandom/lib/alea.js';
import { quote } from './errors';
import { floor, isFinite } from './math/exact';

/** Seeded random numbers. A game's generator is part of its state. */
export interface Random {
  /** A number in `[0, 1)`. */
  next(): number;
  /** A number in `[low, high)`. */
  range(low: number, high: number): number;
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  /** True with the given probability, from 0 to 1. */
  chance(probability: number): boolean;
  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T;
  /** One of `items`, each as likely as its share of the weights. An item of weight 0 is never picked. */
  pickWeighted<T>(items: readonly T[], weightOf: (item: T, index: number) => number): T;
  /** A copy of `items` in random order. */
  shuffle<T>(items: readonly T[]): T[];
}

/** The four numbers that decide all of a generator's future draws. */
export interface RandomState {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
}

export class SeededRandom implements Random {
  private source: { (): number; state(): RandomState } | null = null;
  /** Known while nothing has been drawn, so that restoring again and again builds no new source. */
  private knownState: RandomState | null;

  constructor(seed: string) {
    this.knownState = alea<RandomState>(seed, { state: true }).state();
  }

  getState(): RandomState {
    return (this.knownState ??= this.source!.state());
  }

  setState(state: RandomState): void {
    if (state === this.knownState) return;
    this.knownState = state;
    this.source = null;
  }

  next(): number {
    if (this.knownState !== null) this.prepareToDraw();
    return this.source!();
  }

  range(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  int(low: number, high: number): number {
    return low + floor(this.next() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('random.pick needs at least one item');
    return items[this.int(0, items.length - 1)];
  }

  pickWeighted<T>(items: readonly T[], weightOf: (item: T, index: number) => number): T {
    let total = 0;
    const runningTotals = items.map((item, index) => {
      const weight = weightOf(item, index);
      if (isFinite(weight) && weight >= 0) return (total += weight);
      throw new Error(`random.pickWeighted takes weights from 0 up, but item ${index} has ${quote(weight)}`);
    });
    if (total === 0) throw new Error('random.pickWeighted needs an item with a weight above 0');
    const drawn = this.next() * total;
    // Rounding can bring the draw up to the total.
    return items[runningTotals.findIndex((sum) => sum > drawn || sum === total)];
  }

  // The Fisher-Yates shuffle, which makes every order equally likely.
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
    }
    return shuffled;
  }

  // Apart from `next`, since V8 inlines only so much code into a rule, and a loop over a group needs its share.
  private prepareToDraw(): void {
    this.source ??= alea('', { state: this.knownState! });
    this.knownState = null;
  }
}

/** A generator of your own, for work outside a game's state, such as scattering stars over a backdrop. */
export function createRandom(seed: string): Random {
  return new SeededRandom(seed);
}
