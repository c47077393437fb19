import { netLimits } from '../protocol/limits';
import { costOf, writeMessage, type Greeting } from '../protocol/messages';
import { CLOSE, closeSocket, isFinal, OPEN, sendText, type Socket } from '../protocol/socket';
import { TokenBucket } from '../protocol/token-bucket';

/** A link that has stalled delivers so many seconds of messages at once. */
const BURST_SECONDS = 16;
const MOST_BYTES_A_CHARACTER = 3;

export interface ClientListener {
  received(client: Client, data: unknown): void;
  /** Called once, whichever end closed it. */
  closed(client: Client): void;
}

/** One socket of a room, held to the limits on what it sends and on what it leaves unread. */
export class Client {
  /** Null for a stranger, who has not said hello. */
  greeting: Greeting | null = null;
  /** Whether it has been brought up to date, and so is sent each tick. */
  live = false;
  pingMs = 0;
  private open = true;
  private catchUpCharacters = 0;
  private readonly rate = new TokenBucket(netLimits.clientRate, BURST_SECONDS * netLimits.clientRate);

  constructor(
    private readonly socket: Socket,
    readonly acceptedAtMs: number,
    private readonly listener: ClientListener,
  ) {}

  listen(): void {
    this.socket.addEventListener('message', ({ data }) => {
      if (!this.open) return;
      this.rate.spend(costOf(data));
      if (this.rate.empty) this.close(CLOSE.tooFast, 'This connection sent more than a room allows.');
      else this.listener.received(this, data);
    });
    // Closed from this end too, since workerd does not answer a close by itself.
    this.socket.addEventListener('close', () => this.close(CLOSE.normal, ''));
    this.socket.addEventListener('error', () => this.close(CLOSE.tryAgain, 'The connection failed.'));
  }

  advance(elapsedMs: number): void {
    this.rate.refill(elapsedMs);
    if (this.socket.readyState > OPEN) this.close(CLOSE.normal, '');
  }

  send(text: string): void {
    if (!this.open) return;
    const allowed = netLimits.unsent + MOST_BYTES_A_CHARACTER * this.catchUpCharacters;
    if ((this.socket.bufferedAmount ?? 0) > allowed)
      this.close(CLOSE.tryAgain, 'The connection is too slow.');
    else if (!sendText(this.socket, text)) this.close(CLOSE.tryAgain, 'The connection failed.');
  }

  /** Sends what may rightly be more than `netLimits.unsent`, and returns its length. */
  sendCatchUp(texts: readonly string[]): number {
    this.catchUpCharacters = texts.reduce((sum, text) => sum + text.length, 0);
    for (const text of texts) this.send(text);
    return this.catchUpCharacters;
  }

  close(code: number, reason: string): void {
    if (!this.open) return;
    this.open = false;
    this.listener.closed(this);
    // The reason of a close is short, and not every socket passes it on.
    if (isFinal(code)) sendText(this.socket, writeMessage(['end', reason.slice(0, 1000)]));
    closeSocket(this.socket, code, reason);
  }
}
