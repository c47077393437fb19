import { stringifyReplay, verifyReplay } from 'tickwork';
import { probe as probeGame } from './fixture/probe';
import { button, fingers, holdDoubleClickTime, middleOf } from './gestures';
import { useBrowser } from './harness';
import { after, openProbe } from './probe-page';

const site = useBrowser();
const EXPANDS = { expandsTo: { width: 2000, height: 2000 } };
const frameOf = (page) => page.locator('.frame').boundingBox();
const settle = (page) => page.evaluate(async () => (await layOut(), runFrames(2)));

test('whole pixels leave a margin rather than stretch', async () => {
  const page = await openProbe(site, { fit: 'pixels' }, { deviceScaleFactor: 4 });
  expect(await page.locator('canvas').evaluate(({ width, clientWidth }) => [width, clientWidth])).toEqual([
    1920, 480,
  ]);
});

test('where a game expands, its buttons and the pointer are true, and its replay needs no window', async () => {
  const page = await openProbe(site);
  await page.evaluate(async (extras) => {
    player.unmount();
    document.querySelector('#game').style.height = '640px';
    window.player = mount(defineGame({ ...probe, ...extras }), '#game', { toolbar: false });
  }, EXPANDS);
  await settle(page);
  const screen = await page.getByRole('application').boundingBox();
  expect([screen.width, screen.height].map(Math.round)).toEqual([640, 640]);
  const shoot = await middleOf(button(page, 'Shoot'));
  expect([shoot.x - screen.x, shoot.y - screen.y].map(Math.round)).toEqual([320, 320]);

  await page.mouse.click(screen.x + 320, screen.y + 20);
  expect(await after(page, 3)).toMatchObject({ pressX: 480, pressY: -180 });
  const replay = stringifyReplay(await page.evaluate(() => player.replay()));
  expect(verifyReplay({ ...probeGame, ...EXPANDS }, replay)).toMatchObject({ ok: true });
});

describe.each([true, 'landscape'] as const)('on a phone (%s)', (phone) => {
  test('a tap fills the window, from inside any element, and the way back pauses', async () => {
    const page = await openProbe(site, {}, { phone });
    await page.evaluate(() =>
      Object.assign(document.querySelector('#game').style, { scale: '0.9', overflow: 'clip' }),
    );
    await settle(page);
    const before = await frameOf(page);
    await button(page, 'Pay').tap();
    await settle(page);
    expect(await frameOf(page)).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    expect(await page.evaluate(() => [document.fullscreenElement, player.sim.score])).toEqual([null, 5]);

    await button(page, 'Back to the page').tap();
    await settle(page);
    expect(await frameOf(page)).toEqual(before);
    expect(await page.evaluate(() => player.getSnapshot().paused)).toBe(true);
  });

  test('the stick comes to the thumb, and takes no press from a button or from high on the game', async () => {
    const page = await openProbe(site, { touch: 'over', fillWindow: false }, { phone });
    const stick = page.getByRole('group', { name: 'Across, Down' });
    const [rest, stage] = [await middleOf(stick), await page.locator('.stage').boundingBox()];
    const thumb = {
      x: Math.round(stage.x + stage.width * 0.47),
      y: Math.round(stage.y + stage.height * 0.8),
    };
    const touch = await fingers(page);
    await touch('touchStart', thumb);
    expect(await middleOf(stick)).toEqual({ x: expect.closeTo(thumb.x, 0), y: expect.closeTo(thumb.y, 0) });
    expect((await after(page, 1)).input).toEqual({});
    await touch('touchMove', { ...thumb, x: thumb.x - 50 });
    await settle(page);
    expect((await after(page, 1)).input).toEqual({ across: -1 });
    await touch('touchEnd');
    expect(await middleOf(stick)).toEqual(rest);

    await page.touchscreen.tap(stage.x + stage.width * 0.3, stage.y + 20);
    await button(page, 'Pay').tap();
    expect(await after(page, 4)).toMatchObject({ presses: 1, coins: 5 });
  });
});

test('the second half of a double tap does nothing to what the filled window puts under it', async () => {
  const page = await openProbe(site, {}, { phone: 'landscape' });
  await holdDoubleClickTime(page);
  const { x, y } = await middleOf(button(page, 'Pay'));
  await page.touchscreen.tap(x, y);
  await settle(page);
  await page.touchscreen.tap(x, y);
  expect(await after(page, 4)).toMatchObject({ presses: 0, coins: 5 });
});

test("a game stays in its page where the host's own interface is", async () => {
  const page = await openProbe(site, { hud: false }, { phone: true });
  const before = await frameOf(page);
  await page.getByRole('application').tap({ position: { x: 200, y: 20 } });
  await settle(page);
  expect(await frameOf(page)).toEqual(before);
});

test("every link of the site's navigation is in sight on a phone, and large enough", async () => {
  const page = await site.open('pong/', { phone: true, viewport: { width: 360, height: 640 } });
  await button(page, 'Menu').tap();
  const boxes = await Promise.all((await page.locator('nav div a').all()).map((link) => link.boundingBox()));
  const fits = ({ x, y, width, height }) => x >= 0 && x + width <= 360 && y + height <= 640 && height >= 40;
  expect(new Set(boxes.map(fits))).toEqual(new Set([true]));
});
