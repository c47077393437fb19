import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { imageLook } from 'tickwork';
import { useBrowser } from './harness';
import { after, colourAt, openProbe } from './probe-page';

const site = useBrowser();
const SQUARES = readFileSync(join(__dirname, '../../packages/node/test/fixture/squares.ttf'));
const WHITE_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="#fff"/></svg>';
const art = { box: imageLook('art/box.svg', { width: 8, height: 8, scale: 5 }) };

/** Mounts the probe with other parts. Each file is served when its promise gives a body. */
async function openWith(parts, files) {
  const page = await openProbe(site);
  for (const [name, body] of Object.entries(files)) {
    const contentType = name.endsWith('.svg') ? 'image/svg+xml' : 'font/ttf';
    await page.route(site.url(`test/fixture/${name}`), async (route) =>
      route.fulfill({ contentType, body: await body }),
    );
  }
  await page.evaluate(async (parts) => {
    player.unmount();
    const view = (w, draw) => {
      draw.sprites(w.boxes, { tint: '#00ff00' });
      draw.text('i', 400, 300, { size: 200, fill: '#0000ff' });
    };
    window.player = mount({ ...probe, ...parts, view }, '#game');
    await layOut();
  }, parts);
  return page;
}

test("a page shows its progress, and starts once the game's own image and font are there", async () => {
  let sendFont;
  const font = new Promise((resolve) => (sendFont = resolve));
  const page = await openWith(
    { art, fonts: { 'Squares 2': 'squares.ttf' } },
    { 'art/box.svg': WHITE_SVG, 'squares.ttf': font },
  );
  const bar = page.getByRole('progressbar', { name: 'Loading' });
  await bar.and(page.locator('[value="1"][max="2"]')).waitFor();
  expect((await after(page, 3)).tick).toBe(0);

  sendFont(SQUARES);
  await bar.waitFor({ state: 'detached' });
  expect((await after(page, 3)).tick).toBeGreaterThan(0);
  expect([await colourAt(page, 100, 100), await colourAt(page, 320, 300)]).toEqual([
    [0, 255, 0],
    [0, 0, 255],
  ]);
  expect(await page.evaluate(() => (player.unmount(), document.fonts.size))).toBe(0);
});

test('each file that fails is named, and the game plays with the rest', async () => {
  const page = await openWith(
    {
      art: { ...art, lid: imageLook('art/lid.svg', { width: 8, height: 8 }) },
      fonts: { Bad: 'data:font/ttf;name=old%20type.ttf;base64,AAAA' },
    },
    { 'art/box.svg': WHITE_SVG, 'art/lid.svg': 'no image' },
  );
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  expect((await page.locator('.notice > p').allTextContents()).sort()).toEqual([
    'A font could not be loaded: old type.ttf',
    'A picture could not be loaded: art/lid.svg',
  ]);
  await after(page, 3);
  expect(await colourAt(page, 100, 100)).toEqual([0, 255, 0]);
});
