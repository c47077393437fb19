import { useBrowser } from './harness';

const site = useBrowser();
const GAMES = ['shooter', 'towerdefense', 'spacewar', 'pet', 'horde', 'platformer', 'pong', 'swarm'];

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
const running = (page) => page.waitForFunction(() => window.player?.sim.tick > 2);

describe('the gallery', () => {
  test('every card is live, shows its game unboxed, and leads to its page', async () => {
    // A small window, since each card in sight is drawn with no GPU.
    const page = await site.open('', { viewport: { width: 480, height: 480 } });
    for (const game of GAMES) {
      const card = page.locator(`[data-game=${game}]`);
      // With WebGL there are two, one over the other.
      const canvas = card.locator('canvas').first();
      await canvas.scrollIntoViewIfNeeded();
      const [drawn, box] = [await canvas.boundingBox(), await card.locator('.live').boundingBox()];
      const pictures = new Set();
      while (pictures.size < 3) pictures.add((await page.screenshot({ clip: drawn })).toString('base64'));
      expect(box.width - drawn.width + box.height - drawn.height).toBeLessThan(2);
      expect(await card.getByRole('link').evaluate((link) => link.href)).toBe(site.url(`${game}/`));
      const name = await page.locator(`nav a[href="./${game}/"]`).textContent();
      expect(await card.getByRole('link').textContent()).toBe(name);
    }
  });

  test('for reduced motion the cards stand still until asked', async () => {
    const page = await site.open('', { reducedMotion: 'reduce' });
    const canvas = page.locator('[data-game=shooter] canvas');
    const picture = () => canvas.evaluate((element) => element.toDataURL());
    const blankWidth = 300;
    while ((await canvas.evaluate(({ width }) => width)) === blankWidth);
    const still = await picture();
    await page.waitForTimeout(300);
    expect(await picture()).toBe(still);
    await page.getByRole('button', { name: 'Pause all', pressed: true }).click();
    while ((await picture()) === still);
  });

  test.each([true, 'landscape'] as const)('it fits a phone (%s)', async (phone) => {
    const page = await site.open('', { phone });
    await page
      .locator('canvas')
      .nth(GAMES.length - 1)
      .waitFor();
    expect(await overflow(page)).toBe(0);
  });
});

describe.each(GAMES)('the page of %s', (game) => {
  test('plays, goes by one name, shows the code that embeds it, and loads the inspector only when asked', async () => {
    const asked = [];
    const page = await site.open(`${game}/`, {
      before: async (page) => page.on('request', (request) => asked.push(request.url())),
    });
    await running(page);
    const title = await page.evaluate(() => player.game.title);
    expect(await page.title()).toBe(`${title} · Tickwork`);
    expect(await page.locator('h1, nav [aria-current]').allTextContents()).toEqual([title, title]);
    expect(
      await page.locator('section', { hasText: 'Put it on your page' }).locator('code').textContent(),
    ).toContain('mount(');
    expect(asked.filter((url) => url.includes('inspector'))).toEqual([]);

    await page.getByRole('button', { name: 'Inspector' }).click();
    await page.locator('#game').getByRole('slider').first().waitFor();
    expect(asked.filter((url) => url.includes('inspector'))).toHaveLength(1);
  });

  test.each([true, 'landscape'] as const)('fits a phone (%s)', async (phone) => {
    const page = await site.open(`${game}/`, { phone });
    await running(page);
    const { y, height } = await page.getByRole('application').boundingBox();
    expect(await overflow(page)).toBe(0);
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  });
});

test('the policy is in force', async () => {
  const page = await site.open('pong/');
  await page.evaluate(() => document.body.setAttribute('style', 'display: none'));
  expect(await page.locator('h1').isVisible()).toBe(true);
  expect(site.takeErrors()).toEqual([expect.stringContaining('Content Security Policy')]);
});

test("the swarm's slider sets the number of sprites, and times are shown", async () => {
  const page = await site.open('swarm/');
  await page.getByRole('slider', { name: 'Sprites' }).fill('0');
  expect(await page.evaluate(() => player.sim.world.all.count)).toBe(100);
  await page
    .getByText(/^\d+\.\d+ ms$/)
    .nth(1)
    .waitFor();
});

test('a key that the player changes swaps with its old owner, and is remembered', async () => {
  const page = await site.open('pong/');
  const keys = () => page.locator('kbd').allTextContents();
  await page.getByRole('button', { name: 'W', exact: true }).click();
  await page.keyboard.press('KeyS');
  expect(await keys()).toEqual(['S', '↑', 'W', '↓', 'Enter', 'Space', 'P', 'Escape']);

  await page.reload();
  await page.keyboard.down('KeyS');
  await page.waitForFunction(() => player.sim.world.input.move === -1);
  await page.getByRole('button', { name: 'Reset keys' }).click();
  expect(await keys()).toEqual(['W', '↑', 'S', '↓', 'Enter', 'Space', 'P', 'Escape']);
});

test('the bot takes over and hands back', async () => {
  const page = await site.open('shooter/');
  const button = page.getByRole('button', { name: 'Let the bot play' });
  await button.click();
  await page.waitForFunction(() => player.sim.score > 0);
  await button.click();
  expect(await button.getAttribute('aria-pressed')).toBe('false');
});
