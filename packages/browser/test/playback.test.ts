import { playing, TICK_MS } from './playing';

test('the state stays the same object until one of its values changes', () => {
  const { playback } = playing();
  const first = playback.state;
  playback.redraw();
  expect(playback.state).toBe(first);
  playback.setPaused(true);
  expect([first.paused, playback.state.paused]).toEqual([false, true]);
});

test('a subscriber that throws is reported, and the others still hear', () => {
  const { playback, reported } = playing();
  const listener = jest.fn();
  playback.subscribe(() => JSON.parse('?'));
  playback.subscribe(listener);
  playback.subscribe(listener)();
  playback.setBot(true);
  expect(reported).toHaveBeenCalledTimes(1);
  expect(listener).toHaveBeenCalledTimes(1);
});

test('a restart clears an error and what was sent, and keeps the seed and config', () => {
  const { playback, loop, input } = playing({ seed: 'one', config: { throwAt: 2 } });
  loop.frame(5 * TICK_MS);
  input.send({ commands: [{ type: 'pay' }] });
  playback.restart();
  loop.frame(TICK_MS);
  expect(playback.state).toMatchObject({ tick: 1, score: 0, error: null });
  expect(playback.run.sim).toMatchObject({ seed: 'one', config: { throwAt: 2 } });
});

test("a restart ends the player's pause, and not the host's", () => {
  const { playback } = playing();
  playback.togglePause();
  playback.restart();
  expect(playback.state.paused).toBe(false);
  playback.setPaused(true);
  playback.restart();
  expect(playback.state.paused).toBe(true);
});

test('the player cannot pause a real-time game', () => {
  const { playback, use } = playing();
  use({ realTime: true });
  playback.togglePause();
  expect(playback.state.paused).toBe(false);
});
