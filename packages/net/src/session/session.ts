import { clamp, createSim, floor, max, min, type AnyInput, type Game, type Sim } from '@tickwork/core';
import { layoutOf, type InputReader } from '@tickwork/core/internal';
import type { RoomState } from '../protocol/messages';
import type { RoomPlayer } from '../protocol/roster';
import { mostPredictedTicks, Stopwatch } from '../protocol/time';
import { Audience } from './audience';
import type { Inputs } from './backlog';
import { openState, Replica } from './replica';
import { RoomView } from './room-view';
import type { Desync, Session, SessionObserver, SessionOptions, SessionStatus } from './types';

// A frame of catching up ends at either bound, so that the page stays alive.
const CATCH_UP_TICKS = 1200;
const CATCH_UP_OPERATIONS = 4_000_000;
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
    this.room = new RoomView(game, options, () => this.replica?.suspect ?? false);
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
    this.audience.tell(max(this.replica?.sim.tick ?? 0, this.room.backlog.received?.tick ?? 0));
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
    const shownTick = this.replica?.sim.tick ?? 0;
    const shown = this.replica;
    try {
      room.advance(this.stopwatch.nowMs, elapsedMs);
    } catch (error) {
      return this.refuse(error);
    }
    const receivedTick = backlog.received?.tick ?? 0;
    const watching = room.seat === null && room.endReason === null;
    if (room.roster.started) sync.advance(this.stopwatch.nowMs, elapsedMs, receivedTick, watching);
    const jumped = this.playBacklog(watching ? floor(sync.position) : Infinity, watching ? source : null);
    if (this.reason !== null) return;
    if (room.endReason !== null && !backlog.next) return this.end(room.endReason);
    const { replica } = this;
    if (replica === null) return;
    const ahead = room.seat !== null && room.roster.started ? mostPredictedTicks(this.game) : 0;
    sync.confine(replica.confirmedTick, receivedTick + ahead);
    if (room.seat === null || backlog.next) return;
    const lastTick = min(floor(sync.position), receivedTick + ahead);
    // A room that was resumed is behind what was shown, and playing up to that would only make input late.
    const again = replica === shown && jumped !== 'back' ? min(shownTick, receivedTick + ahead) : 0;
    this.predict(replica, room.seat, again, lastTick, source);
  }

  /** Plays confirmed ticks up to `lastTick`, or as many as a frame has time for. Says if the room's state took it back. */
  private playBacklog(lastTick: number, source: InputSource | null): 'back' | undefined {
    const { backlog } = this.room;
    const operations = this.replica?.sim.work.operations ?? 0;
    for (let ticks = 0; backlog.next && ticks < CATCH_UP_TICKS; ticks++) {
      const entry = backlog.next;
      const { replica } = this;
      if (entry.kind === 'tick') {
        if (replica!.confirmedTick >= lastTick && backlog.onlyTicks) return;
        if (replica!.sim.work.operations - operations > CATCH_UP_OPERATIONS) return;
        source?.();
        backlog.shift();
        replica!.confirm(entry.inputs, entry.hash);
        continue;
      }
      backlog.shift();
      try {
        if (entry.kind === 'evidence') replica?.examine(entry.save);
        // A state is a frame's work.
        else return this.adopt(entry.state, entry.inputs);
      } catch (error) {
        return void this.refuse(error);
      }
    }
  }

  private adopt(state: RoomState, inputs: Inputs): 'back' | undefined {
    const { audience, room, replica } = this;
    const inRoom = openState(this.game, state);
    const back = replica === null || state.tick < replica.confirmedTick;
    if (replica?.isOf(state, inRoom)) {
      audience.undoing([]);
      const desync = replica.adopt(inRoom, inputs);
      if (desync) {
        this.desyncs = [...this.desyncs, desync].slice(-DESYNCS_KEPT);
        audience.mended(desync);
      }
    } else {
      this.replica = new Replica(state.match, inRoom, inputs, {
        undoing: (events) => audience.undoing(events),
        played: (events) => audience.played(events),
        confirmed: (events) => audience.confirmed(events),
        tellRoom: (message) => room.link.send(message),
      });
    }
    if (!back) return;
    room.sync.position = state.tick;
    return 'back';
  }

  /** Plays again up to `shownTick`, and then new ticks up to `lastTick`, each with its input sent to the room. */
  private predict(
    replica: Replica,
    seat: number,
    shownTick: number,
    lastTick: number,
    source: InputSource | null,
  ): void {
    const { ownInput, link, welcomed } = this.room;
    const { sim } = replica;
    while (sim.tick < shownTick && replica.canPredict) replica.predict(seat, ownInput);
    this.audience.corrected();
    while (sim.tick < lastTick && replica.canPredict) {
      if (source) this.take(source());
      const message = ownInput.send(sim.tick + 1, replica.inputs.sequences[seat]);
      if (message && welcomed) link.send(message);
      replica.predict(seat, ownInput);
    }
  }

  private refuse(error: unknown): void {
    const problem = error instanceof Error ? error.message : String(error);
    this.end(`The room sent what this game cannot use: ${problem}`);
  }

  private end(reason: string): void {
    this.room.end(reason);
    this.reason = reason;
    this.replica?.rewind();
  }
}
