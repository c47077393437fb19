import { autoplay, createSim } from 'tickwork';
import { script } from 'tickwork/testing';
import { pong } from './game';

test('a ball that meets a paddle goes back, faster', () => {
  const sim = createSim(pong, { config: { startAtOnce: true } });
  sim.arrange((w) => w.balls.spawn({ x: 100, y: 180, vx: -90 }));
  sim.step();
  expect(sim.world.balls.first()).toMatchObject({ x: 35, vx: 90 * 1.06 });
});

test('a match ends when either side reaches the winning score', () => {
  const sim = createSim(pong, { config: { winningScore: 3 } });
  autoplay(sim, 100_000);
  const { left, right } = sim.world.state;
  expect(Math.max(left, right)).toBe(3);
  expect(sim.status).toBe(left > right ? 'won' : 'lost');
});

test('a match waits for a key, and the same key starts the next', () => {
  const run = script(pong, { config: { winningScore: 1 } }).wait(200);
  expect([run.sim.scene().screen, run.world.balls.count]).toEqual(['ready', 0]);
  run.tap({ confirm: true }).waitFor('point', { input: { leftPaddle: 1, rightPaddle: 1 } });
  expect(run.sim.scene().screen).toBe('over');
  expect(run.tap({ confirm: true }).world.state).toMatchObject({ screen: 'play', left: 0, right: 0 });
  expect(run.world.paddles.count).toBe(2);
});
