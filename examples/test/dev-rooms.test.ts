import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { joinRoom } from 'tickwork/net';
import { roomConfig, shooter } from 'tickwork/shooter';
import { pong } from '../pong/game';
import { serveCopies } from './dev-server';

let server: Awaited<ReturnType<typeof serveCopies>>;
const socketAt = (path: string, protocol?: string) =>
  new WebSocket(server.address.replace('http', 'ws') + path, protocol);

beforeAll(async () => {
  server = await serveCopies({ pong: join(__dirname, '../pong'), horde: join(__dirname, '../horde') }, {});
});
afterAll(() => server?.close());

test.each([pong, shooter])('the development server has rooms of $id, which keep in step', async (game) => {
  const { code } = await (await fetch(`${server.address}rooms/${game.id}`, { method: 'POST' })).json();
  const session = joinRoom(game, { connect: () => socketAt(`rooms/${game.id}/${code}`) });
  while (session.confirmedTick <= 60 && session.status !== 'ended')
    session.advance(await delay(16, performance.now()));
  expect([session.status, session.reason, session.desyncs]).toEqual(['playing', null, []]);
  expect(session.sim.config).toMatchObject(game === shooter ? roomConfig : {});
  session.leave();
});

test("Vite's own socket works beside them", async () => {
  const socket = socketAt('', 'vite-hmr');
  expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ type: 'connected' });
  socket.close();
});

test('a page under a name that Vite does not allow gets no room', async () => {
  const headers = { host: 'other.example', origin: 'http://other.example' };
  const [response] = await once(
    request(`${server.address}rooms/pong`, { method: 'POST', headers }).end(),
    'response',
  );
  expect(response.resume().statusCode).toBe(404);
});
