import type * as Workers from '@cloudflare/workers-types';
import { game } from './room-object';
import { noSuchRoom } from './sockets';

export { RoomObject } from './room-object';

declare const Response: typeof Workers.Response;

interface Env {
  readonly ROOMS: Workers.DurableObjectNamespace;
  readonly ORIGIN: string;
}

const BASE = `/rooms/${game.id}`;

const answer = (status: number, body: object): Workers.Response =>
  Response.json(body, { status, headers: { 'access-control-allow-origin': '*' } });

/** A code is an object's id. Cloudflare signs those, so nobody can choose one or make one up. */
function roomOf(rooms: Workers.DurableObjectNamespace, code: string): Workers.DurableObjectStub | undefined {
  try {
    return rooms.get(rooms.idFromString(code));
  } catch {
    return undefined;
  }
}

/** The same addresses as `tickwork serve`. Nothing here counts rooms, so give the POST a rate limiting rule. */
export default {
  async fetch(request: Workers.Request, { ROOMS, ORIGIN }: Env): Promise<Workers.Response> {
    const { pathname } = new URL(request.url);
    if ((request.headers.get('origin') ?? ORIGIN) !== ORIGIN)
      return answer(403, { error: 'This server does not serve pages from this origin.' });

    if (request.method === 'POST' && pathname === BASE) {
      const id = ROOMS.newUniqueId();
      await ROOMS.get(id).fetch(request.url, { method: 'POST' });
      return answer(201, { code: id.toString() });
    }
    if (request.method === 'GET' && pathname.startsWith(`${BASE}/`)) {
      const room = roomOf(ROOMS, pathname.slice(BASE.length + 1));
      if (room) return room.fetch(request);
      if (request.headers.has('upgrade')) return noSuchRoom();
    }
    return answer(404, { error: 'This server has no such game or room.' });
  },
};
