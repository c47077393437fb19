import { max, type Snapshot, type Work } from '@tickwork/core';
import { Keyframes, ReplayCursor, Simulation, type Desync, type Tape } from '@tickwork/core/internal';
import { Marks } from './marks';

function copyAt({ game, seed, config }: Simulation, snapshot: Snapshot): Simulation {
  const copy = new Simulation(game, seed, config);
  copy.restore(snapshot);
  return copy;
}

/** Plays a tape once, on a copy of its own, to leave keyframes, note events and compare hashes. */
export class Scout {
  readonly cursor: ReplayCursor;
  readonly keyframes: Keyframes;
  readonly marks = new Marks();
  desync: Desync | null = null;
  /** The tick that threw or went over the budget, past which the tape cannot be played. */
  crash: { readonly tick: number; readonly error: unknown } | null = null;

  constructor(
    origin: Simulation,
    readonly tape: Tape,
    budget: Work | null,
  ) {
    const sim = copyAt(origin, origin.snapshot());
    this.cursor = new ReplayCursor(sim, tape, budget);
    this.keyframes = new Keyframes(sim);
    sim.on('*', (name: string) => this.marks.add(name, sim.tick));
  }

  get readyTick(): number {
    return this.crash ? max(this.tape.firstTick, this.crash.tick - 1) : this.cursor.sim.tick;
  }

  /** Goes on to `tick`, or until it has executed so many steps. */
  advance(tick: number, steps = Infinity): void {
    const { cursor, keyframes } = this;
    const lastStep = cursor.sim.work.steps + steps;
    if (this.crash) return;
    try {
      this.desync ??= cursor.check(tick, keyframes, lastStep);
      if (this.desync) cursor.advance(tick, keyframes, lastStep);
    } catch (error) {
      this.crash = { tick: cursor.sim.tick, error };
    }
  }

  /** A new simulation at the last keyframe up to `tick`. */
  copyBefore(tick: number): Simulation {
    const { snapshot, work } = this.keyframes.before(tick);
    const copy = copyAt(this.cursor.sim, snapshot);
    Object.assign(copy.work, work);
    return copy;
  }

  /** Forgets the tape, and all that was learnt of it, after `tick`. */
  dropAfter(tick: number): void {
    const { cursor, keyframes } = this;
    this.tape.dropAfter(tick);
    keyframes.keep(({ snapshot }) => snapshot.tick <= tick);
    cursor.restore(keyframes.before(tick));
    this.marks.keepBetween(0, cursor.sim.tick);
    this.desync = this.crash = null;
  }

  /** Forgets the same before the last keyframe up to `tick`. */
  dropBefore(tick: number): void {
    const { tape } = this;
    this.advance(tick);
    tape.dropBefore(this.copyBefore(tick));
    this.keyframes.keep(({ snapshot }) => snapshot.tick >= tape.firstTick);
    this.marks.keepBetween(tape.firstTick, Infinity);
    this.cursor.recheck();
  }
}
