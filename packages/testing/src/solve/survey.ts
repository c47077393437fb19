import type { Run } from '@tickwork/core';
import type { Field, FieldReader } from './fields';
import type { Moves } from './moves';
import type { Playhead, Visit } from './playhead';

const { abs, imul, max, min } = Math;
const { is } = Object;
const { isFinite } = Number;

/** Uneven, so that no period hides between them. What settles has done so by the end of the first two. */
const IDLE_WAITS = [3, 37, 23, 41, 31, 53, 61];
const MOVES_PLAYED = 24;
const BRANCHES = 6;
const MOST_VALUES = 64;
const MOST_STEPS = 512;
const MOST_ROWS = 32;

/** What has been seen of one field. */
export class Habits {
  readonly values = new Set<number>();
  low = Infinity;
  high = -Infinity;
  /** Whether it has differed between two states. */
  varies = false;
  /** A hash of the looks at which it had changed. Two fields that say the same thing have the same. */
  history = 0;
  last: readonly number[] = [];
  /** In how many trials without input it changed at first, and in how many it kept changing. */
  settles = 0;
  drifts = 0;
  /** For each row, how often one move made it differ from a wait of the same length. */
  readonly steered: number[] = [];
  /** The ticks of play in which it went up, went down, and changed just after another change. */
  ups = 0;
  downs = 0;
  streaks = 0;
  /** The sizes of the last of those changes. */
  readonly steps: number[] = [];
  first: readonly number[] | undefined;
}

type Reading = readonly (readonly number[])[];

/** The first row at which two readings of a field differ, or -1. */
function firstChange(one: readonly number[], other: readonly number[]): number {
  for (let row = 0; row < max(one.length, other.length); row++)
    if (!is((one[row] ?? 0) + 0, (other[row] ?? 0) + 0)) return row;
  return -1;
}

/** Learns by experiment what each field does: left alone, under one move, and in play. */
export class Survey {
  readonly habits = new Map<Field, Habits>();
  trials = 0;
  private looks = 0;
  private readonly inOrder: Habits[];

  constructor(
    private readonly reader: FieldReader,
    private readonly playhead: Playhead,
    private readonly moves: Moves,
  ) {
    for (const field of reader.fields) this.habits.set(field, new Habits());
    this.inOrder = [...this.habits.values()];
  }

  /** Notes the values that the fields have now. */
  look(): Reading {
    this.reader.limitRows(Infinity);
    this.reader.read();
    this.looks++;
    return this.reader.fields.map((field, index) => {
      const habits = this.inOrder[index];
      const values = field.values.slice(0, field.count);
      habits.varies ||= firstChange((habits.first ??= values), values) >= 0;
      if (this.looks > 1 && firstChange(habits.last, values) >= 0)
        habits.history = (imul(habits.history, 31) + this.looks) | 0;
      habits.last = values;
      for (const value of values) {
        if (habits.values.size < MOST_VALUES) habits.values.add(value);
        if (isFinite(value)) [habits.low, habits.high] = [min(habits.low, value), max(habits.high, value)];
      }
      return values;
    });
  }

  tryFrom(visit: Visit): void {
    this.trials++;
    this.leaveAlone(visit);
    for (let branch = 0; branch < BRANCHES; branch++) this.steer(visit);
    this.play(visit);
  }

  private leaveAlone(visit: Visit): void {
    const { playhead, inOrder } = this;
    playhead.returnTo(visit);
    const changes = inOrder.map(() => ({ early: 0, late: 0 }));
    let before = this.look();
    for (const [turn, ticks] of IDLE_WAITS.entries()) {
      playhead.play([ticks, {}]);
      if (playhead.stop) break;
      const after = this.look();
      changes.forEach((count, index) => {
        if (firstChange(before[index], after[index]) >= 0) count[turn < 2 ? 'early' : 'late']++;
      });
      before = after;
    }
    changes.forEach(({ early, late }, index) => {
      if (early > 0) inOrder[index].settles++;
      if (late > 1) inOrder[index].drifts++;
    });
  }

  private steer(visit: Visit): void {
    const { playhead, moves } = this;
    const after = (runs: readonly Run[]): Reading | undefined => {
      playhead.returnTo(visit);
      for (const run of runs) playhead.play(run);
      return playhead.stop ? undefined : this.look();
    };
    playhead.returnTo(visit);
    moves.begin();
    const move = moves.next();
    const moved = after(move);
    const waited = after(move.map(([ticks, input]) => [ticks, input === 'skip' ? input : {}]));
    if (!moved || !waited) return;
    this.inOrder.forEach(({ steered }, index) => {
      // Rows have shifted where a sprite has come or gone.
      if (moved[index].length !== waited[index].length) return;
      for (let row = 0; row < min(moved[index].length, MOST_ROWS); row++)
        steered[row] = (steered[row] ?? 0) + Number(moved[index][row] !== waited[index][row]);
    });
  }

  private play(visit: Visit): void {
    const { playhead, moves, inOrder } = this;
    playhead.returnTo(visit);
    const changedAt = inOrder.map(() => -Infinity);
    let before = this.look();
    for (let made = 0; made < MOVES_PLAYED; made++) {
      if (made % 8 === 0) moves.begin();
      for (const [ticks, input] of moves.next()) {
        for (let left = input === 'skip' ? 1 : min(ticks, 6); left > 0; left--) {
          playhead.play([input === 'skip' ? ticks : 1, input]);
          if (playhead.stop) return;
          const after = this.look();
          inOrder.forEach((habits, index) => {
            const row = firstChange(before[index], after[index]);
            if (row < 0) return;
            const step = (after[index][row] ?? 0) - (before[index][row] ?? 0);
            // A counter that is reset has not turned round.
            if (after[index][row] !== habits.first?.[row]) habits[step > 0 ? 'ups' : 'downs']++;
            if (changedAt[index] === playhead.ticks - 1) habits.streaks++;
            if (isFinite(step))
              habits.steps[min(habits.steps.length, (habits.ups + habits.downs) % MOST_STEPS)] = abs(step);
            changedAt[index] = playhead.ticks;
          });
          before = after;
        }
      }
    }
  }
}
