import { button } from './gestures';
import { useBrowser } from './harness';

const site = useBrowser();
const firstKey = (page) => page.locator('kbd').first().textContent();
const pauseKeys = (page) =>
  page
    .getByRole('row', { name: /^Pause/ })
    .locator('kbd')
    .allTextContents();

describe('changing a key', () => {
  test('takes neither a held Enter nor the start of a shortcut', async () => {
    const page = await site.open('pong/');
    await button(page, 'W').focus();
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await firstKey(page)).toBe('Press a key');
    await page.keyboard.press('Alt+KeyJ');
    await page.keyboard.press('Shift+Tab');
    expect(await firstKey(page)).toBe('W');
  });

  test('takes Shift when it is pressed twice', async () => {
    const page = await site.open('pong/');
    await button(page, 'W').click();
    await page.keyboard.press('Shift');
    expect(await firstKey(page)).toBe('Again for Shift Left');
    await page.keyboard.press('Shift');
    expect(await firstKey(page)).toBe('Shift Left');
  });
});

test('the table has the keys that pause, as far as they do', async () => {
  const page = await site.open('pong/');
  await button(page, 'W').click();
  expect(await pauseKeys(page)).toEqual(['P', 'Escape']);
  await page.keyboard.press('KeyP');
  expect(await pauseKeys(page)).toEqual(['Escape']);
  await page.goto(site.url('pet/'));
  await page.getByRole('table').waitFor();
  expect(await pauseKeys(page)).toEqual([]);
});

test('mute reaches a tab that is open', async () => {
  const page = await site.open('shooter/');
  const other = await page.context().newPage();
  await other.goto(site.url('shooter/'));
  await button(other, 'Mute').click();
  await button(page, 'Unmute').click();
  await button(other, 'Mute').waitFor();
});
