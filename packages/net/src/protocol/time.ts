import { ceil, max, unexpected, type Game } from '@tickwork/core';
import { netLimits } from './limits';

export function ticksIn(ms: number, { ticksPerSecond }: Game): number {
  return ceil((ms * ticksPerSecond) / 1000);
}

/** A game of few ticks a second still needs some in hand, for its input to arrive in time. */
export function mostPredictedTicks(game: Game): number {
  return max(4, ticksIn(netLimits.predictionMs, game));
}

/** Turns the readings of a host's clock into a time that starts at 0, and never goes back. */
export class Stopwatch {
  nowMs = 0;
  private lastReading: number | null = null;

  /** Returns the time since the last reading. */
  read(reading: number): number {
    if (!Number.isFinite(reading)) throw unexpected(reading, 'a time in milliseconds', { path: 'nowMs' });
    const elapsedMs = max(0, reading - (this.lastReading ?? reading));
    this.lastReading = reading;
    this.nowMs += elapsedMs;
    return elapsedMs;
  }
}
