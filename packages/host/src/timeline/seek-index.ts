import { max } from '@tickwork/core';
import {
  BudgetGuard,
  copyAt,
  Keyframes,
  ReplayCursor,
  type Desync,
  type History,
  type Simulation,
} from '@tickwork/core/internal';
import { Marks } from './marks';

/** Plays a history once, on a copy of its own, to leave keyframes, note events and compare hashes. */
export class SeekIndex {
  readonly cursor: ReplayCursor;
  readonly keyframes: Keyframes;
  readonly marks = new Marks();
  desync: Desync | null = null;
  /** The tick that threw or went over the budget, past which the history cannot be played. */
  crash: { readonly tick: number; readonly error: unknown } | null = null;

  constructor(
    model: Simulation,
    public history: History,
    bounds?: BudgetGuard['bounds'],
  ) {
    // A timeline opens every past that it is given.
    const sim = copyAt(model, history.origin!);
    this.cursor = new ReplayCursor(sim, history.log, bounds && new BudgetGuard(sim, bounds));
    this.keyframes = new Keyframes(sim);
    sim.on('*', (name: string) => this.marks.add(name, sim.tick));
  }

  get readyTick(): number {
    return this.crash ? max(this.history.log.firstTick, this.crash.tick - 1) : this.cursor.sim.tick;
  }

  /** Goes on to `tick`, or until it has executed so many steps. */
  advance(tick: number, steps = Infinity): void {
    const { cursor, keyframes } = this;
    const { work } = cursor.sim;
    const lastStep = work.steps + steps;
    const options = { keyframes, until: () => work.steps >= lastStep };
    if (this.crash) return;
    try {
      this.desync ??= cursor.compare(tick, options);
      if (this.desync) cursor.advance(tick, options);
    } catch (error) {
      this.crash = { tick: cursor.sim.tick, error };
    }
  }

  /** A cursor on a new simulation, at the last keyframe up to `tick`. */
  cursorBefore(tick: number): ReplayCursor {
    const { snapshot, work } = this.keyframes.before(tick);
    const copy = copyAt(this.cursor.sim, snapshot);
    Object.assign(copy.work, work);
    return new ReplayCursor(copy, this.history.log);
  }

  /** Moves to another history from the same origin, and forgets what was learnt after the two part. */
  follow(history: History): void {
    const { cursor, keyframes } = this;
    const [before, after] = [this.history.log.checkpoints, history.log.checkpoints];
    // Logs share a checkpoint's very object only if one was copied from the other after it.
    const shared = after.countWhile((checkpoint, at) => at < before.length && checkpoint === before.at(at));
    const [tick] = after.at(shared - 1);
    this.history = history;
    cursor.log = history.log;
    // A budget guards against a file, and play may go on for ever.
    cursor.guard = null;
    if (cursor.sim.tick <= tick && !this.crash) return;
    keyframes.keep(({ snapshot }) => snapshot.tick <= tick);
    cursor.restore(keyframes.before(tick));
    this.marks.keepUpTo(cursor.sim.tick);
    this.crash = null;
    if (this.desync && this.desync.tick >= cursor.sim.tick) this.desync = null;
  }
}
