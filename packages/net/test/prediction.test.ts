import { arena, arenaWith } from './arena';
import { only, Rig } from './rig';

test.each(['stalls', 'drops'])("one's own shots sound once each, although the link %s", (fault) => {
  const rig = new Rig();
  const [me] = rig.seat(1);
  me.socket.held = [];
  for (let shot = 0; shot < 20; shot++) rig.tap(me, { fire: true });
  rig.run(120);
  if (fault === 'stalls') me.socket.release();
  else me.socket.close(1006);
  rig.run(180);
  expect([only('fired', me.sounds).length, only('fired', me.heard).length]).toEqual([20, 20]);
});

test('a player who is very far away still hears the sounds of others', () => {
  const rig = new Rig(arena, { delayMs: 700 });
  const [me, other] = rig.seat(2);
  rig.run(120);
  rig.tap(other, { fire: true });
  rig.run(180);
  expect(only('fired', me.sounds)).toHaveLength(1);
});

test.each([
  [60, 2],
  [240, 1],
])('own input is in time at %d ticks a second, with a frame every %d sixtieths', (ticksPerSecond, every) => {
  const rig = new Rig(arenaWith(undefined, { ticksPerSecond }), { delayMs: 40 });
  const me = rig.join();
  const steer = (frame) => Object.assign(me, { hidden: frame % every > 0, input: { x: +(frame % 22 < 11) } });
  rig.run(300, steer);
  const beforeCorrection = jest.fn();
  me.session.observe({ beforeCorrection });
  rig.run(300, steer);
  expect(beforeCorrection).not.toHaveBeenCalled();
});
