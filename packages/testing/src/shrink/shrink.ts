import type { Run } from '@tickwork/core';
import { atRest, isAtRest, lighter, seatsOf, withSeat } from './plainer-input';

/** Plays these runs, and gives the tick of the same fault if it is still there. */
type Attempt = (runs: readonly Run[]) => number | undefined;

/** Shrinking stops after this much play, which is the same on every machine. */
const BUDGET_IN_MOVES = 3_000_000;
/** What opening, saving and loading a game cost, in the same unit. */
const MOVES_PER_ATTEMPT = 1_000;

export function ticksOf(runs: readonly Run[]): number {
  return runs.reduce((sum, [ticks]) => sum + ticks, 0);
}

/** The first `length` ticks, with neighbours that hold the same input joined. */
export function cutTo(runs: readonly Run[], length: number): Run[] {
  const kept: Run[] = [];
  let left = length;
  let lastText = '';
  for (const [ticks, input] of runs) {
    const taken = Math.min(ticks, left);
    if (taken === 0) continue;
    left -= taken;
    const text = JSON.stringify(input);
    kept.push([text === lastText ? kept.pop()![0] + taken : taken, input]);
    lastText = text;
  }
  return kept;
}

/**
 * Delta debugging over time and input. A property-testing library's shrinkers do not fit: they would drop ticks
 * from a list one value at a time, with no notion that waiting matters, or that all after the fault can go.
 */
class Shrinker {
  private budget = BUDGET_IN_MOVES;
  private changed = true;

  constructor(
    private runs: Run[],
    private readonly attempt: Attempt,
    private readonly skipsAreFree: boolean,
  ) {}

  shrink(): Run[] {
    while (this.changed && this.budget > 0) {
      this.changed = false;
      this.clearSeats();
      this.clearStretches();
      for (let index = 0; index < this.runs.length && this.budget > 0; index++) {
        this.lighten(index);
        this.shorten(index);
      }
    }
    return this.runs;
  }

  /** Takes each seat out of the whole play or, where it is needed, has it sit still. */
  private clearSeats(): void {
    const seats = this.runs.reduce((most, [, input]) => Math.max(most, seatsOf(input)?.length ?? 0), 0);
    for (let seat = seats - 1; seat >= 0; seat--) {
      for (const entry of [null, {}]) {
        const runs = this.runs.map(([ticks, input]): Run => [ticks, withSeat(input, seat, entry)]);
        if (JSON.stringify(runs) !== JSON.stringify(this.runs))
          this.replace(0, runs.length, cutTo(runs, Infinity));
      }
    }
  }

  /** Takes out ever smaller stretches or, where their time is needed, fills them with the input before, or none. */
  private clearStretches(): void {
    for (let size = this.runs.length; size > 0; size = size > 1 ? Math.ceil(size / 2) : 0) {
      for (let at = 0; at < this.runs.length && this.budget > 0;) {
        const stretch = this.runs.slice(at, at + size);
        if (this.replace(at, size, [])) continue;
        if (
          at > 0 &&
          !this.skipsAreFree &&
          this.replace(at, size, [[ticksOf(stretch), this.runs[at - 1][1]]])
        )
          continue;
        const idle = stretch.every(([, input]) => isAtRest(input));
        const pause: Run = [ticksOf(stretch), this.skipsAreFree ? 'skip' : atRest(stretch[0][1])];
        at += (stretch.length > 1 || !idle) && this.replace(at, size, [pause]) ? 1 : size;
      }
    }
  }

  private lighten(index: number): void {
    while (index < this.runs.length) {
      const [ticks, input] = this.runs[index];
      if (input === 'skip' || !lighter(input).some((less) => this.replace(index, 1, [[ticks, less]]))) return;
    }
  }

  private shorten(index: number): void {
    for (let cut = (this.runs[index]?.[0] ?? 1) - 1; cut > 0 && index < this.runs.length;) {
      const [ticks, input] = this.runs[index];
      if (cut >= ticks || !this.replace(index, 1, [[ticks - cut, input]])) cut = Math.floor(cut / 2);
    }
  }

  private replace(at: number, count: number, replacement: Run[]): boolean {
    if (this.budget <= 0) return false;
    const candidate = [...this.runs.slice(0, at), ...replacement, ...this.runs.slice(at + count)];
    const played = this.skipsAreFree ? candidate.filter(([, input]) => input !== 'skip') : candidate;
    this.budget -= MOVES_PER_ATTEMPT + ticksOf(played);
    const tick = this.attempt(candidate);
    if (tick === undefined) return false;
    this.runs = cutTo(candidate, tick);
    return (this.changed = true);
  }
}

/** The shortest and plainest runs that were found to fail as `runs` do. They begin at tick 0. */
export function shrink(runs: Run[], attempt: Attempt, skipsAreFree: boolean): Run[] {
  return new Shrinker(runs, attempt, skipsAreFree).shrink();
}
