import type { Socket } from '@tickwork/net';

export const [CONNECTING, OPEN, CLOSING, CLOSED] = [0, 1, 2, 3];

interface SocketEvent {
  readonly data: unknown;
  readonly code?: number;
  readonly reason?: string;
}

/** One end of a simulated connection, and what is on its way from there to the other. */
export class SimulatedSocket implements Socket {
  readyState = CONNECTING;
  /** Nothing that it has sent arrives before this time. */
  stalledUntilMs = 0;
  private outgoing: { readonly dueMs: number; readonly event: SocketEvent }[] = [];
  private readonly listeners: Record<string, ((event: SocketEvent) => void)[]> = { message: [], close: [] };

  /** `arrival` gives the time at which something sent now should arrive. */
  constructor(private readonly arrival: () => number) {}

  send(text: string): void {
    if (this.readyState === CONNECTING) throw new Error('This socket is not open yet');
    if (this.readyState === OPEN) this.outgoing.push({ dueMs: this.arrival(), event: { data: text } });
  }

  close(code = 1005, reason = ''): void {
    if (this.readyState >= CLOSING) return;
    this.readyState = CLOSING;
    this.outgoing.push({ dueMs: this.arrival(), event: { data: undefined, code, reason } });
  }

  addEventListener(type: string, listener: (event: SocketEvent) => void): void {
    this.listeners[type]?.push(listener);
  }

  /** In order, as over TCP: a message that is late holds up those behind it. */
  deliver(nowMs: number, peer: SimulatedSocket): void {
    while (nowMs >= this.stalledUntilMs && this.outgoing.length > 0 && this.outgoing[0].dueMs <= nowMs) {
      const { event } = this.outgoing.shift()!;
      if (event.code !== undefined) for (const end of [peer, this]) end.closed(event.code, event.reason);
      else if (peer.readyState === OPEN) for (const listener of peer.listeners.message) listener(event);
    }
  }

  closed(code: number, reason = ''): void {
    if (this.readyState === CLOSED) return;
    this.readyState = CLOSED;
    this.outgoing = [];
    for (const listener of this.listeners.close) listener({ data: undefined, code, reason });
  }
}
