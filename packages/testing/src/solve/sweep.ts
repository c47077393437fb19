import type { Situation } from './archive';

const MOST_MISSES = 300;

/** The situations that have yet to have every move tried, in the order found, which makes a breadth-first search. */
export class SweepQueue {
  private waiting: Situation[] = [];
  private head = 0;
  private readonly urgent: Situation[] = [];
  /** For each of the moves, how often it has been tried since it last changed anything. */
  private readonly misses: number[] = [];

  get isEmpty(): boolean {
    return this.head === this.waiting.length && this.urgent.length === 0;
  }

  /** Takes each situation once. */
  add(situation: Situation, isUrgent = false): void {
    if (situation.isQueued) return;
    situation.isQueued = true;
    (isUrgent ? this.urgent : this.waiting).push(situation);
  }

  take(): Situation {
    return this.urgent.shift() ?? this.waiting[this.head++];
  }

  /** Whether a move seems to do nothing here, as the keys of a menu do in play. */
  isFruitless(move: number): boolean {
    return this.misses[move] > MOST_MISSES;
  }

  noteTry(move: number): void {
    this.misses[move] = (this.misses[move] ?? 0) + 1;
  }

  noteEffect(move: number): void {
    this.misses[move] = 0;
  }

  /** Lets go of those that are done or forgotten, and of their snapshots. */
  tidy(): void {
    this.waiting = this.waiting.slice(this.head).filter(({ isForgotten }) => !isForgotten);
    this.head = 0;
  }
}
