import { axis, button, createSim, defineGame, keyName, loadSim, verifyReplay } from '@tickwork/core';
import { FrameLoop } from '../src/frame-loop';
import { bind } from '../src/input/bindings';
import { InputCollector, switchOf } from '../src/input/collector';
import { Playback } from '../src/playback';
import { Captions } from '../src/sofa/captions';
import { keyListsOf, splitKeyboard } from '../src/sofa/halves';
import { Seats } from '../src/sofa/seats';
import { TICK_MS } from './playing';

const game = defineGame({
  id: 'crew',
  width: 100,
  height: 100,
  players: 3,
  pointer: true,
  input: { across: axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD']), fire: button('Space') },
  bot: () => () => ({ across: 0.5 }),
});

function sofa(sim = createSim(game)) {
  const display = { invalidate() {}, remember() {}, draw: () => undefined };
  const input = new InputCollector(game.input);
  const playback = new Playback(game, {}, sim, input, display);
  const loop = new FrameLoop(playback, input, display);
  const mouse = { steers: false };
  const seats = (input.seating = new Seats(playback, input, () => mouse.steers));
  /** Holds keys, or the fire button of gamepads, for a tick, and gives what each seat then held. */
  function hold(...sources) {
    const nameOf = (source) => (typeof source === 'number' ? switchOf(source, 'fire') : source);
    for (const source of sources) {
      if (typeof source === 'number') input.lean(source, 'across', 0);
      seats.pressed(source);
      input.switches.set(nameOf(source), true);
    }
    loop.frame(TICK_MS);
    input.switches.releaseAll();
    input.switches.settle();
    return playback.run.sim.inspect().input.players;
  }
  return { seats, playback, input, mouse, hold, captions: new Captions(seats, keyName) };
}

describe('the halves of a keyboard', () => {
  const halvesOf = (controls) =>
    ['left', 'right'].map((half) =>
      Object.values(splitKeyboard(controls)[half]).flatMap(keyListsOf).map(String).join(' '),
    );

  test.each([
    ['two sets', game.input, ['KeyA KeyD Space', 'ArrowLeft ArrowRight Enter']],
    [
      'one set across both',
      { up: button('ArrowUp'), jump: button('KeyZ'), dash: button('KeyX') },
      ['KeyW KeyZ KeyX', 'ArrowUp Enter Slash'],
    ],
    [
      'a key with two jobs',
      { fire: button('Space'), choose: button(['Enter', 'Space']) },
      ['Space Space', 'Enter Enter'],
    ],
    [
      'a stand-in that has a job',
      { fire: button('Space'), map: button('Enter') },
      ['Space KeyF', 'Slash Enter'],
    ],
    [
      'letters that were rebound',
      bind(game.input, { across: { negative: ['ArrowLeft', 'KeyJ'], positive: ['ArrowRight', 'KeyL'] } }),
      ['KeyJ KeyL Space', 'ArrowLeft ArrowRight Enter'],
    ],
  ])('each have every control, given %s', (_, controls, halves) =>
    expect(halvesOf(controls)).toEqual(halves),
  );
});

describe('someone alone stays one player', () => {
  test('with the arrows and Space', () =>
    expect(sofa().hold('ArrowLeft', 'Space')).toEqual([{ across: -1, fire: true }]));

  test('with a gamepad and then a button of the keyboard', () => {
    const { hold } = sofa();
    hold(0);
    expect(hold('Space')).toEqual([{ fire: true }]);
  });

  test('with the arrows in a menu and letters in play', () => {
    const { hold, seats } = sofa();
    hold('ArrowLeft');
    seats.forgetLoneHalf();
    expect(hold('KeyD')).toEqual([{ across: 1 }]);
  });
});

test('the other half and each gamepad take a seat at a press, and the replay holds them all', () => {
  const { hold, playback, captions, seats } = sofa();
  hold('KeyA');
  expect(captions.invitation(true)).toBe('A friend joins with ← → or a gamepad');
  expect(hold('Space', 'ArrowRight', 1)).toEqual([{ fire: true }, { across: 1 }, { fire: true }]);
  expect(hold('Enter')).toEqual([{}, { fire: true }, {}]);
  expect(seats.people.map((person) => captions.of(person))).toEqual([
    'A D + Space',
    '← → + Enter',
    'Gamepad 2',
  ]);
  expect(captions.keyNames()).toEqual({ across: 'A D / ← →', fire: 'Space / Enter' });
  expect(verifyReplay(game, playback.replay())).toMatchObject({ ok: true });
});

test.each([
  [1, [{ across: -1 }, {}]],
  [200, [{}, { across: -1 }]],
])('the left half, %s ticks after the right, takes the first seat only if that is early', (ticks, held) => {
  const { hold, playback } = sofa();
  hold('ArrowLeft');
  playback.run.sim.skip(ticks);
  expect(hold('KeyA')).toEqual(held);
});

test('a gamepad joins someone who is steering with the mouse, who keeps the pointer', () => {
  const { hold, mouse, input } = sofa();
  mouse.steers = true;
  input.pointer = { x: 1, y: 2 };
  expect(hold(0)).toMatchObject([{ pointer: { x: 1, y: 2 } }, { fire: true }]);
});

test('whoever stays when the first player leaves has every device, and seat 0 after a restart', () => {
  const { hold, seats, playback } = sofa();
  hold('KeyA', 'ArrowLeft');
  seats.leave(0);
  seats.leave(1);
  expect(hold('Space')).toEqual([null, { fire: true }]);
  playback.restart();
  seats.follow();
  expect(hold('Space')).toEqual([{ fire: true }]);
});

test('an unplugged gamepad pauses the game, and its seat is kept for the next press', () => {
  const { hold, seats, playback } = sofa();
  hold('KeyA', 0);
  seats.unplugged(0);
  expect(playback.prompt.title).toBe("Player 2's gamepad is disconnected");
  playback.setPaused(false);
  expect(hold()).toEqual([{}, {}]);
  expect(hold(3)).toEqual([{}, { fire: true }]);
});

test('a saved game keeps its seats until their players press', () => {
  const first = sofa();
  first.hold('KeyA', 0);
  const { hold } = sofa(loadSim(game, first.playback.run.sim.save()));
  expect(hold('KeyA')).toEqual([{ across: -1 }, {}]);
  expect(hold(0)).toEqual([{}, { fire: true }]);
});

test('a bot takes any seat, leaves it, and gives way to a person when there is no other', () => {
  const { hold, playback } = sofa();
  playback.setBot(true, 2);
  expect(hold()).toEqual([{}, null, { across: 0.5 }]);
  playback.setBot(false, 2);
  expect(hold()).toEqual([{}]);
  playback.setBot(true, 1);
  expect(hold(0, 1, 2)).toEqual([{ fire: true }, { fire: true }, { fire: true }]);
  expect(() => playback.setBot(true, 3)).toThrow('A seat is from 0 to 2');
});
