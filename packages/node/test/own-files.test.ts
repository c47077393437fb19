import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSim, defineGame, imageLook, record } from '@tickwork/core';
import { renderGif, renderPng } from '@tickwork/node';
import { createCanvas, loadImage } from 'canvas';
import { BLUE, boxOf, GREEN, RED, strip } from '../../render-canvas/test/stage';

const publicDir = mkdtempSync(join(tmpdir(), 'tickwork-public-'));
afterAll(() => rmSync(publicDir, { recursive: true }));

/** A font made for these tests, in which each printing character of ASCII fills its whole em. */
const SQUARES = join(__dirname, 'fixture/squares.ttf');

const gameOf = (parts) => defineGame({ id: 'own', width: 100, height: 60, ...parts });
const showing = (src) =>
  gameOf({
    art: { kite: imageLook(src, { width: 1, height: 1, frames: [1], scale: 10 }) },
    view: (_, draw) => draw.picture('kite', 25, 25),
  });
const pngOf = (game, options = {}) => renderPng(createSim(game).scene(), { publicDir, ...options });

async function boxIn(bytes, color) {
  const context = createCanvas(100, 60).getContext('2d');
  context.drawImage(await loadImage(await bytes), 0, 0);
  return boxOf(context, color);
}

test.each([
  ['a path in the public folder', 'kite 1.png'],
  ['a path from the root of the site', '/kite 1.png'],
  ['a data: URL', strip(BLUE, RED).toDataURL().replace(';', ';name=kite.png;')],
])('an image that a look names by %s shows in a PNG and a GIF', async (_, src) => {
  writeFileSync(join(publicDir, 'kite 1.png'), strip(BLUE, RED).toBuffer());
  const game = showing(src);
  const gif = renderGif(game, record(createSim(game)).replay(), { publicDir });
  expect([await boxIn(pngOf(game), RED), await boxIn(gif, RED)]).toEqual([
    [20, 20, 10, 10],
    [20, 20, 10, 10],
  ]);
});

test('the image of a look that the host replaces is never read', async () => {
  expect(await boxIn(pngOf(showing('gone.png'), { art: { kite: strip(GREEN) } }), GREEN)).toEqual([
    20, 20, 10, 10,
  ]);
});

test.each([
  [showing('gone.png'), /public-\w+.gone\.png: cannot load this image/],
  [showing('data:image/png;name=old%20kite.png;base64,AAAA'), /^old kite\.png: cannot load this image/],
  [gameOf({ fonts: { Gone: 'gone.ttf' } }), /gone\.ttf: fonts\.Gone: cannot load this font/],
  [
    gameOf({ fonts: { Bad: 'data:font/ttf;name=bad.ttf;base64,AAAA' } }),
    /^bad\.ttf: fonts\.Bad: cannot load/,
  ],
])('a file that fails is named (%#)', async (game, message) => {
  await expect(pngOf(game)).rejects.toThrow(message);
});

test("text and buttons are written in the game's first font", async () => {
  const game = gameOf({
    fonts: { 'Squares 2': `data:font/ttf;base64,${readFileSync(SQUARES, 'base64')}` },
    view(_, draw) {
      draw.text('iii ii', 10, 0, {
        size: 10,
        lineHeight: 1,
        wrap: 50,
        align: 'left',
        verticalAlign: 'top',
        fill: RED,
      });
      draw.button({ x: 50, y: 45, width: 80, height: 20, label: 'iiii', size: 10, color: GREEN, input: {} });
    },
  });
  const png = await pngOf(game);
  expect([await boxIn(png, RED), await boxIn(png, GREEN)]).toEqual([
    [10, 0, 30, 20],
    [30, 40, 40, 10],
  ]);
});

test('a PNG keeps the order, tint and anchor that the scene had at the call', async () => {
  const game = gameOf({
    art: { kite: imageLook(strip('#fff').toDataURL(), { width: 1, height: 1, scale: 10 }) },
    groups: { kites: { look: 'kite', fields: { depth: 0 } } },
    start: (w) => [2, 1].forEach((depth) => w.kites.spawn({ depth, x: 5 * depth })),
    update: (w) => void (w.kites.first().depth = 0),
    view(w, draw) {
      draw.accent(w.kites.first().id, { tint: RED });
      draw.sprites(w.kites, { sortBy: 'depth', tint: BLUE, anchor: { x: 0, y: 0 } });
    },
  });
  const sim = createSim(game);
  const png = renderPng(sim.scene());
  sim.step();
  expect([await boxIn(png, RED), await boxIn(png, BLUE)]).toEqual([
    [10, 0, 10, 10],
    [5, 0, 5, 10],
  ]);
});
