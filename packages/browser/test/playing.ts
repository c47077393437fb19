import { createSim, defineGame, integer } from '@tickwork/core';
import { FrameLoop } from '../src/frame-loop';
import { InputCollector } from '../src/input/collector';
import { Playback } from '../src/playback';

export const TICK_MS = 1000 / 60;

const till = defineGame({
  id: 'till',
  width: 100,
  height: 100,
  config: { throwAt: -1 },
  state: { coins: 0 },
  commands: { pay: { coins: integer(1) } },
  onCommand: { pay: (w, { coins }) => void (w.state.coins += coins) },
  update(w) {
    if (w.tick === w.config.throwAt) throw new Error('Boom');
  },
  score: (w) => w.state.coins,
});

/** A small game under way, with all of a page but its elements. */
export function playing(options = {}) {
  const reported = (globalThis.reportError = jest.fn());
  const display = { invalidate: jest.fn(), remember: jest.fn(), draw: jest.fn((sim) => sim.scene()) };
  const input = new InputCollector({});
  const playback = new Playback(till, options, createSim(till, options), input, display);
  const loop = new FrameLoop(playback, input, display);
  const use = (hooks) => (playback.plugins.add(hooks, (error) => playback.fail(error)), hooks);
  return { playback, loop, input, display, reported, use };
}
