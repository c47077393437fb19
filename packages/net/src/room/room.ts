import { createClock, InputError, isInputError, max, type Clock, type Replay } from '@tickwork/core';
import type { Simulation } from '@tickwork/core/internal';
import { printable } from '../protocol/desync';
import { netLimits } from '../protocol/limits';
import {
  buildOf,
  readClientMessage,
  readGreeting,
  writeMessage,
  type Build,
  type ClientMessage,
} from '../protocol/messages';
import type { RoomPlayer } from '../protocol/roster';
import { CLOSE, type Socket } from '../protocol/socket';
import { Stopwatch } from '../protocol/time';
import { CatchUpQueue } from './catch-up-queue';
import { Client, type ClientListener } from './client';
import { Match } from './match';
import { refusalOf } from './refusal';
import { Seating } from './seating';
import { writeRoom } from './stored';
import type { Room, RoomDesync } from './types';

/** Of a longer pause of its host, a room makes up only so much. */
const CATCH_UP_MS = 1000;
/** How often the players' pings are sent round. */
const ROSTER_MS = 2000;
/** Later ones are dropped, so that no client can fill a server's log. */
const DESYNCS_KEPT = 16;

/** Lets clients in, hears them, and keeps a match's time. Its public face is {@link Room}. */
export class GameRoom implements Room, ClientListener {
  error: unknown;
  readonly desyncs: RoomDesync[] = [];
  readonly seating: Seating;
  private endReason: string | null = null;
  private stepping = false;
  private heardAtMs = 0;
  private rosterDueMs = 0;
  private readonly clients = new Set<Client>();
  private readonly stopwatch = new Stopwatch();
  private readonly clock: Clock;
  private readonly match: Match;
  private readonly catchUps: CatchUpQueue;

  constructor(
    id: string,
    readonly sim: Simulation,
    past?: Replay,
  ) {
    this.seating = new Seating(sim.engine.layout.input);
    this.match = new Match(id, sim, past, this.seating.seats, (text) => this.broadcast(text));
    this.catchUps = new CatchUpQueue(this.match);
    const { ticksPerSecond } = sim.game;
    this.clock = createClock(ticksPerSecond, { catchUpMs: max(CATCH_UP_MS, 1000 / ticksPerSecond) });
  }

  get players(): RoomPlayer[] {
    return this.seating.players;
  }
  get connections(): number {
    return this.clients.size;
  }
  get ended(): boolean {
    return this.endReason !== null;
  }

  accept(socket: Socket): void {
    const client = new Client(socket, this.stopwatch.nowMs, this);
    const strangers = [...this.clients].filter(({ greeting }) => greeting === null);
    // The oldest goes, so that sockets which say nothing cannot keep a player out.
    if (strangers.length >= netLimits.strangers) strangers[0].close(CLOSE.tryAgain, 'The room is busy.');
    this.clients.add(client);
    client.listen();
    if (this.endReason !== null) client.close(CLOSE.ended, this.endReason);
  }

  advance(nowMs: number): void {
    const elapsedMs = this.stopwatch.read(nowMs);
    if (this.ended) return;
    if (this.stopwatch.nowMs - this.heardAtMs >= netLimits.idleMs)
      return this.close('This room has ended, since nobody was playing.');
    this.seating.advance(elapsedMs);
    for (const client of this.clients) this.attend(client, elapsedMs);
    try {
      const running = this.seating.started;
      if (this.seating.startWith(this.sim.game.minPlayers ?? 1)) this.rosterDueMs = 0;
      // Before the ticks, so that a player hears the one in which they join.
      const arrived = this.catchUps.advance(elapsedMs);
      if (arrived.length > 0 || this.stopwatch.nowMs >= this.rosterDueMs) this.sendRoster();
      for (const client of arrived) this.welcome(client);
      if (running) this.play(elapsedMs);
    } catch (error) {
      this.error = error;
      this.close('This room has ended, since the game had an error.');
    }
  }

  replay(): Replay {
    return this.match.recording.replay();
  }

  store(): string {
    return writeRoom(this.match, this.seating, this.replay());
  }

  close(reason = 'This room has ended.'): void {
    this.endReason ??= reason;
    // A listener may end the match, and the tick that it heard is then still to be sent.
    if (this.stepping) return;
    this.match.flush();
    for (const client of this.clients) client.close(CLOSE.ended, this.endReason);
  }

  received(client: Client, data: unknown): void {
    try {
      this.obey(client, readClientMessage(data));
    } catch (error) {
      const problem = isInputError(error) ? error.message : 'it could not be read';
      client.close(CLOSE.badMessage, `The room refused a message: ${problem}`);
    }
  }

  closed(client: Client): void {
    const owner = this.seating.seatOf(client)?.owner;
    if (owner) owner.client = null;
    if (client.greeting) this.rosterDueMs = 0;
    this.clients.delete(client);
    this.catchUps.delete(client);
  }

  private obey(client: Client, message: ClientMessage): void {
    if (message[0] === 'hello') return this.greet(client, message[1], message[2]);
    if (client.greeting === null) throw new InputError('found another message, expected hello');
    const seat = this.seating.seatOf(client);
    if (seat) this.heardAtMs = this.stopwatch.nowMs;
    switch (message[0]) {
      case 'i':
        if (!seat || !client.live || !this.seating.started)
          throw new InputError('found input, expected none from one who is not playing');
        if (!this.match.offer(seat, message[1], message[2]))
          client.close(CLOSE.tooFast, 'This connection sent more input than a room allows.');
        return;
      case 'p':
        client.pingMs = message[1];
        // A host that has stopped advancing would otherwise keep its last ticks to itself.
        if (!this.stepping) this.match.flush();
        return client.send(writeMessage(['p', this.seating.started ? this.sim.tick : null]));
      case 'desync':
        return this.catchUps.add(client, { tick: message[1], hashes: message[2] });
      case 'mended': {
        const [, tick, field, text] = message;
        const desync = { seat: seat?.index ?? null, tick, field: printable(field), message: printable(text) };
        if (this.desyncs.length < DESYNCS_KEPT) this.desyncs.push(desync);
        return;
      }
      case 'leave':
        if (seat) seat.owner = null;
        return client.close(CLOSE.normal, '');
    }
  }

  private greet(client: Client, build: Build, details: unknown): void {
    if (client.greeting) throw new InputError('found a second hello, expected one');
    const refusal = refusalOf(buildOf(this.sim.game), build);
    if (refusal) return client.close(CLOSE.refused, refusal);
    const { token } = (client.greeting = readGreeting(details));
    // A hello that was held up must not take the seat from the page that has replaced its sender.
    const newest = [...this.clients].filter(({ greeting }) => greeting?.token === token).at(-1);
    if (newest !== client) return client.close(CLOSE.tryAgain, 'A newer connection has this token.');
    this.catchUps.add(client, null);
    if (this.seating.place(client, client.greeting)) this.heardAtMs = this.stopwatch.nowMs;
    else if (this.countSpectators() > netLimits.spectators) client.close(CLOSE.refused, 'This room is full.');
  }

  /** Drops a stranger who says nothing, and seats one who has been waiting for a place. */
  private attend(client: Client, elapsedMs: number): void {
    const { greeting, acceptedAtMs, live } = client;
    if (greeting === null) {
      if (this.stopwatch.nowMs - acceptedAtMs >= netLimits.helloMs)
        client.close(CLOSE.tryAgain, 'No hello came in time.');
    } else if (live && !this.seating.seatOf(client) && this.seating.place(client, greeting)) {
      this.rosterDueMs = 0;
      this.welcome(client);
    }
    client.advance(elapsedMs);
  }

  private play(elapsedMs: number): void {
    const { match } = this;
    this.stepping = true;
    try {
      for (let due = this.clock.advance(elapsedMs); due > 0 && !this.ended; due--) match.step();
    } finally {
      this.stepping = false;
    }
    if (this.ended) this.close();
    else match.flushIfDue();
  }

  private welcome(client: Client): void {
    client.send(writeMessage(['welcome', this.seating.welcome(client)]));
  }

  private countSpectators(): number {
    return [...this.clients].filter((client) => client.greeting && !this.seating.seatOf(client)).length;
  }

  private sendRoster(): void {
    const { started, players } = this.seating;
    this.rosterDueMs = this.stopwatch.nowMs + ROSTER_MS;
    this.broadcast(writeMessage(['roster', { started, players, spectators: this.countSpectators() }]));
  }

  private broadcast(text: string): void {
    for (const client of this.clients) if (client.live) client.send(text);
  }
}
