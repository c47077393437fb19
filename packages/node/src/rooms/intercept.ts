import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { refuseUpgrade } from './connections';

/** Each returns whether it has taken the request. */
export interface Handlers {
  request(request: IncomingMessage, response: ServerResponse): boolean;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): boolean;
}

/** Node reports an upgrade only to a server that listens for it, and then leaves the answer to the listeners. */
function refuseIfUnwanted(this: Server, _: IncomingMessage, stream: Duplex): void {
  if (this.listenerCount('upgrade') === 1) refuseUpgrade(stream, '404 Not Found');
}

/**
 * Lets `handlers` see a server's requests first, until the returned function is called. A listener would not do: the
 * server's other listeners would answer the same request, as Express does with a 404.
 */
export function intercept(server: Server, handlers: Handlers): () => void {
  let active = true;
  server.emit = new Proxy(server.emit, {
    apply: (emit, self, [event, ...rest]) =>
      (active &&
        (event === 'request' || event === 'upgrade') &&
        Reflect.apply(handlers[event as keyof Handlers], handlers, rest)) ||
      Reflect.apply(emit, self, [event, ...rest]),
  });
  server.off('upgrade', refuseIfUnwanted).on('upgrade', refuseIfUnwanted);
  return () => void (active = false);
}
