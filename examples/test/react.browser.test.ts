import { afterTicks } from './gestures';
import { useBrowser } from './harness';

// Only React's development build mounts, unmounts and mounts again under strict mode.
const site = useBrowser({ development: true });

const button = (page, name) => page.getByRole('button', { name });

/** Keeps every handle that the app mounts. */
function collectPlayers() {
  const players = (window.players = []);
  Object.defineProperty(window, 'player', {
    get: () => players.at(-1),
    set: (player) => players.push(player),
  });
}

test('strict mode mounts twice, and leaves one game running', async () => {
  const page = await site.open('react/', { before: (page) => page.addInitScript(collectPlayers) });
  await page.waitForFunction(() => window.player?.sim.tick > 20);
  expect(await page.evaluate(() => players.map(({ sim }) => sim.tick > 0))).toEqual([false, true]);
  expect(await page.locator('canvas').count()).toBe(1);
});

test("the app's own shop builds, upgrades and sells, and says why it cannot", async () => {
  const page = await site.open('react/');
  await button(page, 'Pumpkin 160').click();
  await button(page, 'Cell at 3, 2').click();
  await button(page, 'Feed it for 120').click();
  await page.getByRole('heading', { name: 'Pumpkin, level 2' }).waitFor();
  expect(await page.getByLabel('Coins').textContent()).toBe('70');

  await button(page, 'Cell at 3, 1').click();
  await page.getByText('Keep the road clear').waitFor();
  await button(page, 'Pumpkin at 3, 2').click();
  await button(page, 'Dig it up for 196').click();
  await button(page, 'Cell at 3, 2').waitFor();
  expect(await page.getByLabel('Coins').textContent()).toBe('266');
  expect(await page.evaluate(() => player.sim.scene().layers.some(({ hud }) => hud))).toBe(false);
});

test("the canvas shows the app's own art", async () => {
  const page = await site.open('react/');
  const pumpkinPixels = () => {
    const canvas = player.element.shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (Math.abs(data[at] - 0xf4) + Math.abs(data[at + 1] - 0x7b) + Math.abs(data[at + 2] - 0x20) < 30)
        count++;
    return count;
  };
  await button(page, 'Pumpkin 160').click();
  expect(await page.evaluate(pumpkinPixels)).toBe(0);
  await button(page, 'Cell at 3, 2').click();
  const built = await page.evaluate(() => player.sim.tick);
  await page.waitForFunction((tick) => player.sim.tick > tick + 40, built);
  expect(await page.evaluate(pumpkinPixels)).toBeGreaterThan(100);
});

async function hideAndReturn(page) {
  await page.evaluate(() => {
    for (const hidden of [true, false]) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
  });
}

test.each([
  ['a hidden tab', hideAndReturn, 'Continue'],
  ['its own Pause', (page) => button(page, 'Pause').click(), 'Resume'],
  ['the P key', (page) => page.keyboard.press('KeyP'), 'Continue'],
])('after %s the player can go on, and no click is kept for later', async (_, pause, onward) => {
  const page = await site.open('react/');
  await button(page, 'Cell at 3, 2').waitFor();
  await pause(page);
  await button(page, 'Resume').waitFor();
  await button(page, 'Let them in').click({ force: true });
  expect(await button(page, 'Cell at 3, 2').isDisabled()).toBe(true);
  await button(page, onward).click();
  await afterTicks(page, 3);
  expect(await page.getByLabel('Wave').textContent()).toBe('0 / 5');
});

test('a double click lets one wave in', async () => {
  const page = await site.open('react/');
  await button(page, 'Let them in').dblclick();
  await afterTicks(page, 3);
  expect(await page.getByLabel('Wave').textContent()).toBe('1 / 5');
});

test('the garden is one stop for Tab, and the keys alone plant in it', async () => {
  const page = await site.open('react/');
  await button(page, 'Cell at 0, 0').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'Tab']) await page.keyboard.press(key);
  await button(page, 'Sunflower at 1, 2').waitFor();
  expect(await page.locator(':focus').textContent()).toBe('Sunflower 100');
});

test.each([true, 'landscape'] as const)('every control is in sight on a phone (%s)', async (phone) => {
  const page = await site.open('react/', { phone });
  await button(page, 'Cell at 3, 2').tap();
  await button(page, 'Feed it').waitFor();
  const bottoms = await page
    .getByRole('button')
    .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().bottom + scrollY));
  expect(Math.max(...bottoms)).toBeLessThanOrEqual(page.viewportSize().height);
});
