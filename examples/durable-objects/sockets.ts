import type * as Workers from '@cloudflare/workers-types';

declare const Response: typeof Workers.Response;
declare const WebSocketPair: typeof Workers.WebSocketPair;

/** Opens a socket, gives the server's end to `use`, and returns the answer that holds the client's. */
export function openSocket(use: (socket: Workers.WebSocket) => void): Workers.Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  use(server);
  return new Response(null, { status: 101, webSocket: client });
}

/** A page cannot read the status of a refused socket, but it can read why an open one was closed. */
export function noSuchRoom(): Workers.Response {
  return openSocket((socket) => socket.close(4404, 'This room has ended, or never existed.'));
}
