import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket, WebSocketServer } from 'ws';
import { button, defineGame, verifyReplay } from '@tickwork/core';
import { joinRoom, netLimits } from '@tickwork/net';
import { serveRooms } from '@tickwork/node';

const counter = defineGame({
  id: 'counter',
  width: 10,
  height: 10,
  players: 2,
  state: { count: 0 },
  input: { add: button('Space'), crash: button('KeyX') },
  update(w) {
    for (const player of w.players) {
      if (player.input.crash) throw new Error('The rule broke');
      if (player.input.add) w.state.count++;
    }
  },
});

let server: Server;
let home: string;
let rooms: ReturnType<typeof serveRooms>;

beforeEach(async () => {
  server = createServer((_, response) => response.end('own page'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  home = `http://127.0.0.1:${server.address().port}`;
});
afterEach(async () => {
  jest.useRealTimers();
  await rooms?.close();
  server.close().closeAllConnections();
});

const serve = (options = {}, game = counter) => (rooms = serveRooms(game, { server, ...options }));
const post = (headers = {}, id = 'counter') => fetch(`${home}/rooms/${id}`, { method: 'POST', headers });
const newCode = async () => (await (await post()).json()).code;
const socketAt = (path: string, options = {}) => new WebSocket(home.replace('http', 'ws') + path, options);
const connect = (code: string, options = {}) => socketAt(`/rooms/counter/${code}`, options);
const closeCode = async (socket: WebSocket) => (await once(socket, 'close'))[0];
const refusal = async (socket: WebSocket) => (await once(socket, 'error'))[0].message;
const join = (code: string) => joinRoom(counter, { connect: () => connect(code) });
const fakeClock = () =>
  jest.useFakeTimers({
    doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'clearTimeout', 'queueMicrotask'],
  });

async function opened(socket: WebSocket) {
  await once(socket, 'open');
  return socket;
}

async function playUntil(holds: () => boolean, ...players) {
  while (!holds()) {
    for (const [session, input] of players) session.advance(performance.now(), input);
    await delay(5);
  }
}

test('two players share a room, are told when the server stops, and leave a replay', async () => {
  const replays = [];
  serve({ onEnd: async (room) => void replays.push(await delay(1, room.replay())) });
  const code = await newCode();
  expect(code).toMatch(/^[0-9a-f]{32}$/);
  const [adder, idler] = [join(code), join(code)];
  await playUntil(() => idler.sim.world.state.count > 5, [adder, { add: true }], [idler]);

  await rooms.close();
  expect(replays.map((replay) => verifyReplay(counter, replay).ok)).toEqual([true]);
  await playUntil(() => idler.status === 'ended', [idler]);
  expect(idler.reason).toBe('The server has stopped.');
  expect(await (await post()).text()).toBe('own page');
});

test('a game that throws ends its own room and no other', async () => {
  const errors = [];
  serve({ onError: (error) => errors.push(error.message) });
  const [broken, sound] = [join(await newCode()), join(await newCode())];
  await playUntil(() => broken.status === 'playing' && sound.status === 'playing', [broken], [sound]);
  expect(rooms.rooms[0].sim.seed).not.toBe(rooms.rooms[1].sim.seed);
  await playUntil(() => errors.length > 0, [broken, { crash: true }], [sound]);
  const tick = sound.confirmedTick;
  await playUntil(() => sound.confirmedTick > tick + 10, [sound]);
  expect(errors).toEqual([expect.stringContaining('The rule broke')]);
  expect(rooms.rooms).toHaveLength(1);
});

test("the server's own pages and sockets work as before, whenever they were added", async () => {
  serve();
  expect(await refusal(socketAt('/chat'))).toContain('404');
  new WebSocketServer({ server, path: '/chat' });
  (await opened(socketAt('/chat'))).close();
  await opened(connect(await newCode()));
  expect(await (await post({}, 'other')).text()).toBe('own page');
  expect(await (await fetch(`${home}/rooms/counter`)).text()).toBe('own page');
});

test.each([
  [undefined, () => home, 'http://127.0.0.1:1'],
  [undefined, () => home, 'null'],
  [['https://Game.example/'], () => 'https://game.example', 'https://game.example.other.example'],
])('with the origins %j, only those pages make or join rooms', async (origins, allowed, other) => {
  serve({ origins });
  const { code } = await (await post({ origin: allowed() })).json();
  await opened(connect(code, { origin: allowed() }));
  expect((await post({ origin: other })).status).toBe(403);
  expect(await refusal(connect(code, { origin: other }))).toContain('403');
});

test('a function finds the game, and its fault reaches the log and not the page', async () => {
  const onError = jest.fn();
  serve({ onError }, (id) =>
    id === 'bad' ? Promise.reject(new Error('secret')) : { counter: { game: counter } }[id],
  );
  expect([(await post()).status, (await post({}, '%E0')).status]).toEqual([201, 404]);
  expect(await (await post({}, 'bad')).json()).toEqual({ error: 'The server could not load the game.' });
  expect(onError).toHaveBeenCalledTimes(1);
});

test('only a code that the server issued opens a room', async () => {
  serve();
  expect(await closeCode(connect('0'.repeat(32)))).toBe(4404);
  expect(rooms.rooms).toEqual([]);
});

test('rooms, connections and messages are bounded, and codes that nobody uses take no place', async () => {
  serve({ maxRooms: 1, maxConnections: 3 });
  const [first, second] = [await newCode(), await newCode()];
  const socket = await opened(connect(first));
  expect((await post()).status).toBe(503);
  expect(await closeCode(connect(second))).toBe(1013);
  socket.send('x'.repeat(3 * netLimits.clientMessage + 1));
  expect(await closeCode(socket)).toBe(1009);
  const outcomes = [1, 2, 3, 4].map(() => opened(connect(first)).catch(({ message }) => message));
  expect(await Promise.all(outcomes)).toContainEqual(expect.stringContaining('503'));
});

test('a half-open socket is dropped, and the room that it leaves empty ends for good', async () => {
  fakeClock();
  serve();
  const code = await newCode();
  let socket: WebSocket;
  const session = joinRoom(counter, { connect: () => (socket = connect(code, { autoPong: false })) });
  while (session.status !== 'playing') {
    jest.advanceTimersByTime(await delay(5, 16));
    session.advance(performance.now());
  }
  jest.advanceTimersByTime(20_000);
  expect(await closeCode(socket)).toBe(1006);
  while (rooms.rooms[0].connections > 0) jest.advanceTimersByTime(await delay(5, 16));
  jest.advanceTimersByTime(5 * 60_000 + 100);
  expect(await closeCode(connect(code))).toBe(4404);
});

test('a socket that answers pings is kept', async () => {
  fakeClock();
  serve();
  let socket: WebSocket;
  const code = await newCode();
  const session = joinRoom(counter, { connect: () => (socket = connect(code)) });
  while (session.status !== 'playing') {
    jest.advanceTimersByTime(await delay(5, 16));
    session.advance(performance.now());
  }
  for (let round = 0; round < 3; round++) {
    jest.advanceTimersByTime(10_000);
    await once(socket, 'ping');
    // The answer to this one shows that the server has read ours.
    socket.ping();
    await once(socket, 'pong');
  }
  expect(rooms.rooms[0].connections).toBe(1);
});

test.each([
  [{ origins: ['game.example'] }, /origins.*game\.example/],
  [{ maxRooms: NaN }, /maxRooms/],
  [{ config: { speed: 1 } }, /speed/],
])('bad options %j are refused at once', (options, message) => {
  expect(() => serve(options)).toThrow(message);
});

test('a desync reaches the server with its tick and field, and a fault of its listener stops no room', async () => {
  const [onDesync, onError] = [jest.fn(() => JSON.parse('{')), jest.fn()];
  serve({ onDesync, onError });
  const code = await newCode();
  const odd = defineGame({ ...counter, update: (w) => void (w.tick === 55 && w.state.count++) });
  const session = joinRoom(odd, { connect: () => connect(code) });
  await playUntil(() => onError.mock.calls.length > 0, [session]);
  expect(onDesync.mock.calls[0][0]).toMatchObject({ seat: 0, tick: 55, field: 'state.count' });
  expect(onDesync.mock.calls[0][1]).toBe(rooms.rooms[0]);
});
