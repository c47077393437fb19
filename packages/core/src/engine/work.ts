/** A count of what simulating has cost, which is the same on every machine. It is not state. */
export interface Work {
  steps: number;
  timersFired: number;
  /** The sum, over the steps, of the sprites alive in each. */
  spriteTicks: number;
  /** Sprites spawned and timers set. */
  spawns: number;
  /** All the engine's work in one figure, where one is about the cost of moving a sprite. */
  operations: number;
}

/** What each kind of work adds to `operations`. A sprite that a loop passes over adds 1. */
export const COSTS = {
  step: 2,
  seat: 2,
  timer: 10,
  spawn: 40,
  event: 20,
  value: 4,
  hashedSprite: 2,
} as const;

/** About half a millisecond of work. */
const OPERATIONS_BETWEEN_CHECKS = 50_000;

export function noWork(): Work {
  return { steps: 0, timersFired: 0, spriteTicks: 0, spawns: 0, operations: 0 };
}

/** Counts work as it is done, so that a budget can stop it in the middle of a tick. */
export class WorkMeter {
  readonly work = noWork();
  private check: (() => void) | null = null;
  private nextCheck = Infinity;

  /** Call it once for a whole loop, not in each turn. It throws where a budget has run out. */
  charge(operations: number): void {
    if ((this.work.operations += operations) > this.nextCheck) this.runCheck();
  }

  /** Has `check` called every so often while work goes on, until it is replaced by null. */
  watch(check: (() => void) | null): void {
    this.check = check;
    this.nextCheck = check ? this.work.operations + OPERATIONS_BETWEEN_CHECKS : Infinity;
  }

  private runCheck(): void {
    this.check!();
    this.watch(this.check);
  }
}
