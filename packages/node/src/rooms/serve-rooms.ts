import type { IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import { resolveConfig, unexpected, type Game, type Schema } from '@tickwork/core';
import { Connections, refuseUpgrade } from './connections';
import { intercept } from './intercept';
import type { GameFinder, RoomServer, RoomServerOptions } from './options';
import { originCheck } from './origins';
import { FULL, RoomTable } from './room-table';

type Answer = [status: number, body: { code: string } | { error: string }];

/**
 * Serves a game's rooms on an HTTP server. A POST to `/rooms/<game id>` is answered with a new room's `{ code }`, and
 * that room's socket is `/rooms/<game id>/<code>`. For several games, or to choose who may make a room, give a
 * function in place of the game.
 */
export function serveRooms<S extends Schema>(
  game: Game<S> | GameFinder<S>,
  options: RoomServerOptions<S>,
): RoomServer<S> {
  const { server, path = '/rooms', maxRooms = 200, maxConnections = 2000, onError = console.error } = options;
  for (const [name, bound] of Object.entries({ maxRooms, maxConnections }))
    if (!(bound >= 1)) throw unexpected(bound, 'a number from 1 up', { path: name });
  if (!path.startsWith('/')) throw unexpected(path, 'a path that starts with /', { path: 'path' });
  // Now, and not when the first player comes.
  if (typeof game !== 'function') resolveConfig(game, options.config);

  const prefix = path.replace(/\/?$/, '/');
  const isAllowed = originCheck(options.origins);
  const table = new RoomTable({ ...options, maxRooms, onError });
  const connections = new Connections(maxConnections);

  /** The game's id and the room's code, if the address is one of these rooms'. */
  function route({ url = '' }: IncomingMessage): [id?: string, code?: string] {
    const [id, code, ...more] = url.slice(prefix.length).split('?')[0].split('/');
    if (!url.startsWith(prefix) || more.length > 0) return [];
    return typeof game === 'function' || unescape(id) === game.id ? [unescape(id), code] : [];
  }

  async function makeRoom(id: string, request: IncomingMessage): Promise<Answer> {
    if (!isAllowed(request)) return [403, { error: 'This server does not serve pages from this origin.' }];
    if (table.full) return [503, { error: FULL }];
    try {
      const found = typeof game === 'function' ? await game(id, request) : { game };
      return found
        ? [201, { code: table.issueCode(found) }]
        : [404, { error: 'This server has no such game.' }];
    } catch (error) {
      onError(error);
      return [500, { error: 'The server could not load the game.' }];
    }
  }

  const release = intercept(server, {
    request(request, response) {
      const [id, code] = request.method === 'POST' ? route(request) : [];
      if (!id || code) return false;
      void makeRoom(id, request).then(([status, body]) => {
        // Any page may read why it is refused. Only one that is allowed gets a code.
        response.writeHead(status, {
          'content-type': 'application/json',
          'access-control-allow-origin': '*',
        });
        response.end(JSON.stringify(body));
      });
      return true;
    },
    upgrade(request, stream, head) {
      const [, code] = route(request);
      if (!code) return false;
      if (isAllowed(request)) connections.open(request, stream, head, (socket) => table.admit(code, socket));
      else refuseUpgrade(stream, '403 Forbidden');
      return true;
    },
  });

  async function close(): Promise<void> {
    release();
    server.off('close', close);
    await Promise.all([table.close('The server has stopped.'), connections.close()]);
  }
  server.on('close', close);

  return {
    get rooms() {
      return table.rooms;
    },
    close,
  };
}
