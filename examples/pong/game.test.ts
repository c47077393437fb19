import { autoplay, createSim } from 'tickwork';
import { fuzz, script } from 'tickwork/testing';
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
  run.tap({ confirm: true }).waitFor('point', { input: { players: [{ move: 1 }, { move: 1 }] } });
  expect(run.sim.scene().screen).toBe('over');
  expect(run.tap({ confirm: true }).world.state).toMatchObject({ screen: 'play', left: 0, right: 0 });
  expect(run.world.paddles.count).toBe(2);
});

test('each seat moves its own paddle, and the computer plays for an empty one', () => {
  const sim = createSim(pong, { config: { startAtOnce: true } });
  const heightsAfter = (...players) => {
    sim.step({ players });
    return [...sim.world.paddles].map(({ y }) => y);
  };
  expect(heightsAfter({ move: -1 }, { move: 1 })).toEqual([175, 185]);
  sim.arrange((w) => w.balls.spawn({ x: 320, y: 20 }));
  expect(heightsAfter({}, null)).toEqual([175, 180]);
  expect(heightsAfter(null, {})).toEqual([170, 180]);
});

test('the screen says who plays each side', () => {
  const sim = createSim(pong);
  const names = (seat?: number) =>
    sim
      .scene({ seat })
      .layers[0].items.flatMap((item) => (item.type === 'text' && item.y === 80 ? item.text : []));
  sim.step();
  expect(names()).toEqual(['Player 1', 'Computer']);
  sim.step({ players: [{}, {}] });
  expect(names(1)).toEqual(['Player 1', 'You']);
});

test('no input takes a paddle off the court', () => {
  const invariants = { 'on the court': (w) => [...w.paddles].every(({ y }) => y >= 32 && y <= 328) };
  expect(fuzz(pong, { runs: 5, invariants }).failure).toBeFalsy();
});
