import { InputError, unexpected } from '../errors';
import { isInteger, min } from '../math/exact';
import type { Work } from '../engine/engine';
import type { Simulation } from '../sim/simulation';
import { keys } from '../values/plain';
import type { Keyframe, Keyframes } from './keyframes';
import type { Tape } from './tape';

/** The most work that playing a replay may take. Each bound defaults to its entry in `limits`. */
export type Budget = Partial<Readonly<Work>>;

const UNITS = { steps: 'steps', timersFired: 'timers fired', spriteTicks: 'sprite-ticks' } as const;

export function overBudget(kind: keyof Work, found: string, bound: number): InputError {
  return new InputError(
    `found ${found} ${UNITS[kind]}, expected at most ${bound}: the replay is over its budget`,
    { path: 'inputs' },
  );
}

/** The first checkpoint that differs, and the last that agreed, if any did. */
export interface Desync {
  readonly tick: number;
  readonly lastGoodTick: number | null;
  readonly expected: string;
  readonly actual: string;
}

export function describeDesync({ tick, lastGoodTick, expected, actual }: Desync): string {
  const since = lastGoodTick === null ? '' : `; the last to agree was at tick ${lastGoodTick}`;
  return `tick ${tick}: the hash is ${actual}, expected ${expected}${since}`;
}

/** Feeds a tape to a simulation, from whichever tick that stands at. All playing of replays is done here. */
export class ReplayCursor {
  private nextCheckpoint = 0;

  constructor(
    readonly sim: Simulation,
    readonly tape: Tape,
    public budget: Work | null = null,
  ) {}

  /** Plays forward to `tick`, or until the simulation's count of steps is `lastStep`. It may leave keyframes. */
  advance(tick: number, keyframes?: Keyframes, lastStep = Infinity): void {
    const { sim, tape, budget } = this;
    const { work } = sim;
    while (sim.tick < tick && work.steps < lastStep) {
      tape.playNext(sim, tick);
      if (
        budget &&
        (work.steps > budget.steps ||
          work.timersFired > budget.timersFired ||
          work.spriteTicks > budget.spriteTicks)
      ) {
        const kind = (keys(budget) as (keyof Work)[]).find((name) => work[name] > budget[name])!;
        throw overBudget(kind, `more than ${budget[kind]}`, budget[kind]);
      }
      keyframes?.update(sim);
    }
  }

  /** As `advance`, but it compares each checkpoint on the way, and stops at one that differs. */
  check(tick: number, keyframes?: Keyframes, lastStep = Infinity): Desync | null {
    const { sim } = this;
    const { checkpoints } = this.tape;
    for (; this.nextCheckpoint < checkpoints.length; this.nextCheckpoint++) {
      const [at, expected] = checkpoints[this.nextCheckpoint];
      if (at < sim.tick) continue;
      this.advance(min(tick, at), keyframes, lastStep);
      if (sim.tick < at) return null;
      const actual = sim.hash();
      if (actual !== expected)
        return {
          tick: at,
          lastGoodTick: checkpoints[this.nextCheckpoint - 1]?.[0] ?? null,
          expected,
          actual,
        };
    }
    this.advance(tick, keyframes, lastStep);
    return null;
  }

  /** Goes to a tick of the tape, forward or back, with no events. */
  seek(tick: number, keyframes: Keyframes): void {
    const { sim } = this;
    this.checkTick(tick);
    const keyframe = keyframes.before(tick);
    if (tick < sim.tick || keyframe.snapshot.tick > sim.tick || sim.failure) this.restore(keyframe);
    sim.muted = true;
    try {
      this.advance(tick, keyframes);
    } finally {
      sim.muted = false;
    }
  }

  /** Also gives back the work of ticks that will be played again, since the budget is for one pass. */
  restore({ snapshot, work }: Keyframe): void {
    this.sim.restore(snapshot);
    Object.assign(this.sim.work, work);
    this.recheck();
  }

  /** Looks afresh for the next checkpoint, after a jump or a change to the tape's. */
  recheck(): void {
    this.nextCheckpoint = 0;
  }

  checkTick(tick: number): void {
    const { firstTick, lastTick } = this.tape;
    if (!isInteger(tick) || tick < firstTick || tick > lastTick)
      throw unexpected(tick, `a tick of the replay, from ${firstTick} to ${lastTick}`, { path: 'tick' });
  }
}
