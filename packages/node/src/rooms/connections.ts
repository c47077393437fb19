import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { netLimits, type Socket } from '@tickwork/net';

/** A socket that has not answered one ping by the time of the next is half-open: its peer is gone. */
const PING_MS = 10_000;
/** How long clients get to read why the server stops. */
const CLOSING_MS = 1000;

/** Answers a request for a socket without opening one. */
export function refuseUpgrade(stream: Duplex, status: string): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}

/** A server's WebSockets: bounded in number, and dropped once their peer is gone. */
export class Connections {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 3 * netLimits.clientMessage });
  private readonly unanswered = new WeakSet<WebSocket>();
  private readonly heartbeat = setInterval(() => this.pingAll(), PING_MS).unref();

  constructor(private readonly most: number) {}

  open(request: IncomingMessage, stream: Duplex, head: Buffer, use: (socket: Socket) => void): void {
    if (this.server.clients.size >= this.most) return refuseUpgrade(stream, '503 Service Unavailable');
    this.server.handleUpgrade(request, stream, head, (socket) => {
      // ws closes a socket that breaks the protocol, and would throw if nobody listened.
      socket.on('error', () => undefined);
      socket.on('pong', () => this.unanswered.delete(socket));
      // ws answers each ping, out of the room's sight.
      socket.on('ping', () => socket.bufferedAmount > netLimits.unsent && socket.terminate());
      use(socket);
    });
  }

  /** Waits for the sockets, which their rooms have begun to close. */
  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    const deadline = setTimeout(
      () => this.server.clients.forEach((socket) => socket.terminate()),
      CLOSING_MS,
    );
    await new Promise((resolve) => this.server.close(resolve));
    clearTimeout(deadline);
  }

  private pingAll(): void {
    for (const socket of this.server.clients) {
      if (this.unanswered.has(socket)) socket.terminate();
      else socket.ping();
      this.unanswered.add(socket);
    }
  }
}
