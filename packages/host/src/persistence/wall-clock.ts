import { abs, floor, max, min, unexpected } from '@tickwork/core';

/** The range of a JavaScript date, in milliseconds either side of 1970. */
export const LATEST_MS = 8.64e15;

export const HOUR_MS = 3_600_000;

/** A clock that goes back by less is waited for. */
const JITTER_MS = 1000;

/** Clocks of machines that share a storage may be this far apart, and so seem to go back and forth. */
export const SKEW_MS = 240_000;

/** More than any time zone is from UTC: a clock that goes back this far has been reset, and will be put right. */
const RESET_MS = 15 * HOUR_MS;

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

/** A setback of some hours is most likely a fast clock being put right, so the night that follows must count. */
const awaitsCorrection = (setBackMs: number): boolean => setBackMs <= SKEW_MS || setBackMs >= RESET_MS;

/** The wall time of each tick, kept in step with a clock that people change. */
export class WallClock {
  private tickZeroAt: number;
  private readonly tickMs: number;

  constructor(
    ticksPerSecond: number,
    tick: number,
    at: number,
    /** The clock's last reading. A game that is ahead of it has been stepped there, and waits for it. */
    public seenAt = at,
    /** How far the clock has been set back, and not yet forward again. */
    public setBackMs = 0,
  ) {
    this.tickMs = 1000 / ticksPerSecond;
    this.tickZeroAt = at - tick * this.tickMs;
  }

  timeOf(tick: number): number {
    return this.tickZeroAt + tick * this.tickMs;
  }

  /** The whole ticks from `tick` to a wall time. */
  ticksBetween(tick: number, time: number): number {
    return max(0, floor((time - this.timeOf(tick) + ROUNDING_MS) / this.tickMs));
  }

  /** Takes a reading. Where the clock has been set back or put right, the game goes on from where it is. */
  observe(now: number): void {
    const leapMs = now - this.seenAt;
    if (leapMs < 0 && leapMs >= -JITTER_MS) return;
    this.seenAt = now;
    if (leapMs < 0) {
      this.tickZeroAt += leapMs;
      if (awaitsCorrection(-leapMs)) this.setBackMs -= leapMs;
    } else if (this.setBackMs > 0 && leapMs >= this.setBackMs * CORRECTION_SHARE) {
      // 0.1.0 stored setbacks of any size.
      if (awaitsCorrection(this.setBackMs)) this.tickZeroAt += min(this.setBackMs, leapMs);
      // A date may be put right in steps: the year first, and then the day.
      this.setBackMs = this.setBackMs - leapMs >= RESET_MS ? this.setBackMs - leapMs : 0;
    }
  }
}
