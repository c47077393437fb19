import { axis, button, createSim, defineGame } from '@tickwork/core';
import { createRoom, joinRoom } from '@tickwork/net';
import { createNetwork } from 'tickwork/testing';
import { FrameLoop } from '../src/frame-loop';
import { InputCollector } from '../src/input/collector';
import { RoomMatch } from '../src/online/room-match';
import { Playback } from '../src/playback';
import { TICK_MS } from './playing';

const game = defineGame({
  id: 'lanes',
  width: 400,
  height: 400,
  players: 2,
  input: { across: axis('KeyA', 'KeyD'), fire: button('Space') },
  groups: { walkers: {} },
  events: { fired: {} },
  start: (w) => [0, 1].forEach(() => w.walkers.spawn({})),
  update(w) {
    for (const player of w.players) {
      [...w.walkers][player.seat].x += player.input.across * 3;
      if (player.pressed('fire')) w.emit('fired');
    }
  },
});

/** A page in seat 0 of a room that is 100 ms away, with a friend in seat 1. */
function inMatch() {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const room = createRoom(game);
  const network = createNetwork({ seed: 1, delayMs: 100, jitterMs: 0 });
  const [own, friend] = [0, 1].map(() => joinRoom(game, { connect: () => network.connect(room) }));
  const drawnAt = [];
  const display = {
    invalidate() {},
    remember() {},
    tellView() {},
    scene: (sim) => sim.scene(),
    draw: (sim, _, offsets) => void drawnAt.push(sim.world.walkers.get(2).x + (offsets.get(2)?.x ?? 0)),
  };
  const input = new InputCollector(game.input);
  const playback = new Playback(game, {}, createSim(game), input, display);
  const loop = new FrameLoop(playback, input, display);
  const match = (playback.run.match = new RoomMatch(own, { playback, input, display }, () => {
    if (playback.run.sim !== own.sim) playback.replaceSim((match.sim = own.sim), 'plugin', false);
  }));
  function play(frames, friendHolds = () => ({})) {
    for (let frame = 0; frame < frames; frame++) {
      network.advance((now += TICK_MS));
      room.advance(now);
      loop.frame(TICK_MS);
      friend.advance(now, friendHolds(frame));
    }
  }
  play(120);
  return { play, input, match, own, drawnAt, run: playback.run };
}

afterEach(() => jest.restoreAllMocks());

test('a shot sounds at once and is confirmed later, each once, however often its tick is played again', () => {
  const { play, input, run } = inMatch();
  const [sound, listener] = [jest.fn(), jest.fn()];
  run.on('fired', sound, true);
  run.on('fired', listener);
  input.switches.set('Space', true);
  const wavers = (frame) => ({ across: frame % 2 ? 1 : -1 });
  play(2, wavers);
  expect([sound.mock.calls.length, listener.mock.calls.length]).toEqual([1, 0]);
  play(60, wavers);
  expect([sound.mock.calls.length, listener.mock.calls.length]).toEqual([1, 1]);
});

test("a friend's late move is drawn as a glide, and ends at the true place", () => {
  const { play, drawnAt, own } = inMatch();
  play(90, (frame) => ({ across: frame < 30 ? 1 : 0 }));
  const longestMove = Math.max(...drawnAt.slice(1).map((x, frame) => Math.abs(x - drawnAt[frame])));
  // Unsmoothed, the dozen ticks of the delay would show as one move of 36 or more.
  expect(longestMove).toBeLessThan(15);
  expect(drawnAt.at(-1)).toBe(own.sim.world.walkers.get(2).x);
  expect(drawnAt.at(-1)).toBeGreaterThan(80);
});

test('a tab that is hidden lets go of its keys', () => {
  const { play, input, match, own } = inMatch();
  input.switches.set('KeyD', true);
  play(30);
  jest.spyOn(match, 'advance').mockImplementation(() => match.advanceUnseen(false));
  match.advanceUnseen(true);
  play(180);
  expect(own.sim.world.walkers.get(1).x).toBeLessThan(3 * 35);
});
