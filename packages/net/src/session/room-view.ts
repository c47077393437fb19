import { unexpected, type Game } from '@tickwork/core';
import { layoutOf } from '@tickwork/core/internal';
import { netLimits } from '../protocol/limits';
import {
  buildOf,
  readRoomMessage,
  type ClientMessage,
  type RoomMessage,
  type Roster,
} from '../protocol/messages';
import { createSecret, SECRET } from '../protocol/secret';
import { Backlog } from './backlog';
import { Link, type LinkListener } from './link';
import { OwnInput } from './own-input';
import { TimeSync } from './time-sync';
import type { SessionOptions } from './types';

/** Whatever a room sends, a frame reads only so much of it. */
const MESSAGES_A_FRAME = 1000;

/** A session's side of the conversation with its room, and all that it has been told. It plays no tick. */
export class RoomView implements LinkListener {
  readonly token: string;
  readonly backlog: Backlog;
  readonly sync: TimeSync;
  readonly ownInput: OwnInput;
  readonly link: Link;
  roster: Roster = { started: false, players: [], spectators: 0 };
  seat: number | null = null;
  /** Whether the room has let it in on the present socket. */
  welcomed = false;
  everWelcomed = false;
  /** Why the conversation is over. */
  endReason: string | null = null;
  private reported: ClientMessage | null = null;
  private readonly id = createSecret();

  constructor(
    private readonly game: Game,
    private readonly options: SessionOptions,
  ) {
    this.token = options.token ?? createSecret();
    if (!SECRET.test(this.token)) throw unexpected(this.token, "a session's token", { path: 'token' });
    this.backlog = new Backlog(game);
    this.sync = new TimeSync(game.ticksPerSecond);
    this.ownInput = new OwnInput(layoutOf(game).input.idle);
    this.link = new Link(options.connect, this);
  }

  /** Reads what has come, and keeps the link up. It throws if the room has sent nonsense. */
  advance(nowMs: number, elapsedMs: number): void {
    const { link, backlog, sync } = this;
    let characters = 0;
    for (let count = 0; count < MESSAGES_A_FRAME && characters < netLimits.catchUpRate; count++) {
      if (!link.hasUnread || backlog.full) break;
      const data = link.read();
      this.hear(readRoomMessage(data), nowMs);
      characters += (data as string).length;
    }
    if (this.endReason !== null) return;
    link.advance(elapsedMs);
    this.ownInput.advance(elapsedMs);
    if (link.open && sync.startPing(nowMs)) link.send(['p', sync.pingMs]);
  }

  /** Tells the room of a desync, once on each socket. */
  report(desync: ClientMessage | null): void {
    if (!this.welcomed || desync === this.reported) return;
    this.reported = desync;
    if (desync) this.link.send(desync);
  }

  opened(): void {
    const { token, id: session, seat } = this;
    const has = this.backlog.received;
    const spectate = Boolean(this.options.spectate);
    this.sync.reconnected();
    this.link.send(['hello', buildOf(this.game), { token, session, spectate, seat, has }]);
  }

  dropped(): void {
    this.reported = null;
    this.welcomed = false;
  }

  end(reason: string): void {
    this.endReason ??= reason;
    this.welcomed = false;
    this.link.close();
  }

  private hear(message: RoomMessage, nowMs: number): void {
    switch (message[0]) {
      case 't':
        return this.backlog.addTicks(message[1], message[2], message[3]);
      case 'state':
        return this.backlog.addState(message[1]);
      case 'evidence':
        return this.backlog.addEvidence(message[1]);
      case 'p':
        this.link.answered(this.welcomed);
        return this.sync.pong(nowMs, message[1]);
      case 'roster':
        this.roster = message[1];
        return;
      case 'welcome': {
        const { seat } = message[1];
        const { seatCount } = layoutOf(this.game).input;
        if (seat !== null && seat >= seatCount) throw unexpected(seat, `a seat below ${seatCount}`, {});
        // Sequence numbers mean nothing in another seat.
        this.ownInput.welcomed({ ...message[1], known: message[1].known && seat === this.seat });
        this.seat = seat;
        this.welcomed = this.everWelcomed = true;
        return;
      }
      case 'end':
        return this.end(message[1]);
    }
  }
}
