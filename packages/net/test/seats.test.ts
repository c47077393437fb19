import { verifyReplay } from '@tickwork/core';
import { joinRoom, netLimits, resumeRoom } from '@tickwork/net';
import { arena, arenaWith } from './arena';
import { MockSocket, only, Rig, say } from './rig';

const duel = arenaWith(undefined, { players: 2, minPlayers: 2 });

test('a room waits for the players that its game asks for, and taps made while waiting do not pile up', () => {
  const rig = new Rig(duel);
  const [first] = rig.seat(1);
  rig.join({ spectate: true });
  for (let taps = 0; taps < 20; taps++) rig.tap(first, { fire: true });
  expect([first.session.status, first.session.sim.tick, rig.room.sim.tick]).toEqual(['waiting', 0, 0]);
  rig.seat(1);
  expect([first.session.status, rig.room.sim.seats, rig.room.sim.world.state.shots]).toEqual([
    'playing',
    [0, 1],
    0,
  ]);
  rig.finish();
});

test('a player joins late, and all see who is there, with their pings', () => {
  const rig = new Rig(arena, { delayMs: 50 });
  const [first] = rig.seat(1);
  rig.tap(first, { fire: true });
  rig.run(100);
  const late = rig.join();
  rig.join({ spectate: true });
  rig.run(300);
  expect([late.session.seat, late.session.sim.world.state.shots, late.session.spectators]).toEqual([1, 1, 1]);
  expect(first.session.players.map(({ seat, connected }) => [seat, connected])).toEqual([
    [0, true],
    [1, true],
  ]);
  for (const { pingMs } of late.session.players) expect(Math.abs(pingMs - 120)).toBeLessThanOrEqual(20);
  rig.finish();
});

test('a spectator shows only confirmed ticks, one a frame, and sees a player leave in the same tick as all', () => {
  const rig = new Rig(arena, { delayMs: 50, jitterMs: 10 });
  const watcher = rig.join({ spectate: true });
  const [stays, goes] = rig.seat(2);
  rig.run(120);
  const ticks = [];
  rig.run(120, (frame) => {
    stays.input = { x: (frame % 3) - 1 };
    if (frame === 20) goes.session.leave();
    expect(watcher.session.sim.tick).toBe(watcher.session.confirmedTick);
    ticks.push(watcher.session.sim.tick + watcher.session.fraction);
  });
  for (let frame = 1; frame < 120; frame++)
    expect(Math.abs(ticks[frame] - ticks[frame - 1] - 1)).toBeLessThan(0.11);
  rig.finish([watcher, stays]);
  expect(only('left', rig.events)).toHaveLength(1);
  for (const { heard } of [watcher, stays]) expect(only('left', heard)).toEqual(only('left', rig.events));
  expect([watcher.session.seat, goes.session.status]).toEqual([null, 'ended']);
});

test('a player leaves just after catching up, and the last command still lands', () => {
  const rig = new Rig(arena, { delayMs: 30 });
  const [goes, stays] = rig.seat(2);
  goes.hidden = true;
  rig.run(600);
  goes.hidden = false;
  goes.input = say(9);
  rig.run(1);
  goes.session.leave();
  rig.run(60);
  expect([rig.room.sim.seats, rig.room.sim.world.state.said]).toEqual([[1], [9]]);
  rig.finish([stays]);
});

test('one who finds the room full watches, and takes the next seat that is left', () => {
  const rig = new Rig(duel);
  const [first, second, third] = rig.seat(3);
  expect(third.session.seat).toBeNull();
  first.session.leave();
  rig.run(30);
  rig.tap(third, { fire: true });
  rig.run(30);
  expect(rig.events.slice(2).map((line) => line.slice(0, line.indexOf('0') + 1))).toEqual([
    'left {"seat":0',
    'joined {"seat":0',
    'fired {"seat":0',
  ]);
  rig.finish([second, third]);
});

describe('a link that drops', () => {
  test('for a moment costs nothing: the seat stays taken, and a held button is not pressed again', () => {
    const rig = new Rig();
    const [me, other] = rig.seat(2);
    me.input = { fire: true };
    rig.run(10);
    me.socket.close(1001);
    rig.run(5);
    expect([me.session.status, other.session.players[0].connected]).toEqual(['reconnecting', false]);
    rig.run(60);
    expect([me.session.status, rig.room.sim.world.state.shots, only('left', rig.events)]).toEqual([
      'playing',
      1,
      [],
    ]);
    rig.finish();
  });

  test('for a minute takes the player out of the game, but keeps the seat and every event', () => {
    const rig = new Rig(duel);
    const [me, other] = rig.seat(2);
    me.offline = true;
    me.socket.close(1006);
    const stranger = rig.join();
    rig.run(3600, (frame) => (other.input = { fire: frame % 10 === 0 }));
    expect([rig.room.sim.seats, stranger.session.seat]).toEqual([[1], null]);
    me.offline = false;
    rig.run(600);
    expect([me.session.seat, rig.room.sim.seats]).toEqual([0, [0, 1]]);
    rig.finish();
    expect(me.heard).toEqual(rig.events);
  });

  test('for longer than the room waits gives the seat away, and the player comes back to watch', () => {
    const rig = new Rig(duel);
    const [me, , next] = rig.seat(3);
    me.offline = true;
    me.socket.close(1006);
    rig.run((60 * netLimits.returnMs) / 1000 + 300);
    me.offline = false;
    rig.run(600);
    expect([me.session.seat, me.session.status, next.session.seat]).toEqual([null, 'playing', 0]);
    rig.finish();
  });

  test('without a word is replaced', () => {
    const rig = new Rig();
    const [me] = rig.seat(1);
    me.socket.held = [];
    rig.tap(me, say(1));
    rig.run(400);
    expect([rig.room.sim.world.state.said, rig.room.connections]).toEqual([[1], 1]);
    rig.finish();
  });

  test('is tried again ever less often, and never after a final code', () => {
    const times = [];
    let code = 1013;
    let nowMs = 0;
    let socket: MockSocket;
    const connect = () => (times.push(nowMs), (socket = MockSocket.pair()[0]));
    const session = joinRoom(arena, { connect });
    const run = (ms) => {
      for (const end = nowMs + ms; nowMs < end; socket.close(code, 'No such room.'))
        session.advance((nowMs += 50));
    };
    run(30_000);
    expect(times.slice(2).map((time, index) => time - times[index + 1] - 50)).toEqual([
      500, 1000, 2000, 4000, 8000, 8000,
    ]);
    code = 4404;
    run(60_000);
    expect([times.length, session.status, session.reason]).toEqual([9, 'ended', 'No such room.']);
  });
});

describe('a token', () => {
  test('takes the seat back after a reload, with no input lost or doubled', () => {
    const rig = new Rig(arena, { delayMs: 30 });
    const [, before] = rig.seat(2);
    rig.tap(before, say(1));
    before.socket.close();
    before.hidden = true;
    const after = rig.join({ token: before.session.token });
    rig.run(30);
    rig.tap(after, say(2));
    rig.run(30);
    expect([after.session.seat, rig.room.sim.world.state.said, only('left', rig.events)]).toEqual([
      1,
      [1, 2],
      [],
    ]);
    rig.finish([after]);
  });

  test('in a second tab takes the seat over, and the first tab ends and says why', () => {
    const rig = new Rig();
    const [first] = rig.seat(1);
    const second = rig.join({ token: first.session.token });
    rig.run(600);
    expect([first.session.status, first.session.reason]).toEqual([
      'ended',
      'Your seat was taken over by another window.',
    ]);
    expect([second.session.status, second.session.seat, rig.room.sim.seats]).toEqual(['playing', 0, [0]]);
  });

  test('in a hello that was held up does not take the seat from the page that came after', () => {
    const rig = new Rig();
    const before = rig.join();
    before.socket.held = [];
    rig.run(1);
    before.hidden = true;
    const after = rig.join({ token: before.session.token });
    rig.run(30);
    before.socket.release();
    rig.run(30);
    expect([after.session.status, after.session.seat]).toEqual(['playing', 0]);
  });

  test('is 128 random bits, and is sent to no other player', () => {
    const rig = new Rig();
    const [one, other] = rig.seat(2);
    expect(one.session.token).toMatch(/^[0-9a-f]{32}$/);
    expect(one.session.token).not.toBe(new Rig().join().session.token);
    expect(other.socket.peer.sent.join()).not.toContain(one.session.token);
    expect(() => rig.join({ token: 'seat-0' })).toThrow('token: found "seat-0"');
  });
});

describe('a room that is resumed', () => {
  test('goes on with clients that were ahead of it, loses and doubles no input, and keeps its whole replay', () => {
    const rig = new Rig(arena, { delayMs: 40 });
    const [first, second] = rig.seat(2);
    const watcher = rig.join({ spectate: true });
    rig.tap(second, { fire: true, ...say(1) });
    rig.run(30);
    const stored = rig.room.store();
    rig.tap(second, { fire: true, ...say(2) });
    const newcomer = rig.join();
    rig.run(90);
    expect(second.session.confirmedTick).toBeGreaterThan(JSON.parse(JSON.parse(stored).save).tick + 60);
    rig.room = resumeRoom(arena, stored);
    for (const { socket } of [newcomer, second, first, watcher]) socket.close(1001);
    rig.tap(second, { fire: true, ...say(3) });
    rig.run(300);
    expect(rig.machines.map(({ session }) => session.seat)).toEqual([0, 1, null, 2]);
    expect(rig.room.sim.world.state).toMatchObject({ shots: 3, said: [1, 2, 3] });
    expect(second.session.sim.tick - rig.room.sim.tick).toBeLessThan(8);
    rig.finish();
    expect(rig.machines.flatMap(({ session }) => session.desyncs)).toEqual([]);
    const replay = rig.room.replay();
    expect(replay.start).toBeUndefined();
    expect(verifyReplay(arena, replay)).toMatchObject({ ok: true, hash: rig.room.sim.hash() });
  });

  test('tells no event twice', () => {
    const rig = new Rig(arenaWith((w) => w.emit('fired', { seat: 9, x: w.tick })));
    const [me] = rig.seat(1);
    const stored = rig.room.store();
    rig.run(50);
    rig.room = resumeRoom(rig.game, stored);
    me.socket.close(1001);
    rig.run(200);
    rig.finish();
    const all = Array.from({ length: rig.room.sim.tick }, (_, tick) => `fired {"seat":9,"x":${tick + 1}}`);
    expect(only('fired', me.heard)).toEqual(all);
    expect(new Set(me.sounds).size).toBe(me.sounds.length);
  });

  test('refuses other text, and that of another game', () => {
    const { room } = new Rig();
    expect(() => resumeRoom(arena, room.sim.save())).toThrow('format: found "tickwork-save"');
    expect(() => resumeRoom(arenaWith(undefined, { id: 'other' }), room.store())).toThrow('another game');
  });
});
