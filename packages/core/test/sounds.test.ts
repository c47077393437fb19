import { createSim, defineGame } from '@tickwork/core';

test('sound files and music are typed by the game, and change no hash', () => {
  const plain = {
    id: 'caves',
    width: 9,
    height: 9,
    state: { depth: 0 },
    events: { dug: { x: 0, tool: '' } },
  };
  const loud = defineGame({
    ...plain,
    sounds: { dug: { src: 'dig.wav', pan: 'x' } },
    music: { play: (w) => (w.state.depth > 9 ? { src: 'deep.mp3' } : null) },
  });
  // @ts-expect-error Only a number can be panned by.
  defineGame({ ...plain, sounds: { dug: { src: 'dig.wav', pan: 'tool' } } });
  expect(createSim(loud).hash()).toBe(createSim(defineGame(plain)).hash());
});
