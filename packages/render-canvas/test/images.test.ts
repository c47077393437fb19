import { imageLook } from '@tickwork/core';
import { artSources, loadArt } from '@tickwork/render-canvas';
import { BLACK, BLUE, drawn, GREEN, pixelArt, RED, strip, WHITE } from './stage';

const sprites = [{ x: 60, y: 60, look: 'own' }];
const show = (own, image, more = {}) => drawn({ looks: { own }, art: { 'a.png': image }, sprites, ...more });
const cut = (box, more = {}) => ({
  width: 40,
  height: 40,
  frames: [[]],
  image: { src: 'a.png', pixelated: true, boxes: [box], ...more },
});

test('a plain sheet is cut by its margin and spacing, in a look and in host art', () => {
  const image = pixelArt(['.....', '.r.g.', '.....', '.b.w.', '.....']);
  const grid = { frames: [2], margin: 1, spacing: 1 };
  const own = imageLook('a.png', { width: 1, height: 1, columns: 2, scale: 10, ...grid });
  expect(show(own, image).box(BLUE)).toEqual([55, 55, 10, 10]);
  const art = { red: { image, frameWidth: 1, frameHeight: 1, ...grid } };
  expect(drawn({ sprites: [{ x: 60, y: 60 }], art }).box(BLUE)).toEqual([55, 55, 10, 10]);
});

test.each([
  [{ width: 0 }, 'a.png: width: found 0'],
  [{ frames: [-1] }, 'a.png: frames: found a list of 1'],
  [{ frames: 2, durations: [3] }, 'for each of 2 frames'],
])('a plain sheet that cannot be cut is refused (%#)', (options, message) => {
  expect(() => imageLook('a.png', { width: 1, height: 1, ...options })).toThrow(message);
});

test('a frame that was trimmed and turned clockwise is upright, in its place', () => {
  const box = { x: 1, y: 0, width: 2, height: 1, rotated: true, into: [10, 30, 20, 10] };
  const seen = show(cut(box), pixelArt(['wr', 'wg']));
  expect([RED, GREEN, WHITE].map(seen.box)).toEqual([[50, 70, 10, 10], [60, 70, 10, 10], null]);
});

test('pixels of the colour key are clear', () => {
  const seen = show(cut({ x: 0, y: 0, width: 2, height: 1 }, { transparent: RED }), strip(RED, GREEN));
  expect([seen.at(45, 60), seen.at(75, 60)]).toEqual([BLACK, GREEN]);
});

test('a smoothed frame takes nothing from its neighbours, at a fractional zoom', () => {
  const own = imageLook('a.png', { width: 1, height: 1, frames: [1], scale: 10 });
  const { context } = show(own, strip(RED, GREEN, RED), { size: [157, 157] });
  const { data } = context.getImageData(0, 0, 157, 157);
  expect([0, 1].map((channel) => data.some((value, at) => at % 4 === channel && value > 0))).toEqual([
    false,
    true,
  ]);
});

test('a look may be named after its own image', () => {
  const looks = { 'a.png': imageLook('a.png', { width: 1, height: 1, frames: [1], scale: 10 }) };
  const { box } = drawn({
    looks,
    art: { 'a.png': strip(RED, BLUE) },
    sprites: [{ x: 5, y: 5, look: 'a.png' }],
  });
  expect(box(BLUE)).toEqual([0, 0, 10, 10]);
});

test("finding a game's images asks no look for its frames", () => {
  const frames = jest.fn();
  const lazy = Object.defineProperty({ width: 1, height: 1 }, 'frames', { get: frames });
  expect([artSources({ art: { lazy } }), frames.mock.calls]).toEqual([{}, []]);
});

test('a look whose image is missing is still seen', () => {
  expect(show(imageLook('a.png', { width: 8, height: 8 }), undefined).at(60, 60)).toBe('#880088');
});

test("a host's sheet or look replaces an image look, and a sheet keeps its durations and anchor", async () => {
  const own = imageLook('a.png', {
    width: 8,
    height: 8,
    frames: 2,
    durations: [1, 3],
    anchor: { x: 0, y: 0 },
  });
  const { sim, draw, box } = drawn({
    looks: { own },
    sprites,
    art: { own: { image: strip(RED, BLUE), frameWidth: 1 } },
  });
  sim.step();
  draw();
  expect(box(BLUE)).toEqual([60, 60, 8, 8]);

  const load = jest.fn(async () => strip(GREEN));
  const art = await loadArt(
    artSources({ art: { own } }, { own: imageLook('b.png', { width: 1, height: 1, scale: 4 }) }),
    load,
  );
  expect([drawn({ looks: { own }, sprites, art }).box(GREEN), load.mock.calls]).toEqual([
    [58, 58, 4, 4],
    [['b.png']],
  ]);
});
