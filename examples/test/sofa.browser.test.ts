import { useBrowser } from './harness';

const site = useBrowser();

test('a friend joins with the keys that the page names, is seen by the inspector, and leaves', async () => {
  const page = await site.open('test/fixture/');
  await page.evaluate(() => void (window.player = mount(crew, '#game')));
  await page.getByText('Play together').waitFor();
  await page.keyboard.press('KeyA');
  await page.getByText('A friend joins with ← → or a gamepad').waitFor();
  await page.keyboard.down('ArrowRight');
  await page.getByText('← → + Enter').waitFor();

  await page.evaluate(async () => {
    player.use((await loadInspector()).inspector());
    player.use(() => ({ afterDraw: ({ layers }) => (window.shown = layers.at(-1).items.at(-1).text) }));
  });
  await page.getByText('Seat 1across 1').waitFor();
  await page.getByRole('button', { name: 'Seat 1' }).click();
  await page.waitForFunction(() => window.shown === 'Screen of 1');

  await page.getByRole('button', { name: 'Remove player 2' }).click();
  await page.getByText('Seat 1empty').waitFor();
  expect(await page.evaluate(() => player.sim.seats)).toEqual([0]);
});
