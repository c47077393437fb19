import { useBrowser } from './harness';
import { after, openProbe } from './probe-page';

const site = useBrowser();
const button = (page, name) => page.getByRole('button', { name, exact: true });

describe('a notice', () => {
  test.each([false, true, 'landscape'] as const)(
    'is in sight, and covers nothing of the game or its controls (phone: %s)',
    async (phone) => {
      const page = await openProbe(site, {}, { phone });
      await page.evaluate(() => void player.notify('A long message. '.repeat(8), { sticky: true }));
      const notice = await page.locator('.notice').boundingBox();
      for (const part of await page.locator('.screen, .thumb > *, .bar').all()) {
        const { x, y, width, height } = await part.boundingBox();
        const across = Math.min(x + width, notice.x + notice.width) - Math.max(x, notice.x);
        const down = Math.min(y + height, notice.y + notice.height) - Math.max(y, notice.y);
        expect(Math.min(across, down)).toBeLessThanOrEqual(0);
      }
      expect(notice.y + 40).toBeLessThan(page.viewportSize().height);
      await button(page, 'Close').click();
      expect(await page.locator('.notice').count()).toBe(0);
    },
  );

  test('keeps its detail folded, and an action closes it unless it says otherwise', async () => {
    const page = await openProbe(site);
    await page.evaluate(() => {
      window.done = [];
      const action = (label, keepOpen) => ({ label, keepOpen, run: () => done.push(label) });
      player.notify('Not saved.', { detail: '<b>Quota', actions: [action('Export', true), action('Retry')] });
    });
    expect(await page.getByText('<b>Quota').isVisible()).toBe(false);
    await page.getByText('Details').click();
    expect(await page.getByText('<b>Quota').isVisible()).toBe(true);
    await button(page, 'Export').click();
    await button(page, 'Retry').click();
    expect(await page.evaluate(() => done)).toEqual(['Export', 'Retry']);
    expect(await page.locator('.notice').count()).toBe(0);
  });

  test('that is kept is not pushed out by passing ones, and its sender can take it away', async () => {
    const page = await openProbe(site);
    await page.evaluate(() => {
      window.takeAway = player.notify('kept', { sticky: true });
      for (const message of 'abcdd') player.notify(message);
    });
    expect(await page.locator('.notice > p').allTextContents()).toEqual(['kept', 'b', 'c', 'd']);
    await page.evaluate(() => takeAway());
    expect(await page.getByText('kept').count()).toBe(0);
  });
});

describe('a question', () => {
  const ask = (page) => page.evaluate(() => void (window.answer = player.confirm('Sure?', { yes: 'Do it' })));

  test.each([
    ['its own button', true, (page) => button(page, 'Do it').click()],
    ['Cancel', false, (page) => button(page, 'Cancel').click()],
    ['Escape', false, (page) => page.keyboard.press('Escape')],
    ['a stray Space', false, (page) => page.keyboard.press('Space')],
  ])('holds the game until %s answers %s', async (_, agreed, answer) => {
    const page = await openProbe(site);
    await ask(page);
    expect((await after(page, 3)).tick).toBe(0);
    await answer(page);
    expect(await page.evaluate(() => window.answer)).toBe(agreed);
    expect(await after(page, 3)).toMatchObject({ tick: 3, shots: 0 });
  });

  test('is not answered by the second half of a double click, and unmounting declines it', async () => {
    const page = await openProbe(site);
    await ask(page);
    await button(page, 'Do it').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await page.evaluate(() => (player.unmount(), answer))).toBe(false);
  });
});
