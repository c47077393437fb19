import { min } from '@tickwork/core';
import { netLimits } from '../protocol/limits';
import { writeMessage, type ClientMessage } from '../protocol/messages';
import { CLOSE, closeSocket, isFinal, OPEN, sendText, type Socket } from '../protocol/socket';

// Both double with each attempt that fails.
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 8000;
const FIRST_TIMEOUT_MS = 5000;
const LAST_TIMEOUT_MS = 60_000;
/** A long frame says nothing about the link: the answer may be waiting behind it. */
const MOST_SILENCE_A_FRAME_MS = 250;
/** About a quarter of an hour of play. Beyond it, the room's state is quicker to fetch than its ticks are to play. */
const MOST_UNREAD = 25_000;

/** One socket, and what has come from it. Its listeners only take notes, so that all else happens in `advance`. */
class Connection {
  greeted = false;
  closed: { readonly code?: number; readonly reason?: string } | null = null;
  private unread: unknown[] = [];
  private unreadCharacters = 0;

  constructor(readonly socket: Socket) {
    if (socket.readyState > OPEN) this.closed = {};
    socket.addEventListener('message', ({ data }) => this.note(data));
    socket.addEventListener('close', (event) => (this.closed ??= event ?? {}));
    // A close follows. But `ws` throws an error that nobody listens for.
    socket.addEventListener('error', () => {});
  }

  get drained(): boolean {
    return this.unread.length === 0;
  }

  read(): unknown {
    const data = this.unread.shift();
    if (typeof data === 'string') this.unreadCharacters -= data.length;
    return data;
  }

  close(): void {
    this.closed ??= {};
    this.unread = [];
    closeSocket(this.socket, CLOSE.normal, '');
  }

  private note(data: unknown): void {
    if (this.closed) return;
    if (typeof data === 'string') this.unreadCharacters += data.length;
    if (this.unread.push(data) > MOST_UNREAD || this.unreadCharacters > 3 * netLimits.roomMessage)
      this.close();
  }
}

export interface LinkListener {
  /** A socket has opened, and the room waits for a hello. */
  opened(): void;
  dropped(): void;
  /** The room closed the socket for good. */
  end(reason: string): void;
}

/** The way to a room: one socket at a time, replaced when it closes or stops answering. */
export class Link {
  private connection: Connection | null;
  private failures = 0;
  /** Since the last answer, or since the socket was lost. */
  private waitedMs = 0;

  constructor(
    private readonly connect: () => Socket,
    private readonly listener: LinkListener,
  ) {
    this.connection = new Connection(connect());
  }

  get open(): boolean {
    return this.connection !== null && this.connection.greeted && this.connection.closed === null;
  }

  get hasUnread(): boolean {
    return this.connection?.drained === false;
  }

  read(): unknown {
    return this.connection?.read();
  }

  send(message: ClientMessage): void {
    if (this.open) sendText(this.connection!.socket, writeMessage(message));
  }

  /** A ping came back, so both directions work. */
  answered(welcomed: boolean): void {
    this.waitedMs = 0;
    if (welcomed) this.failures = 0;
  }

  advance(elapsedMs: number): void {
    const { connection } = this;
    if (connection === null) {
      this.waitedMs += elapsedMs;
      if (this.waitedMs >= this.backOff(FIRST_RETRY_MS / 2, LAST_RETRY_MS)) this.use(this.tryConnect());
    } else if (connection.closed) {
      if (!connection.drained) return;
      const { code = 0, reason } = connection.closed;
      if (isFinal(code)) this.listener.end(reason || 'The room closed the connection.');
      else this.use(null);
    } else if (!connection.greeted && connection.socket.readyState === OPEN) {
      connection.greeted = true;
      this.listener.opened();
    } else if (connection.drained) {
      this.waitedMs += min(elapsedMs, MOST_SILENCE_A_FRAME_MS);
      if (this.waitedMs >= this.backOff(FIRST_TIMEOUT_MS, LAST_TIMEOUT_MS)) this.replaceSilent(connection);
    }
  }

  close(): void {
    this.connection?.close();
    this.connection = null;
  }

  private backOff(firstMs: number, lastMs: number): number {
    return min(lastMs, firstMs * (1 << min(this.failures, 10)));
  }

  private tryConnect(): Socket | null {
    try {
      return this.connect();
    } catch {
      return null;
    }
  }

  private replaceSilent(silent: Connection): void {
    const socket = this.tryConnect();
    // With no other socket to be had, the one there is may yet recover.
    if (socket === null || socket === silent.socket) this.waitedMs = 0;
    else {
      this.failures++;
      this.use(socket);
    }
  }

  private use(socket: Socket | null): void {
    this.close();
    this.listener.dropped();
    this.waitedMs = 0;
    if (socket === null) this.failures++;
    else this.connection = new Connection(socket);
  }
}
