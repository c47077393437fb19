import fc from 'fast-check';
import { createRandom, isInputError, verifyReplay } from '@tickwork/core';
import { untyped } from '@tickwork/core/internal';
import { joinRoom, netLimits } from '@tickwork/net';
import { buildOf, readClientMessage, readRoomMessage } from '../src/protocol/messages';
import { createSecret } from '../src/protocol/secret';
import { arena, arenaWith } from './arena';
import { FRAME_MS, MockSocket, Rig, say } from './rig';

const json = (...message: unknown[]) => JSON.stringify(message);

function hello(build = {}, spectate = false) {
  const greeting = { token: createSecret(), session: createSecret(), spectate, seat: null, has: null };
  return json('hello', { ...buildOf(arena), ...build }, greeting);
}

/** A socket that has been let in, and sends whatever a test says. */
function admitted(rig: Rig, spectate = false) {
  const socket = rig.dial();
  socket.send(hello({}, spectate));
  rig.run(2);
  return socket;
}

test('what a client says of desyncs is kept short, printable and few', () => {
  const rig = new Rig();
  const socket = admitted(rig, true);
  for (let count = 0; count < 40; count++) socket.send(json('mended', 1, 'a\n\u001b[2J', 'x'.repeat(999)));
  const desync = { seat: null, tick: 1, field: 'a??[2J', message: 'x'.repeat(300) };
  expect(rig.room.desyncs).toEqual(Array(16).fill(desync));
});

describe('at the door', () => {
  test.each([
    [{ id: 'chess' }, 'This room plays another game: "arena", and not "chess".'],
    [
      { version: 2 },
      'This room plays version 1 of the game, and you have version 2. The room needs the newer one.',
    ],
    [{ players: 3 }, 'This room plays another version of the game, whose number of seats is 4, and not 3.'],
    ...[{ ticksPerSecond: 30 }, { state: { ...arena.state, more: 0 } }, { groups: { ships: {} } }].map(
      (changes) => [
        changes,
        'This room plays another version of the game, with other rules. Reload, or open a new room.',
      ],
    ),
  ])('a game with %j is refused in plain words', (changes, reason) => {
    const rig = new Rig();
    const { session } = rig.join({}, arenaWith(undefined, changes));
    rig.run(3);
    expect([session.status, session.reason, rig.room.players]).toEqual(['ended', reason, []]);
  });

  test.each(['engine', 'protocol'])('another %s is refused, whatever else its hello holds', (part) => {
    const socket = new Rig().dial();
    socket.send(json('hello', { ...buildOf(arena), [part]: 0, more: 1 }, 'of another form'));
    expect(socket.closedWith).toEqual({
      code: 4403,
      reason: 'This room runs another version of the Tickwork engine. Reload to get the newer one.',
    });
  });

  test('sockets that say nothing are few, go after a while, and keep no player out', () => {
    const rig = new Rig();
    for (let count = 0; count < 200; count++) rig.dial();
    expect(rig.room.connections).toBe(netLimits.strangers);
    const [me] = rig.seat(1);
    rig.run(600);
    expect([me.session.seat, rig.room.connections]).toEqual([0, 1]);
  });

  test('spectators are bounded, and a player still gets in', () => {
    const rig = new Rig();
    const sockets = Array.from({ length: netLimits.spectators + 1 }, () => admitted(rig, true));
    expect(sockets.map(({ closedWith }) => closedWith).filter(Boolean)).toEqual([
      { code: 4403, reason: 'This room is full.' },
    ]);
    expect(rig.seat(1)[0].session.seat).toBe(0);
  });
});

describe('a bad message closes that one connection', () => {
  test.each([
    ["another seat's input", json('i', 1, { players: [{ fire: true }] }), 'unknown key "players"'],
    ['an axis out of range', json('i', 1, { x: 99 }), 'a number from -1 to 1'],
    ['an unknown command', json('i', 1, { commands: [{ type: 'win' }] }), 'found "win"'],
    ['a key of the prototype', '["i",1,{"__proto__":{"fire":true}}]', 'unknown key'],
    ['a kind of the prototype', json('constructor'), 'a kind of message'],
    ['a tick that is no whole number', json('i', -1.5, {}), 'a whole number'],
    ['a second hello', hello(), 'a second hello'],
    ['bytes', new Uint8Array(4), 'expected text'],
    ['deep nesting', '['.repeat(9000), 'nesting'],
    ['too much text', ' '.repeat(netLimits.clientMessage + 1), 'at most 16384'],
  ])('%s', (_, data, problem) => {
    const rig = new Rig();
    rig.seat(1);
    const socket = admitted(rig);
    socket.send(data);
    socket.send(json('i', 1, { fire: true }));
    rig.run(10);
    expect(socket.closedWith).toEqual({ code: 4400, reason: expect.stringContaining(problem) });
    expect(rig.room.sim.world.state.shots).toBe(0);
    rig.finish();
  });

  test("a spectator's input, or any before a hello", () => {
    const rig = new Rig();
    rig.seat(1);
    for (const socket of [admitted(rig, true), rig.dial()]) {
      socket.send(json('i', 1, { fire: true }));
      expect(socket.closedWith.code).toBe(4400);
    }
  });

  test.each([json('p', 0), json('i', 9e15, say(1))])('a flood of %s', (message) => {
    const rig = new Rig();
    rig.seat(1);
    const socket = admitted(rig);
    for (let count = 0; count < 6000; count++) socket.send(message);
    expect(socket.closedWith.code).toBe(4429);
    rig.run(600);
    rig.finish();
  });
});

describe("a room's work is bounded", () => {
  test('however often clients come and go, or claim a desync', () => {
    let steps = 0;
    const rig = new Rig(arenaWith(() => void steps++));
    const liar = admitted(rig);
    const save = jest.spyOn(rig.room.sim, 'save');
    rig.run(600, () => {
      liar.send(json('desync', rig.room.sim.tick - (rig.room.sim.tick % 60), ['0']));
      for (let count = 0; count < 5; count++) rig.dial().send(hello({}, true));
      for (const socket of Array.from({ length: 5 }, () => rig.dial())) socket.close();
    });
    expect(save.mock.calls.length).toBeLessThan(560);
    expect(steps).toBeLessThan(2 * 600);
  });

  test('after a long pause of its host', () => {
    const rig = new Rig();
    rig.seat(1);
    const { tick } = rig.room.sim;
    rig.room.advance(rig.nowMs + 100_000);
    expect(rig.room.sim.tick - tick).toBe(60);
  });

  test('by dropping a client that does not read, which may then come back', () => {
    const rig = new Rig();
    const [me] = rig.seat(1);
    const slow = me.socket;
    slow.peer.bufferedAmount = 2 * netLimits.unsent;
    rig.run(60);
    expect([slow.readyState, me.session.status, me.session.seat]).toEqual([3, 'playing', 0]);
  });

  test('by ending once no player has been heard for long, whoever watches', () => {
    const rig = new Rig();
    const watcher = rig.join({ spectate: true });
    const [me] = rig.seat(1);
    const wait = (ms) => rig.run(ms / 10_000, () => (rig.nowMs += 10_000 - FRAME_MS));
    wait(2 * netLimits.idleMs);
    expect(rig.room.ended).toBe(false);
    me.hidden = true;
    wait(netLimits.idleMs + 20_000);
    expect([rig.room.ended, watcher.session.reason]).toEqual([
      true,
      'This room has ended, since nobody was playing.',
    ]);
  });
});

/** What a player and a room say to each other in a short match that has a desync. */
function conversation() {
  const rig = new Rig();
  const me = rig.join(
    {},
    arenaWith((w) => void (w.tick === 30 && w.state.luck++)),
  );
  rig.run(90, (frame) => (me.input = frame % 9 ? { x: 1 } : { fire: true, ...say(frame) }));
  return { up: me.socket.sent, down: me.socket.peer.sent };
}

const ODD_VALUES = [null, true, -1, 0, 3, 0.5, 59, 1e15, 1e308, '', 'x', [], {}, [[]], { players: [] }];

/** Replaces one value somewhere in a message, or damages its text. */
function damage(text: string, random): string {
  if (random.chance(0.2))
    return text.slice(0, random.int(0, text.length)) + text.slice(random.int(0, text.length));
  const root = JSON.parse(text);
  for (let node = root; ;) {
    const key = random.pick([...Object.keys(node), Array.isArray(node) ? node.length : 'extra']);
    if (typeof node[key] === 'object' && node[key] !== null && random.chance(0.7)) node = node[key];
    else return ((node[key] = random.pick(ODD_VALUES)), JSON.stringify(root));
  }
}

describe('fuzzing', () => {
  const { up, down } = conversation();

  test('the readers refuse anything else with an InputError', () => {
    const kind = fc.constantFrom(
      'hello',
      'i',
      'p',
      'desync',
      'leave',
      'state',
      'roster',
      'welcome',
      't',
      'end',
    );
    const message = fc
      .tuple(kind, fc.array(fc.jsonValue(), { maxLength: 4 }))
      .map(([name, rest]) => json(name, ...rest));
    const property = fc.property(fc.oneof(message, fc.string(), fc.json(), fc.anything()), (data) =>
      [readClientMessage, readRoomMessage].every((read) => {
        try {
          return read(data)[0] === JSON.parse(data as string)[0];
        } catch (error) {
          return isInputError(error);
        }
      }),
    );
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test('damaged messages from clients never harm a room or its other players', () => {
    const random = createRandom('clients');
    const rig = new Rig();
    rig.seat(1);
    let refused = 0;
    for (let round = 0; round < 400; round++) {
      const socket = rig.dial();
      for (const text of [up[0], ...random.shuffle(up.slice(1)).slice(0, 4)]) {
        socket.send(random.chance(0.4) ? damage(text, random) : text);
        rig.run(1);
      }
      if (socket.closedWith) refused++;
      socket.close();
    }
    expect(refused).toBeGreaterThan(200);
    rig.finish();
    expect(verifyReplay(arena, rig.room.replay()).ok).toBe(true);
  });

  test('damaged messages from a room never make a session throw, or work without bound', () => {
    const random = createRandom('rooms');
    let ended = 0;
    for (let round = 0; round < 400; round++) {
      let steps = 0;
      const [client, server] = MockSocket.pair();
      const session = joinRoom(
        arenaWith(() => void steps++),
        { connect: () => client },
      );
      const target = round % 2 ? random.int(0, 3) : random.int(0, down.length - 1);
      down.forEach((text, index) => {
        session.advance(index * 4 * FRAME_MS, { x: 1 });
        server.send(index === target ? damage(text, random) : text);
      });
      expect(steps).toBeLessThan(5000);
      if (session.reason?.startsWith('The room sent what this game cannot use')) ended++;
    }
    expect(ended).toBeGreaterThan(200);
  });
});

test('a room that floods a session with ticks gets a bounded share of each frame', () => {
  const rig = new Rig();
  const [me] = rig.seat(1);
  me.socket.send(json('p', 0));
  let tick = rig.room.sim.tick - (rig.room.sim.tick % 60);
  for (let count = 0; count < 20_000; count++) me.socket.peer.send(json('t', (tick += 60), [], 'wrong'));
  const { steps } = me.session.sim.work;
  me.session.advance(rig.nowMs + 1e9);
  expect(me.session.sim.work.steps - steps).toBeGreaterThan(100);
  expect(me.session.sim.work.steps - steps).toBeLessThanOrEqual(1200);
});

test('a state that is far too heavy gets a bounded share of each frame too', () => {
  const heavy = arenaWith(
    (w) => void (w.tick > 130 && (untyped(me.session.sim).engine.meter.work.operations += 5e6)),
  );
  const rig = new Rig();
  const me = rig.join({}, heavy);
  rig.run(120);
  const { steps } = me.session.sim.work;
  me.session.advance(rig.nowMs + 1000);
  expect(me.session.sim.work.steps - steps).toBeLessThan(20);
});
