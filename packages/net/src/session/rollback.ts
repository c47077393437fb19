import type { Snapshot } from '@tickwork/core';
import { holdTheSame, type Frame, type SeatFrames, type Simulation } from '@tickwork/core/internal';
import type { GameEvent } from './events';

/** A tick that was played before the room confirmed it. */
export interface Guess {
  readonly before: Snapshot;
  readonly seats: SeatFrames;
  /** The sequence number of the last change of the session's own input that has gone into it. */
  readonly sequence: number;
  readonly events: readonly GameEvent[];
}

export interface RollbackListener {
  /** Called before guesses are taken back, with their events. */
  undoing(events: readonly GameEvent[]): void;
  played(events: readonly GameEvent[]): void;
}

function isSameInput(one: Frame | null, other: Frame | null): boolean {
  if (one === other) return true;
  if (one === null || other === null || one.orders.length !== other.orders.length) return false;
  if (!holdTheSame(one.held, other.held)) return false;
  return one.orders.length === 0 || JSON.stringify(one.orders) === JSON.stringify(other.orders);
}

/** One simulation that runs ahead on guesses. A right guess is never played again, and a wrong one is taken back. */
export class Rollback {
  private guesses: Guess[] = [];
  private readonly spareSnapshots: Snapshot[] = [];
  private events: GameEvent[] = [];

  constructor(
    readonly sim: Simulation,
    private readonly listener: RollbackListener,
  ) {
    sim.on('*', (name: string, payload: unknown) => this.events.push({ tick: sim.tick, name, payload }));
  }

  get lastGuess(): Guess | undefined {
    return this.guesses.at(-1);
  }

  /** Plays the next tick on a guess. Returns false, and changes nothing, if the game throws on it. */
  predict(seats: SeatFrames, sequence: number): boolean {
    const before = this.sim.snapshot(this.spareSnapshots.pop());
    try {
      this.guesses.push({ before, seats, sequence, events: this.play(seats) });
      return true;
    } catch {
      this.sim.restore(before);
      this.spareSnapshots.push(before);
      return false;
    }
  }

  /** Takes the input of the first tick that is not yet confirmed, and returns its events. */
  confirm(seats: SeatFrames): readonly GameEvent[] {
    const guess = this.guesses.at(0);
    if (guess?.seats.every((frame, seat) => isSameInput(frame, seats[seat]))) {
      this.guesses.shift();
      this.spareSnapshots.push(guess.before);
      return guess.events;
    }
    this.rewind();
    return this.play(seats);
  }

  /** Goes back to the last confirmed tick. */
  rewind(): void {
    const { guesses } = this;
    if (guesses.length === 0) return;
    this.guesses = [];
    this.listener.undoing(guesses.flatMap(({ events }) => events));
    this.sim.restore(guesses[0].before);
    for (const { before } of guesses) this.spareSnapshots.push(before);
  }

  /** Calls `look` with the simulation at the last confirmed tick, and keeps the guesses. */
  visitConfirmed(look: () => void): void {
    const { sim, guesses } = this;
    if (guesses.length === 0) return look();
    const present = sim.snapshot(this.spareSnapshots.pop());
    sim.restore(guesses[0].before);
    look();
    sim.restore(present);
    this.spareSnapshots.push(present);
  }

  private play(seats: SeatFrames): readonly GameEvent[] {
    const events = (this.events = []);
    this.sim.play(this.sim.engine.layout.input.join(seats));
    this.listener.played(events);
    return events;
  }
}
