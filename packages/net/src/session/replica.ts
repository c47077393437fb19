import { hashValue, loadSim, max, unexpected, type Game } from '@tickwork/core';
import { untyped, type Simulation } from '@tickwork/core/internal';
import type { Desync } from '../protocol/desync';
import type { ClientMessage, RoomState } from '../protocol/messages';
import { holdOn, type Inputs } from './backlog';
import { DesyncCheck } from './desync-check';
import type { GameEvent } from './events';
import type { OwnInput } from './own-input';
import { Rollback, type RollbackListener } from './rollback';

export interface ReplicaListener extends RollbackListener {
  /** Called once for each tick, also if a resumed room confirms it again. */
  confirmed(events: readonly GameEvent[]): void;
}

export function openState(game: Game, { save, tick }: RoomState): Simulation {
  const sim = untyped(loadSim(game, save));
  if (sim.tick !== tick) throw unexpected(sim.tick, `a save of tick ${tick}`, { path: 'state' });
  return sim;
}

/** A session's copy of one match: the ticks that are confirmed, and its guesses beyond them. */
export class Replica {
  confirmedTick: number;
  /** After the game has thrown on a confirmed tick, nothing is played until the room's state has come. */
  private crashed = false;
  /** After it has thrown on a guess, none is made until more is confirmed. */
  private blocked = false;
  private heardTick: number;
  private readonly rollback: Rollback;
  private readonly check: DesyncCheck;

  constructor(
    private readonly match: string,
    readonly sim: Simulation,
    /** Those of the last confirmed tick. */
    public inputs: Inputs,
    private readonly listener: ReplicaListener,
  ) {
    this.confirmedTick = this.heardTick = sim.tick;
    this.rollback = new Rollback(sim, listener);
    this.check = new DesyncCheck(sim);
  }

  /** What the room must be told, while this is known to differ from it. */
  get report(): ClientMessage | null {
    return this.check.report;
  }

  get canPredict(): boolean {
    return !this.crashed && !this.blocked;
  }

  isOf({ match }: RoomState, inRoom: Simulation): boolean {
    return match === this.match && hashValue(inRoom.config) === hashValue(this.sim.config);
  }

  confirm(inputs: Inputs, hash: string | null): void {
    const { rollback, check, listener } = this;
    const tick = ++this.confirmedTick;
    this.inputs = inputs;
    this.blocked = false;
    if (this.crashed) return;
    let events: readonly GameEvent[];
    try {
      events = rollback.confirm(inputs.seats);
    } catch (error) {
      this.crashed = true;
      return check.crashed(tick, error);
    }
    check.confirmed(this.sim.engine.layout.input.join(inputs.seats));
    if (tick > this.heardTick) listener.confirmed(events);
    this.heardTick = max(this.heardTick, tick);
    if (hash !== null) rollback.visitConfirmed(() => check.compare(hash));
  }

  /** Plays one more tick, in which the other seats go on holding what they held. */
  predict(seat: number, own: OwnInput): void {
    const last = this.rollback.lastGuess;
    const before = last?.seats ?? this.inputs.seats;
    const played = last?.sequence ?? this.inputs.sequences[seat];
    const { frame, sequence } = own.guess(before[seat], played, this.sim.tick + 1);
    const seats = holdOn(before);
    seats[seat] = frame;
    this.blocked = !this.rollback.predict(seats, sequence);
  }

  rewind(): void {
    this.rollback.rewind();
  }

  examine(save: string): void {
    if (this.report) this.check.examine(untyped(loadSim(this.sim.game, save)));
  }

  /** Takes over the room's state, and returns the desync that this mends, if any. */
  adopt(inRoom: Simulation, inputs: Inputs): Desync | null {
    this.rewind();
    this.confirmedTick = inRoom.tick;
    this.inputs = inputs;
    this.crashed = this.blocked = false;
    return this.check.adopt(inRoom);
  }
}
