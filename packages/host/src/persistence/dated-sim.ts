import { max, type AnyInput, type Sim } from '@tickwork/core';
import { obeyBetweenTicks, untyped, type PlainRecord } from '@tickwork/core/internal';
import { chosenSettings } from './kept-config';
import { skipWithin } from './time-slices';
import { HOUR_MS, SKEW_MS, WallClock } from './wall-clock';

/** An absence of this long can be taken back if it ends the game. */
const LEAP_MS = HOUR_MS;

/** One of this long can be taken back whatever it did. */
const LONG_LEAP_MS = 30 * 24 * HOUR_MS;

/** A game as it was before an absence, in case the clock that told of the absence was fast. */
export interface UndoPoint {
  readonly at: number;
  /** What `sim.save()` gave, parsed. */
  readonly save: unknown;
}

/** A simulation, tied to the wall clock. */
export class DatedSim {
  constructor(
    readonly sim: Sim,
    public clock: WallClock,
    /** The settings that do not follow the game's defaults. */
    readonly chosen: PlainRecord = chosenSettings(sim.game, sim.config),
    public undoPoint: UndoPoint | null = null,
  ) {}

  /** Dates a simulation as of `now`. */
  static asOf(sim: Sim, now: number, chosen?: PlainRecord): DatedSim {
    return new DatedSim(sim, new WallClock(sim.game.ticksPerSecond, sim.tick, now), chosen);
  }

  /** The wall time that the simulation has reached. */
  get at(): number {
    return this.clock.timeOf(this.sim.tick);
  }

  /** The whole ticks from the simulation's present to `time`. */
  ticksUntil(time: number): number {
    return this.clock.ticksBetween(this.sim.tick, time);
  }

  /** The undo point, if the clock has gone back most of the way to it: the absence then never happened. */
  disprovedBy(now: number): UndoPoint | null {
    const { undoPoint: point, clock } = this;
    return point && now >= point.at - SKEW_MS && now < (point.at + clock.seenAt) / 2 ? point : null;
  }

  /** Skips to `now`, or to `spare` ticks before it, for at most about `withinMs`. Returns the ticks that it skipped. */
  catchUp(now: number, spare = 0, withinMs = Infinity): number {
    const { sim, clock } = this;
    const from = sim.tick;
    clock.observe(now);
    const ticks = max(0, this.ticksUntil(now) - spare);
    if (ticks === 0) return 0;
    if (now - this.at >= LEAP_MS && sim.status === 'playing')
      this.undoPoint ??= { at: this.at, save: JSON.parse(sim.save()) };
    skipWithin(sim, ticks, withinMs);
    const wasHarmless = this.undoPoint && sim.status === 'playing' && now - this.undoPoint.at < LONG_LEAP_MS;
    if (wasHarmless && sim.tick === from + ticks) this.undoPoint = null;
    return sim.tick - from;
  }

  /** Applies input. In a real-time game, commands alone go between two ticks, since a tick would be time. */
  act(input: AnyInput, realTime = false): void {
    const tookNoTime = realTime && obeyBetweenTicks(untyped(this.sim), input);
    if (!tookNoTime) this.sim.step(input);
    this.acted();
  }

  /** What a player has done in a game under way is never taken back. */
  acted(): void {
    if (this.sim.status === 'playing') this.undoPoint = null;
  }
}
