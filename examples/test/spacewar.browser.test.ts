import { stringifyReplay, verifyReplay } from 'tickwork';
import { spacewar } from 'tickwork/spacewar';
import { useBrowser } from './harness';

const site = useBrowser();

const heroOf = (page) => page.evaluate(() => player.sim.inspect().groups.heroes[0]);
const untilLoaded = (page) =>
  page.waitForFunction(() => player.sim.world.time > player.sim.world.heroes.first()?.loadedAt);
const untilAmmo = (page, ammo) =>
  page.waitForFunction((left) => player.sim.world.heroes.first().ammo === left, ammo);

test('the game starts from the menu, flies by the keys, fires by key and mouse, and verifies in Node', async () => {
  const page = await site.open('spacewar/');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.getByRole('button', { name: 'Launch' }).click();
  await untilLoaded(page);
  const start = await heroOf(page);
  expect(start).toMatchObject({ health: 10, ammo: 12 });

  await page.keyboard.down('KeyW');
  await page.waitForFunction((y) => player.sim.world.heroes.first().y < y - 40, start.y);
  await page.keyboard.up('KeyW');
  await page.keyboard.press('Space');
  await untilAmmo(page, 11);

  await untilLoaded(page);
  const box = await page.locator('#game canvas').boundingBox();
  await page.mouse.click(box.x + box.width * 0.26, box.y + box.height * 0.9);
  await untilAmmo(page, 10);
  expect(Math.sin((await heroOf(page)).angle)).toBeGreaterThan(0.8);

  const { replay, hash } = await page.evaluate(() => ({ replay: player.replay(), hash: player.sim.hash() }));
  expect(verifyReplay(spacewar, stringifyReplay(replay))).toMatchObject({ ok: true, hash });
});

test('on a phone a tap starts the game, and the Fire button shoots', async () => {
  const page = await site.open('spacewar/', { phone: 'landscape' });
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  await page.getByRole('button', { name: 'Launch' }).tap();
  await untilLoaded(page);
  await page.locator('#game').getByText('Fire', { exact: true }).tap();
  await untilAmmo(page, 11);
  expect((await heroOf(page)).firedAt).toBeGreaterThan(0);
});

test('the sample level plays, and a spawn inside rock is shown at its line', async () => {
  const page = await site.open('spacewar/');
  const editor = page.getByRole('textbox');
  const sample = await editor.inputValue();
  await page.getByRole('button', { name: 'Play it' }).click();
  await page.waitForFunction(() => player.sim.config.levels[0].name === 'The Outpost');

  await editor.fill(sample.replace('[29, 2]', '[8, 3]'));
  await page.getByRole('button', { name: 'Play it' }).click();
  expect(await page.getByRole('alert').locator('p').textContent()).toMatch(
    /line 23, column \d+: enemies\[0\]\.spawn: found \[8, 3\], which is inside rock/,
  );
});
