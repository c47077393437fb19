import type { AnyInput } from '../input/any-input';
import { writeInput, type Frame, type SeatFrames } from '../input/frame';
import { freeze } from '../values/plain';
import type { Engine } from './engine';
import { PlayerObject, type SeatControls } from './player';
import { COSTS } from './work';

/** Who is seated, and what each holds. A game of one seat has none of this: its engine holds that seat's controls. */
export class Seats {
  /** Those of the last tick, which are all the state that there is here. */
  frames: SeatFrames = [];
  /** Whether any seat holds a control. */
  holding = false;
  /** Still true after `onJoin` or `onLeave` has thrown, when the list of players is half made. */
  private reseating = false;
  private readonly controls: readonly SeatControls[];
  private readonly players: readonly PlayerObject[];
  private readonly idle: Frame;

  constructor(private readonly engine: Engine) {
    const { held } = (this.idle = engine.layout.input.idle);
    this.controls = Array.from({ length: engine.layout.input.seatCount }, () => ({ held, heldBefore: held }));
    this.players = this.controls.map((controls, seat) => new PlayerObject(seat, controls));
  }

  /** A tick without input. It changes no seat, but a game that begins so is played by seat 0. */
  get resting(): Frame {
    const { engine, frames, idle } = this;
    if (engine.tick === 0 || frames.length === 1) return idle;
    return engine.layout.input.join(frames.map((frame) => frame && idle));
  }

  /** Seat 0 alone needs no list, so one player's replay is the same whether the game has seats or not. */
  shortest(frame: Frame): Frame {
    return frame.seats?.length === 1 && this.frames.length <= 1 ? frame.seats[0]! : frame;
  }

  /** What each seat holds, as input. */
  write(): AnyInput {
    return { players: this.frames.map((frame) => frame && writeInput(frame.held)) };
  }

  /** Begins a tick: seats are left, then taken, and then give their orders. Says whether any rule ran. */
  play(frame: Frame): boolean {
    const { engine, frames: before } = this;
    const frames = frame.seats ?? [frame, ...before.slice(1).map((each) => each && this.idle)];
    const changed = this.hold(frames);
    if (changed) this.reseat(before);
    engine.meter.work.operations += COSTS.seat * engine.players.length;
    if (frame.orders.length === 0) return changed;
    for (const player of engine.players) engine.obey(frames[player.seat]!.orders, player);
    return true;
  }

  /** Returns to the seats of a snapshot or a save, and runs no rule. */
  restore(frames: SeatFrames): void {
    if (this.hold(frames) || this.reseating)
      this.engine.players = freeze(this.players.filter(({ seat }) => frames[seat]));
    this.reseating = false;
  }

  endTick(): void {
    for (const controls of this.controls) controls.heldBefore = controls.held;
  }

  /** Says whether any seat was taken or left. */
  private hold(frames: SeatFrames): boolean {
    const { engine, frames: before } = this;
    const idle = this.idle.held;
    let changed = false;
    this.frames = frames;
    this.holding = false;
    engine.held = engine.heldBefore = idle;
    // Backward, so that the world is left with the controls of the first seat that is taken.
    for (let seat = this.controls.length - 1; seat >= 0; seat--) {
      const controls = this.controls[seat];
      const frame = seat < frames.length ? frames[seat] : null;
      changed ||= (frame === null) === (seat < before.length && before[seat] !== null);
      controls.held = frame === null ? idle : frame.held;
      if (frame === null) continue;
      this.holding ||= frame.held !== idle;
      engine.held = frame.held;
      engine.heldBefore = controls.heldBefore;
    }
    return changed;
  }

  /** One at a time, so that a rule which counts `w.players` sees each number once. */
  private reseat(before: SeatFrames): void {
    const { engine, frames, players } = this;
    this.reseating = true;
    for (const player of engine.players.filter(({ seat }) => !frames[seat])) {
      engine.players = freeze(engine.players.filter((other) => other !== player));
      engine.game.onLeave?.(engine.world, player);
    }
    for (const player of players.filter(({ seat }) => frames[seat] && !before[seat])) {
      engine.players = freeze(players.filter((other) => other === player || engine.players.includes(other)));
      engine.game.onJoin?.(engine.world, player);
    }
    this.reseating = false;
  }
}
