import { afterTicks, button } from './gestures';
import { useBrowser } from './harness';

const site = useBrowser();
const WORLD = '3223\n0000\nwave 3 plain\n';
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

const editor = (page) => page.getByRole('textbox');
const choose = (page, text, name = 'mine.txt') =>
  page
    .locator('section input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
const drop = (page, text) =>
  page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'mine.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);

describe('a battle under way', () => {
  const towers = (page) => page.evaluate(() => player.sim.world.towers.count);
  async function openBattle() {
    const page = await site.open('towerdefense/');
    await button(page, /^Clover Meadow/).click();
    await page.evaluate(() => player.send({ type: 'build', tower: 'Gatling', x: 5, y: 3 }));
    await page.waitForFunction(() => player.sim.world.towers.count === 1);
    return page;
  }

  test('is not ended by any way of loading a file, until the player agrees', async () => {
    const page = await openBattle();
    const press = (label) => () => button(page, label).click();
    for (const load of [choose, drop, paste, press('Play it'), press('Back to the original')]) {
      await load(page, WORLD);
      await page.getByRole('alertdialog', { name: 'This ends the game that you are playing.' }).waitFor();
      await button(page, 'Cancel').click();
      expect(await towers(page)).toBe(1);
    }
    await choose(page, WORLD);
    await button(page, 'Start a new game').click();
    await page.waitForFunction(() => player.sim.config.maps[0].rows.length === 2);
  });

  test('is asked about from the menu that offers to continue it', async () => {
    const page = await openBattle();
    await page.evaluate(() => player.send({ type: 'openMenu' }));
    await button(page, /^Continue/).waitFor();
    await button(page, 'Play it').click();
    expect(await page.getByRole('alertdialog').textContent()).toMatch('ends the game');
  });

  test('is asked about after a reload too', async () => {
    const page = await openBattle();
    await page.reload();
    await page.waitForFunction(() => window.player?.sim.world.towers.count === 1);
    await button(page, 'Back to the original').click();
    expect(await page.getByRole('alertdialog').textContent()).toMatch('ends the game');
  });
});

test('at the first menu there is nothing to ask about, even for a player who has been here before', async () => {
  const page = await site.open('towerdefense/');
  await button(page, /^Clover Meadow/).waitFor();
  await page.keyboard.press('ArrowRight');
  await afterTicks(page, 3);
  await page.reload();
  await button(page, /^Clover Meadow/).waitFor();
  await button(page, 'Play it').click();
  await page.waitForFunction(() => player.sim.config.maps[0].rows.length === 6);
});

describe('a draft', () => {
  test('outlasts a stray paste, a picture, a wrong file and a reload', async () => {
    const page = await site.open('shooter/');
    await editor(page).fill('0.0 # mine');
    await paste(page, 'https://example.com/');
    await page.getByText('What you pasted cannot be played').waitFor();
    await choose(page, PNG, 'ship.png');
    await page.getByText('ship.png is not plain text').waitFor();
    await choose(page, '0x0');
    await page.getByText('mine.txt: line 1, column 2').waitFor();
    expect(await editor(page).inputValue()).toBe('0.0 # mine');
    await page.reload();
    expect(await editor(page).inputValue()).toBe('0.0 # mine');
  });

  test.each([
    ['a good file', '222', () => {}, 'Start a new game'],
    ['a file to mend', '0x0', (page) => button(page, 'Open it in the editor').click(), 'Replace it'],
  ])("gives way to %s only at the player's word", async (_, text, open, yes) => {
    const page = await site.open('shooter/');
    await editor(page).fill('0.0');
    for (const [answer, left] of [
      ['Cancel', '0.0'],
      [yes, text],
    ]) {
      await choose(page, text);
      await open(page);
      await page.getByRole('alertdialog', { name: 'replaces your text in the editor' }).waitFor();
      await button(page, answer).click();
      expect(await editor(page).inputValue()).toBe(left);
    }
  });
});

test('a broken file is explained as the likelier kind alone', async () => {
  const page = await site.open('towerdefense/');
  for (const [text, message] of [
    ['price=200\nprice=cheap\n', 'line 2, column 7: found "cheap"'],
    ['3\nprice=200\nprice=100\n', 'found a count of 3'],
    ['prise=200\n', 'unknown key "prise"'],
    ['3223\n0000\nmoney=lots\n', 'line 3, column 7: found "lots"'],
    ['3223\n0000\n####\n', 'line 3, column 1: found a row drawn with "#"'],
  ]) {
    await choose(page, text);
    await page.getByText(message).waitFor();
    expect(await page.locator('.problem p').count()).toBe(1);
  }
});

test('a misspelt key in a spacewar level is named', async () => {
  const page = await site.open('spacewar/');
  await editor(page).fill((await editor(page).inputValue()).replace('"enemies"', '"enemys"'));
  await button(page, 'Play it').click();
  await page.getByText('unknown key "enemys"').waitFor();
});
