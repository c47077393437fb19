import { clamp, createSim, floor, max, min, type AnyInput, type Game, type Sim } from '@tickwork/core';
import { layoutOf, type InputReader } from '@tickwork/core/internal';
import { printable, type Desync } from '../protocol/desync';
import type { RoomState } from '../protocol/messages';
import type { RoomPlayer } from '../protocol/roster';
import { mostPredictedTicks, Stopwatch } from '../protocol/time';
import { Audience } from './audience';
import type { Inputs } from './backlog';
import { openState, Replica } from './replica';
import { RoomView } from './room-view';
import type { Session, SessionObserver, SessionOptions, SessionStatus } from './types';

// A frame of catching up ends at either bound, so that the page stays alive.
const CATCH_UP_TICKS = 1200;
const CATCH_UP_OPERATIONS = 4_000_000;
/** Only a game that is far too heavy, or a room that has sent such a state, reaches this. */
const PREDICTION_OPERATIONS = 20_000_000;
const DESYNCS_KEPT = 16;

type InputSource = () => AnyInput | undefined;

/** Plays what a room has confirmed, and predicts on from there. Its public face is {@link Session}. */
export class GameSession implements Session {
  readonly on: Session['on'];
  readonly onPredicted: Session['on'];
  reason: string | null = null;
  desyncs: readonly Desync[] = [];
  private replica: Replica | null = null;
  private standIn: Sim | undefined;
  /** The latest tick that `sim` has been at. */
  private shownTick = 0;
  private advancing = false;
  private leaving = false;
  private readonly reader: InputReader;
  private readonly stopwatch = new Stopwatch();
  private readonly audience: Audience;
  private readonly room: RoomView;

  constructor(
    private readonly game: Game,
    options: SessionOptions,
  ) {
    this.reader = layoutOf(game).input;
    this.audience = new Audience(game);
    this.on = this.audience.ofConfirmed.on;
    this.onPredicted = this.audience.ofPredicted.on;
    this.room = new RoomView(game, options);
  }

  get sim(): Sim {
    return this.replica?.sim ?? (this.standIn ??= createSim(this.game));
  }
  get seat(): number | null {
    return this.room.seat;
  }
  get token(): string {
    return this.room.token;
  }
  get players(): readonly RoomPlayer[] {
    return this.room.roster.players;
  }
  get spectators(): number {
    return this.room.roster.spectators;
  }
  get confirmedTick(): number {
    return this.replica?.confirmedTick ?? 0;
  }
  get fraction(): number {
    return this.reason === null ? clamp(this.room.sync.position - (this.replica?.sim.tick ?? 0), 0, 1) : 1;
  }
  get status(): SessionStatus {
    const { welcomed, everWelcomed, endReason, roster } = this.room;
    if (this.reason !== null) return 'ended';
    if (!everWelcomed) return 'connecting';
    if (!welcomed && endReason === null) return 'reconnecting';
    return roster.started ? 'playing' : 'waiting';
  }

  advance(nowMs: number, input?: AnyInput | InputSource): void {
    if (this.advancing) throw new Error('A session cannot be advanced from inside its own advance');
    if (this.reason !== null) return;
    if (typeof input !== 'function') this.take(input);
    const elapsedMs = this.stopwatch.read(nowMs);
    this.advancing = true;
    try {
      this.play(elapsedMs, typeof input === 'function' ? input : null);
    } finally {
      this.advancing = false;
      if (this.leaving) this.leave();
    }
    this.audience.tell(this.room.backlog.received?.tick ?? 0, this.room.ownInput.overdue);
  }

  observe(observer: SessionObserver): () => void {
    return this.audience.observe(observer);
  }

  leave(): void {
    this.leaving = true;
    if (this.advancing || this.reason !== null) return;
    this.room.link.send(['leave']);
    this.end('You have left the room.');
    this.audience.corrected();
  }

  /** Taps count only in play: those made while watching or waiting would all land in the first ticks. */
  private take(input: AnyInput | undefined): void {
    const { seat, everWelcomed, roster, ownInput } = this.room;
    const frame = this.reader.readSeat(input, seat ?? 0);
    if (seat !== null || !everWelcomed) ownInput.add(frame, roster.started || !everWelcomed);
  }

  private play(elapsedMs: number, source: InputSource | null): void {
    const { room } = this;
    const { backlog, sync } = room;
    if (!this.tryReading(() => room.advance(this.stopwatch.nowMs, elapsedMs))) return;
    const { seat, roster, endReason } = room;
    const receivedTick = backlog.received?.tick ?? 0;
    const watching = seat === null && endReason === null;
    if (roster.started) sync.advance(this.stopwatch.nowMs, elapsedMs, receivedTick, watching);
    this.playBacklog(watching, source);
    const { replica } = this;
    if (endReason !== null && !backlog.next) this.end(endReason);
    if (replica === null || this.reason !== null) return;
    room.report(replica.report);
    const mostTick = receivedTick + (seat !== null && roster.started ? mostPredictedTicks(this.game) : 0);
    sync.confine(replica.confirmedTick, mostTick);
    if (seat !== null && !backlog.next) this.predict(replica, seat, mostTick, source);
    this.shownTick = max(this.shownTick, replica.sim.tick);
  }

  /** Plays what the room has confirmed, or as much as a frame has time for. A spectator plays only what is due. */
  private playBacklog(watching: boolean, source: InputSource | null): void {
    const { backlog, sync } = this.room;
    const operations = this.replica?.sim.work.operations ?? 0;
    for (let ticks = 0; backlog.next && ticks < CATCH_UP_TICKS && this.reason === null; ticks++) {
      const entry = backlog.next;
      const replica = this.replica!;
      if (entry.kind === 'tick') {
        if (watching && backlog.onlyTicks && replica.confirmedTick + 1 > sync.position) return;
        if (replica.sim.work.operations - operations > CATCH_UP_OPERATIONS) return;
        if (watching) source?.();
        replica.confirm(entry.inputs, entry.hash);
      } else if (entry.kind === 'state') this.tryReading(() => this.adopt(entry.state, entry.inputs));
      else this.tryReading(() => replica.examine(entry.save));
      backlog.shift();
    }
  }

  private adopt(state: RoomState, inputs: Inputs): void {
    const { audience, room, replica } = this;
    const inRoom = openState(this.game, state);
    const sameMatch = replica?.isOf(state, inRoom);
    if (!sameMatch || state.tick < replica!.confirmedTick) {
      // A room that was resumed is behind what was shown, and running on from there would only delay input.
      audience.silenceUpTo(sameMatch ? this.shownTick : 0);
      room.sync.position = this.shownTick = state.tick;
    }
    if (!sameMatch) return void (this.replica = new Replica(state.match, inRoom, inputs, audience));
    audience.undoing([]);
    const desync = replica!.adopt(inRoom, inputs);
    if (desync === null) return;
    this.desyncs = [...this.desyncs, desync].slice(-DESYNCS_KEPT);
    audience.mended(desync);
    room.link.send(['mended', desync.tick, printable(desync.field), printable(desync.message)]);
  }

  /** Plays again what was shown before a rollback, and then the ticks that are due, each with its input sent. */
  private predict(replica: Replica, seat: number, mostTick: number, source: InputSource | null): void {
    const { ownInput, link, sync, welcomed } = this.room;
    const { sim } = replica;
    const mostOperations = sim.work.operations + PREDICTION_OPERATIONS;
    const isBehind = (tick: number): boolean =>
      sim.tick < min(tick, mostTick) && replica.canPredict && sim.work.operations < mostOperations;
    while (isBehind(this.shownTick)) replica.predict(seat, ownInput);
    this.audience.corrected();
    while (isBehind(floor(sync.position))) {
      if (source) this.take(source());
      const message = ownInput.send(sim.tick + 1, replica.inputs.sequences[seat]);
      if (message && welcomed) link.send(message);
      replica.predict(seat, ownInput);
    }
  }

  /** Runs code that reads what the room has sent. If that throws, it ends the session, and returns false. */
  private tryReading(read: () => void): boolean {
    try {
      read();
      return true;
    } catch (error) {
      const problem = error instanceof Error ? error.message : String(error);
      this.end(`The room sent what this game cannot use: ${problem}`);
      return false;
    }
  }

  private end(reason: string): void {
    this.room.end(reason);
    this.reason = reason;
    this.replica?.rewind();
  }
}
