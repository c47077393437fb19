import { abs, floor, max, min, unexpected, type Schema, type Sim } from '@tickwork/core';

/** The range of a JavaScript date, in milliseconds either side of 1970. */
export const LATEST_MS = 8.64e15;

/** How far a game may be ahead of the clock, as after steps for commands, before the clock counts as set back. */
const LEAD_MS = 1000;

/** A leap forward by this share of a setback is taken for its correction, which a hand may make roughly. */
const CORRECTION_SHARE = 0.9;

/** Keeps a time that is a whole number of ticks from falling short of it by rounding. */
const ROUNDING_MS = 0.001;

/** Reads the host's clock. */
export function readClock(now: () => number): number {
  const time = now();
  if (typeof time === 'number' && abs(time) <= LATEST_MS) return time;
  throw unexpected(time, 'a number of milliseconds since 1970', { path: 'now()' });
}

/** A simulation, tied to the wall clock. */
export class DatedSim<S extends Schema = Schema> {
  private tickZeroAt: number;
  private readonly tickMs: number;

  constructor(
    readonly sim: Sim<S>,
    at: number,
    /** How far the clock has been set back, and not yet forward again. */
    public setBackMs = 0,
  ) {
    this.tickMs = 1000 / sim.game.ticksPerSecond;
    this.tickZeroAt = at - sim.tick * this.tickMs;
  }

  /** The wall time that the simulation has reached. */
  get at(): number {
    return this.tickZeroAt + this.sim.tick * this.tickMs;
  }

  /** The whole ticks from the simulation's present to `time`. */
  ticksUntil(time: number): number {
    return max(0, floor((time - this.at + ROUNDING_MS) / this.tickMs));
  }

  /** Skips to `now`, or to `spare` ticks before it. Returns the ticks that it skipped. */
  catchUp(now: number, spare = 0): number {
    const { sim } = this;
    const from = sim.tick;
    const behindMs = now - this.at;
    if (behindMs < -LEAD_MS) {
      // The game goes on from where it is, by the new clock.
      this.tickZeroAt += behindMs;
      this.setBackMs -= behindMs;
    } else if (this.setBackMs > 0 && behindMs >= this.setBackMs * CORRECTION_SHARE) {
      // This may be the clock being put right. The doubt favours the player: such time cannot harm a game under
      // way, and does count toward a wait after its end.
      const doubtfulMs = min(this.setBackMs, behindMs);
      this.setBackMs = 0;
      sim.skip(this.ticksUntil(now - doubtfulMs));
      if (sim.status === 'playing') this.tickZeroAt += doubtfulMs;
    }
    sim.skip(max(0, this.ticksUntil(now) - spare));
    return sim.tick - from;
  }
}
