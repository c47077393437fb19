import { matchers, script } from 'tickwork/testing';
import { pong } from './game';

expect.extend(matchers);

test('a rally plays as it always has', () => {
  const run = script(pong, { seed: 'rally', config: { startAtOnce: true } }).hold(
    { players: [{ move: 1 }, { move: -1 }] },
    10,
  );
  run.waitFor('point');
  run.until(() => run.events('bounce').length >= 8, {
    input: ({ world }) => {
      const aim = (world.balls.first()?.y ?? 180) + 10;
      return { players: [...world.paddles].map((paddle) => ({ move: Math.sign(aim - paddle.y) })) };
    },
  });
  expect(run).toMatchGolden('rally');
  expect(run.sim.scene()).toMatchGoldenScene('rally');
});
