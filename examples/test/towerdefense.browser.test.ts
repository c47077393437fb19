import { stringifyReplay, verifyReplay, createSim } from 'tickwork';
import { screenAtCell, towerDefense } from 'tickwork/towerdefense';
import { useBrowser } from './harness';

const site = useBrowser();
const meadow = createSim(towerDefense, { config: { startMap: 0 } }).world;
const GRASS = { x: 5, y: 3 };
const ROAD = { x: 4, y: 3 };

const button = (page, name) => page.getByRole('button', { name });
const towersOn = (page) =>
  page.evaluate(() =>
    [...player.sim.world.towers].map(({ x, y, rank, aim }) => ({
      x: Math.floor(x / 32),
      y: Math.floor(y / 32),
      rank,
      aim,
    })),
  );
const afterTicks = async (page, ticks) => {
  const until = (await page.evaluate(() => player.sim.tick)) + ticks;
  await page.waitForFunction((tick) => player.sim.tick >= tick, until);
};

/** Where a cell of the first map is in the window. */
async function pointAt(page, cell): Promise<[number, number]> {
  // The slot is the game's own rectangle, however much shows around it.
  const box = await page.locator('#game .screen > slot').boundingBox();
  const { x, y } = screenAtCell(meadow, cell);
  return [box.x + (x * box.width) / 720, box.y + (y * box.height) / 640];
}

async function buildByClicking(page) {
  await button(page, 'Clover Meadow').click();
  await button(page, 'Gatling, 100').click();
  await page.mouse.click(...(await pointAt(page, GRASS)));
  await page.waitForFunction(() => player.sim.world.towers.count === 1);
}

test('clicks build, upgrade and sell a tower, and the run verifies in Node', async () => {
  const page = await site.open('towerdefense/');
  await buildByClicking(page);
  await page.mouse.click(...(await pointAt(page, ROAD)));
  await page.waitForFunction(() => player.sim.world.state.refusal === 'road');
  await page.mouse.click(...(await pointAt(page, GRASS)));
  await button(page, 'Upgrade, 90').click();
  await button(page, 'Upgrade, 170').waitFor();
  expect(await towersOn(page)).toEqual([{ ...GRASS, rank: 2, aim: 'first' }]);

  await button(page, 'Sell, 133').click();
  await button(page, 'Gatling, 100').waitFor();
  const { replay, hash, money } = await page.evaluate(() => ({
    replay: player.replay(),
    hash: player.sim.hash(),
    money: player.sim.world.state.money,
  }));
  expect(money).toBe(320 - 100 - 90 + 133);
  expect(verifyReplay(towerDefense, stringifyReplay(replay))).toMatchObject({ ok: true, hash });
});

test.each([true, 'landscape'] as const)(
  'a finger alone builds and upgrades on a phone (%s)',
  async (phone) => {
    const page = await site.open('towerdefense/', { phone });
    await button(page, 'Clover Meadow').tap();
    await button(page, 'Cannon, 160').tap();
    await page.touchscreen.tap(...(await pointAt(page, GRASS)));
    await page.waitForFunction(() => player.sim.world.towers.count === 1);
    await page.touchscreen.tap(...(await pointAt(page, GRASS)));
    await button(page, 'Upgrade, 140').tap();
    await button(page, 'Aim: first').tap();
    await button(page, 'Aim: last').waitFor();
    expect(await towersOn(page)).toEqual([{ ...GRASS, rank: 2, aim: 'last' }]);
  },
);

test('the keyboard alone builds and upgrades, in a pause', async () => {
  const page = await site.open('towerdefense/');
  await button(page, 'Clover Meadow').waitFor();
  for (const key of ['Enter', 'KeyP', 'KeyE', 'ArrowLeft', 'Enter', 'KeyU']) {
    await page.keyboard.press(key);
    await afterTicks(page, 3);
  }
  expect(await towersOn(page)).toEqual([{ x: 6, y: 4, rank: 2, aim: 'first' }]);
  expect(await page.evaluate(() => player.sim.world.paused)).toBe(true);
});

test('a game in progress survives a reload', async () => {
  const page = await site.open('towerdefense/');
  await buildByClicking(page);
  await page.reload();
  await button(page, 'Call wave 1').waitFor();
  expect(await towersOn(page)).toEqual([{ ...GRASS, rank: 1, aim: 'first' }]);
  expect(await page.evaluate(() => player.sim.world.state.money)).toBe(220);
});

test('a right click puts the chosen tower back', async () => {
  const page = await site.open('towerdefense/');
  await buildByClicking(page);
  await page.mouse.click(...(await pointAt(page, ROAD)), { button: 'right' });
  await page.waitForFunction(() => player.sim.world.state.chosen === -1);
});

test('Menu keeps a paused battle, and another map asks before it ends it', async () => {
  const page = await site.open('towerdefense/');
  await buildByClicking(page);
  for (const name of [
    'Call wave 1',
    'Pause and build',
    'Menu',
    'Ember Canyon',
    'Keep playing',
    'Menu',
    'Continue',
  ])
    await page.getByRole('button', { name, exact: true }).click();
  await button(page, 'Resume the battle').waitFor();
  expect(await towersOn(page)).toEqual([{ ...GRASS, rank: 1, aim: 'first' }]);
});

test('a typed world is played, and a wrong one is shown at its line', async () => {
  const page = await site.open('towerdefense/');
  await button(page, 'Play it').click();
  await page.waitForFunction(() => player.sim.config.maps[0].rows.length === 6);
  await page.getByRole('textbox').fill('3223\n0000\nwave 3 dragon');
  await button(page, 'Play it').click();
  await page.getByText('line 3, column 8: unknown enemy "dragon"').waitFor();
});

test('a dropped tower file fills the shop, and its missing image is reported', async () => {
  const page = await site.open('towerdefense/');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['1\r\nimage=art/sling.png name=<b>Sling price=55\r\n'], 'mine.txt'));
    return transfer;
  });
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await page.getByText('Found no image "art/sling.png"').waitFor();
  await button(page, 'Clover Meadow').click();
  await button(page, '<b>Sling, 55').waitFor();
  expect(await page.evaluate(() => player.sim.config.towers.length)).toBe(1);
});
