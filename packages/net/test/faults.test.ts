import { verifyReplay } from '@tickwork/core';
import { arena, arenaWith } from './arena';
import { only, Rig, shipOf } from './rig';

const FAR = { delayMs: 100 };

describe('a machine that really differs', () => {
  test('is reported with the first tick and field that differ, and is brought back in step', () => {
    const rig = new Rig(arena, FAR);
    const odd = rig.join(
      {},
      arenaWith((w) => {
        if (w.tick === 133) w.state.luck = -1;
        if (w.tick === 140) w.state.shots += 100;
      }),
    );
    const [sound] = rig.seat(1);
    const told = jest.fn();
    odd.session.observe({ desync: told });
    const { sim } = odd.session;
    rig.run(300, (frame) => (sound.input = { fire: frame > 30 && frame % 10 === 0 }));
    const desync = { tick: 133, field: 'state.luck', message: 'tick 133: state.luck is -1, expected 0' };
    expect([odd.session.desyncs, told.mock.calls, sound.session.desyncs]).toEqual([[desync], [[desync]], []]);
    expect(odd.session.sim).toBe(sim);
    expect(rig.room.desyncs).toEqual([{ ...desync, seat: odd.session.seat }]);
    rig.finish();
    expect(only('fired', odd.heard)).toEqual(only('fired', rig.events));
  });

  test('in a way that does not repeat is reported at the hash that showed it', () => {
    const rig = new Rig(arena, FAR);
    const [me] = rig.seat(1);
    rig.run(20);
    me.session.sim.arrange(() => void (shipOf(me.session.sim, 0).y = NaN));
    rig.run(120);
    expect(me.session.desyncs).toMatchObject([{ tick: 180, field: 'ships#1.y' }]);
    rig.finish();
  });

  test('is still told the field when it finds out too late for the room to look into it', () => {
    const rig = new Rig(arena, FAR);
    const odd = rig.join(
      {},
      arenaWith((w) => void (w.tick === 200 && w.state.shots++)),
    );
    rig.run(100);
    odd.hidden = true;
    rig.run(900);
    odd.hidden = false;
    rig.run(60);
    expect(odd.session.desyncs).toMatchObject([{ tick: 240, field: 'state.shots' }]);
    rig.finish();
  });

  test('is mended although its report was lost with the link', () => {
    const rig = new Rig();
    const odd = rig.join(
      {},
      arenaWith((w) => void (w.tick === 100 && w.state.shots++)),
    );
    rig.run(90);
    odd.socket.held = [];
    rig.run(60);
    odd.socket.close(1006);
    rig.run(60);
    expect(odd.session.desyncs).toMatchObject([{ tick: 100, field: 'state.shots' }]);
    rig.finish();
  });

  test('by throwing on a confirmed tick is reported and mended too', () => {
    const rig = new Rig(arena, FAR);
    const odd = rig.join(
      {},
      arenaWith((w) => {
        if (w.tick === 100) throw new Error('Only here');
      }),
    );
    rig.run(200);
    expect(odd.session.desyncs).toMatchObject([{ tick: 100, message: expect.stringContaining('Only here') }]);
    expect(odd.session.sim.tick).toBeGreaterThan(rig.room.sim.tick);
    rig.finish();
  });
});

test.each(['throws', 'makes a NaN'])(
  'a game that %s only on a wrong guess goes on, with no desync',
  (fault) => {
    let faults = 0;
    const game = arenaWith((w) => {
      for (const ship of w.ships) {
        if (ship.x <= 55) continue;
        faults++;
        if (fault === 'throws') throw new Error('Off the edge');
        ship.y = NaN;
      }
    });
    const rig = new Rig(game, FAR);
    const [runner, other] = rig.seat(2);
    rig.run(200, () => (runner.input = { x: shipOf(runner.session.sim, 0).x < 50 ? 1 : 0 }));
    expect(faults).toBeGreaterThan(0);
    expect([other.session.status, other.session.desyncs]).toEqual(['playing', []]);
    expect(other.session.sim.tick).toBeGreaterThan(rig.room.sim.tick);
    rig.finish();
  },
);

test('a game that throws ends its room alone, tells the players no detail, and leaves a replay of the crash', () => {
  const game = arenaWith((w) => {
    if (w.state.shots > 0) throw new Error('A secret path');
  });
  const [rig, neighbour] = [new Rig(game), new Rig(game)];
  const [me] = rig.seat(1);
  neighbour.seat(1);
  rig.tap(me, { fire: true });
  rig.run(20);
  neighbour.run(20);
  expect([rig.room.ended, rig.room.error.message, rig.room.connections]).toEqual([true, 'A secret path', 0]);
  expect(me.session.reason).toBe('This room has ended, since the game had an error.');
  expect(verifyReplay(game, rig.room.replay())).toMatchObject({ reason: 'crash', tick: rig.room.sim.tick });
  neighbour.finish();
});

test("a room's listener may close it, and the players still get that tick", () => {
  const rig = new Rig(arena, {});
  const [me] = rig.seat(1);
  rig.room.sim.on('fired', () => rig.room.close('We have a winner.'));
  rig.tap(me, { fire: true });
  rig.run(20);
  expect([me.session.reason, only('fired', me.heard).length]).toEqual(['We have a winner.', 1]);
  const late = rig.join();
  rig.run(2);
  expect(late.session.reason).toBe('We have a winner.');
  rig.finish([me]);
});
