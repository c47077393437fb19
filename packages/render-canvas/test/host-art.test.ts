import { loadArt } from '@tickwork/render-canvas';
import { BLUE, drawn, GREEN, RED, strip, WHITE } from './stage';

const sprites = [{ x: 25, y: 25, look: 'blink' }];

test('pixel art fills the box of the look that it replaces, unsmoothed', () => {
  const { box } = drawn({ sprites, art: { blink: { image: strip(BLUE, WHITE), pixelated: true } } });
  expect([box(BLUE), box(WHITE), box(RED)]).toEqual([[20, 20, 5, 10], [25, 20, 5, 10], null]);
});

test('a sheet plays its chosen frames in the time that the look took', () => {
  const sheet = { image: strip(BLUE, WHITE, GREEN), frameWidth: 1, frames: [2, 1, 0, 1] };
  const { sim, draw, at } = drawn({ sprites, art: { blink: sheet } });
  const seen = [0, 1, 2, 3, 4].map(() => {
    draw();
    sim.step();
    return at(25, 25);
  });
  expect(seen).toEqual([GREEN, WHITE, BLUE, WHITE, GREEN]);
});

test('a picture shows the image that it prefers, if the host has it', () => {
  const view = (_, draw) => draw.picture('red', 60, 60, { prefer: 'towers/one.png' });
  expect(drawn({ view }).at(60, 60)).toBe(RED);
  expect(drawn({ view, art: { 'towers/one.png': strip(BLUE) } }).at(60, 60)).toBe(BLUE);
});

test.each([
  [{ blnk: strip(BLUE) }, 'art: found "blnk", expected one of the game\'s looks: red,'],
  [{ red: { width: 0, height: 0 } }, 'art.red: found an object, expected an image that has loaded'],
  [{ red: { image: strip(BLUE), frameWidth: 2 } }, 'art.red.frameWidth: found 2'],
  [{ red: { image: strip(BLUE), frames: [1] } }, 'art.red.frames[0]: found 1, expected a frame from 0 to 0'],
])('bad art is refused by name before it is on screen (%#)', (art, message) => {
  expect(() => drawn({ art })).toThrow(message);
});

test('each address is loaded once, and one that fails is named', async () => {
  const image = strip(BLUE);
  const load = jest.fn(async () => image);
  const art = await loadArt({ red: 'a.png', green: { image: 'a.png', frameWidth: 1 } }, load);
  expect(art).toEqual({ red: { image }, green: { image, frameWidth: 1 } });
  expect(load).toHaveBeenCalledTimes(1);
  await expect(loadArt({ red: 'b.png' }, () => Promise.reject(new Error('gone')))).rejects.toThrow(
    'b.png: art.red: cannot load this image: gone',
  );
});
