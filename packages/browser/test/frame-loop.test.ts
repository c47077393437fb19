import { playing, TICK_MS } from './playing';

const settled = () => new Promise(setImmediate);

beforeEach(() => void jest.spyOn(performance, 'now').mockReturnValue(0));
afterEach(() => jest.restoreAllMocks());

test('a frame runs the ticks that are due, then tells subscribers and draws once', () => {
  const { playback, loop, display } = playing();
  const heard = [];
  playback.subscribe(() => heard.push(playback.state.tick));
  loop.frame(3 * TICK_MS);
  expect(heard).toEqual([3]);
  expect(display.remember).toHaveBeenCalledTimes(1);
  expect(display.draw).toHaveBeenCalledTimes(1);
});

test('a pause made at a tick stops the frame at that tick', () => {
  const { playback, loop, use } = playing();
  use({ afterStep: () => playback.run.sim.tick === 2 && playback.setPaused(true) });
  loop.frame(10 * TICK_MS);
  expect(playback.state).toMatchObject({ tick: 2, paused: true });
});

test.each([
  ['drops the ticks that it has no time for', false, 3],
  ['keeps every tick if it is real time', true, 10],
])('a game too heavy for the machine %s', (_, realTime, ticks) => {
  const { playback, loop, use } = playing();
  use({ realTime });
  jest.mocked(performance.now).mockImplementation(() => playback.run.sim.tick * 30);
  loop.frame(10 * TICK_MS);
  expect(playback.state.tick).toBe(ticks);
});

test('a rule that throws stops the game, and is reported once', () => {
  const { playback, loop, display, reported } = playing({ config: { throwAt: 2 } });
  loop.frame(5 * TICK_MS);
  loop.frame(5 * TICK_MS);
  playback.fail(playback.state.error);
  expect(playback.state.error.message).toContain('Boom');
  expect(reported).toHaveBeenCalledTimes(1);
  expect(display.draw).not.toHaveBeenCalled();
});

test('commands wait until every plugin is ready', async () => {
  const { playback, loop, input, use } = playing();
  use({ ready: Promise.resolve() });
  input.send({ commands: [{ type: 'pay', coins: 4 }] });
  loop.frame(TICK_MS);
  expect(playback.state.tick).toBe(0);
  await settled();
  loop.frame(TICK_MS);
  expect(playback.state).toMatchObject({ tick: 1, score: 4 });
});

test('a plugin that fails to get ready stops the game, unless it has been removed', async () => {
  const { playback, use } = playing();
  playback.plugins.remove(use({ ready: Promise.reject(new Error('Gone')) }));
  expect(playback.halted).toBe(false);
  use({ ready: Promise.reject(new Error('No art')) });
  await settled();
  expect(playback.state.error.message).toBe('No art');
});

test('of two plugins that take the step over, the later wins', () => {
  const { playback, loop, use } = playing();
  const [earlier, later] = [use({ step: jest.fn(() => true) }), use({ step: jest.fn(() => true) })];
  loop.frame(TICK_MS);
  expect([earlier.step.mock.calls.length, later.step.mock.calls.length]).toEqual([0, 1]);
  expect(playback.run.sim.tick).toBe(0);
});

test('a game that ends in mid-frame runs no further tick', () => {
  const { playback, loop, use } = playing();
  use({ afterStep: () => playback.end() });
  expect(loop.frame(5 * TICK_MS)).toBeUndefined();
  expect(playback.run.sim.tick).toBe(1);
});
