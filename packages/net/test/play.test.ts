import { defineGame, button, verifyReplay } from '@tickwork/core';
import { createRoom, joinRoom, netLimits } from '@tickwork/net';
import { arena, arenaWith } from './arena';
import { FRAME_MS, MockSocket, only, Rig, say, shipOf } from './rig';

const FAR = { delayMs: 100 };

/** Changes input five times a second, each machine at its own moments. */
const steer = (rig: Rig) => (frame: number) =>
  rig.machines.forEach((machine, index) => {
    const turn = Math.floor((frame + 5 * index) / 12);
    machine.input = { x: (turn % 3) - 1, fire: turn % 2 === 0 };
  });

test('a session takes the seed and the config from the room, over a mock that is accepted after joining', () => {
  const [client, server] = MockSocket.pair();
  const session = joinRoom(arena, { connect: () => client });
  const room = createRoom(arena, { seed: 'far', config: { speed: 7 } });
  room.accept(server);
  expect([session.status, session.seat, session.sim.tick]).toEqual(['connecting', null, 0]);
  for (let frame = 0; frame < 30; frame++) {
    room.advance(5000 + frame * FRAME_MS);
    session.advance(frame * FRAME_MS, { x: 1 });
  }
  expect([session.status, session.seat, session.sim.seed, session.sim.config.speed]).toEqual([
    'playing',
    0,
    'far',
    7,
  ]);
  expect(shipOf(room.sim, 0).x).toBeGreaterThan(7 * 20);
  expect(verifyReplay(arena, room.replay())).toMatchObject({ ok: true, hash: room.sim.hash() });
});

test('a game of one seat plays online, with the second to come watching', () => {
  const solo = defineGame({
    id: 'solo',
    width: 9,
    height: 9,
    state: { count: 0 },
    input: { go: button('Space') },
    update: (w) => void (w.pressed('go') && w.state.count++),
  });
  const rig = new Rig(solo);
  const [first, second] = rig.seat(2);
  rig.tap(first, { go: true });
  rig.tap(second, { go: true });
  rig.run(10);
  expect([first.session.seat, second.session.seat, rig.room.sim.world.state.count]).toEqual([0, null, 1]);
  rig.finish();
});

test("one's own input shows in the same frame, and lands in the tick that showed it", () => {
  const rig = new Rig(arena, FAR);
  const [me] = rig.seat(1);
  const corrected = jest.fn();
  me.session.observe({ beforeCorrection: corrected });
  me.input = { fire: true };
  rig.run(1);
  expect([me.session.sim.world.state.shots, rig.room.sim.world.state.shots]).toEqual([1, 0]);
  expect([only('fired', me.sounds).length, only('fired', me.heard).length]).toEqual([1, 0]);
  rig.run(300, steer(rig));
  expect(corrected).not.toHaveBeenCalled();
});

test('wrong guesses are no desync, and each event is heard once as predicted and once as confirmed', () => {
  const rig = new Rig(arena, { delayMs: 100, jitterMs: 60, stallsPerMinute: 30, stallMs: 400 });
  const machines = rig.seat(3);
  const corrected = jest.fn();
  machines[0].session.observe({ afterCorrection: corrected });
  rig.run(1200, steer(rig));
  for (const machine of machines) machine.input = {};
  rig.run(120);
  rig.finish();
  const shots = only('fired', rig.events);
  const bySeat = (lines) => lines.map((line) => /"seat":(\d)/.exec(line)[1]).sort();
  expect(shots.length).toBeGreaterThan(140);
  expect(corrected.mock.calls.length).toBeGreaterThan(100);
  for (const { session, heard, sounds } of machines) {
    expect(session.desyncs).toEqual([]);
    expect(only('fired', heard)).toEqual(shots);
    expect(bySeat(only('fired', sounds))).toEqual(bySeat(shots));
  }
});

test('a correction is shown to observers at one tick, and a function gives the input of each new tick once', () => {
  const rig = new Rig(arena, FAR);
  const [me, other] = rig.seat(2);
  const seen = [];
  const look = () => seen.push([me.session.sim.tick, shipOf(me.session.sim, 1).x]);
  me.session.observe({ beforeCorrection: look, afterCorrection: look });
  const asked = [];
  me.input = (() => void asked.push(me.session.sim.tick)) as never;
  other.input = { x: 1 };
  rig.run(40);
  expect(seen).toEqual([
    [seen[0][0], 0],
    [seen[0][0], expect.any(Number)],
  ]);
  expect(seen[1][1]).toBeGreaterThan(10);
  expect(asked).toEqual(asked.map((_, index) => asked[0] + index));
});

test('two players who steer five times a second cost about two ticks a frame, and upload under 400 bytes a second', () => {
  const rig = new Rig(arena, FAR);
  const [me] = rig.seat(2);
  const send = jest.spyOn(me.socket, 'send');
  const before = me.session.sim.work.steps;
  rig.run(600, steer(rig));
  expect((me.session.sim.work.steps - before) / 600).toBeLessThan(2.5);
  expect(send.mock.calls.join('').length / 10).toBeLessThan(300);
});

describe('late input', () => {
  test('nobody waits for it: the seat keeps what it held, and its taps and commands land once, in order', () => {
    const rig = new Rig();
    const [late, other] = rig.seat(2);
    late.input = { x: 1 };
    rig.run(10);
    late.socket.held = [];
    const [tick, x, shown] = [rig.room.sim.tick, shipOf(rig.room.sim, 0).x, other.session.sim.tick];
    for (let word = 0; word < 5; word++) rig.tap(late, { fire: true, ...say(word) });
    late.input = {};
    rig.run(20);
    expect([rig.room.sim.tick - tick, shipOf(rig.room.sim, 0).x - x]).toEqual([30, 30]);
    expect(other.session.sim.tick - shown).toBe(30);
    late.socket.release();
    rig.run(1);
    expect(rig.room.sim.world.state).toMatchObject({ shots: 1, said: [0] });
    rig.run(30);
    expect(rig.room.sim.world.state).toMatchObject({ shots: 5, said: [0, 1, 2, 3, 4] });
    expect(only('fired', late.sounds)).toHaveLength(5);
    rig.finish();
  });

  test('a click that is late counts where it was made', () => {
    const clicks = [];
    const game = arenaWith((w) => void (w.pressed('pointer') && clicks.push([w.tick, w.input.pointer.x])));
    const rig = new Rig(game);
    const [me] = rig.seat(1);
    me.socket.held = [];
    rig.run(9, (x) => (me.input = { pointer: { x, y: 0, down: x >= 3 && x < 6 } }));
    rig.run(20);
    me.hidden = true;
    clicks.length = 0;
    me.socket.release();
    rig.run(5);
    expect(clicks).toEqual([[rig.room.sim.tick - 4, 3]]);
    expect(rig.room.sim.world.input.pointer).toEqual({ x: 8, y: 0, down: false });
  });

  test('a tap or a command in a frame that has no tick is kept', () => {
    const rig = new Rig();
    const [me] = rig.seat(1);
    for (const input of [{ fire: true }, say(1), { fire: true }, say(2)])
      me.session.advance(rig.nowMs, input);
    rig.run(20);
    expect(rig.room.sim.world.state).toMatchObject({ shots: 2, said: [1, 2] });
  });

  test.each([1, 2, 3, 4, 5])('none is lost or doubled while links stall and drop (seed %d)', (seed) => {
    const rig = new Rig(arena, { seed, delayMs: 60, jitterMs: 40 });
    const [me] = rig.seat(2);
    rig.network.conditions = { delayMs: 60, jitterMs: 40, stallsPerMinute: 30, dropsPerMinute: 12 };
    const words = Array.from({ length: 200 }, (_, word) => word);
    for (const word of words) {
      rig.tap(me, { fire: true, ...say(word) });
      rig.run(6);
    }
    rig.network.conditions = {};
    rig.run(1500);
    rig.finish();
    expect(rig.room.sim.world.state).toMatchObject({ shots: 200, said: words });
    expect(only('fired', me.heard)).toEqual(only('fired', rig.events));
  });
});

describe('keeping in step', () => {
  test.each([0.99, 1.01])('a clock that runs at %d is followed by small changes of speed', (rate) => {
    const rig = new Rig(arena, FAR);
    const me = rig.join();
    me.hidden = true;
    const positions = [];
    rig.run(1800, () => {
      me.session.advance(rig.nowMs * rate);
      positions.push(me.session.sim.tick + me.session.fraction);
    });
    const speeds = positions.slice(121).map((position, index) => position - positions[120 + index]);
    expect(Math.min(...speeds)).toBeGreaterThan(0.85);
    expect(Math.max(...speeds)).toBeLessThan(1.15);
    expect(Math.abs(me.session.sim.tick - rig.room.sim.tick - 8)).toBeLessThanOrEqual(4);
  });

  test('prediction stops a second ahead of the last confirmed tick', () => {
    const rig = new Rig();
    const [me] = rig.seat(1);
    me.socket.peer.held = [];
    rig.run(200);
    expect(me.session.sim.tick - me.session.confirmedTick).toBe((60 * netLimits.predictionMs) / 1000);
    me.socket.peer.release();
    rig.run(5);
    expect(me.session.sim.tick).toBeGreaterThan(rig.room.sim.tick);
  });

  test('a tab that was hidden for a minute catches up in its seat, hears every event, and plays no old sound', () => {
    const rig = new Rig(arena, FAR);
    const [away, other] = rig.seat(2);
    away.hidden = true;
    const shown = other.session.sim.tick;
    rig.run(3600, (frame) => (other.input = { fire: frame % 10 === 0 && frame < 3500 }));
    expect(other.session.sim.tick - shown).toBe(3600);
    away.hidden = false;
    rig.run(10);
    expect([away.session.seat, away.session.status]).toEqual([0, 'playing']);
    expect(Math.abs(away.session.sim.tick - other.session.sim.tick)).toBeLessThanOrEqual(2);
    expect(only('fired', away.heard)).toHaveLength(350);
    expect([only('fired', away.sounds), only('left', rig.events)]).toEqual([[], []]);
    rig.finish();
  });
});

test('input that is refused, or too long to send, throws and changes nothing', () => {
  const rig = new Rig();
  const [me] = rig.seat(1);
  const long = { commands: [{ type: 'note', text: 'x'.repeat(900) }] };
  expect(() => me.session.advance(rig.nowMs, { jump: true })).toThrow('unknown key "jump"');
  expect(() => me.session.advance(rig.nowMs, { commands: Array(20).fill(long.commands[0]) })).toThrow(
    /at most \d+ in one tick/,
  );
  expect(() => me.session.advance(NaN)).toThrow('nowMs: found NaN');
  // Far more than the rate allows, so the session must pace itself.
  rig.run(100, () => (me.input = { commands: [...Array(10).fill(long.commands[0]), ...say(7).commands] }));
  me.input = {};
  rig.run(2400);
  expect(rig.room.sim.world.state.said).toHaveLength(100);
  rig.finish();
});

test("a listener's fault reaches the caller, and keeps no event from the others", () => {
  const rig = new Rig();
  const [me] = rig.seat(1);
  const stop = me.session.on('fired', () => {
    throw new Error('Out of paper');
  });
  const heard = jest.fn();
  me.session.on('fired', heard);
  me.input = { fire: true };
  expect(() => rig.run(10)).toThrow('Out of paper');
  stop();
  rig.run(10);
  expect(heard.mock.calls).toEqual([[{ seat: 0, x: 0 }]]);
  expect(() => me.session.on('fried', heard)).toThrow('Unknown event "fried"');
  rig.finish();
});
