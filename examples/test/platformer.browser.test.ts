import { stringifyReplay, verifyReplay } from 'tickwork';
import { platformer } from '../platformer/game';
import { afterTicks } from './gestures';
import { useBrowser } from './harness';

const site = useBrowser();

/** How many pixels have the colour of the hero's face, which only the sheet has. */
const facePixels = (canvas) => {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffb3d9ff).length;
};

test('the hero is drawn from the sheet, runs and jumps by the keys, and the run verifies in Node', async () => {
  const page = await site.open('platformer/');
  await page.waitForFunction(() => player.sim.tick > 0);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => player.sim.scene().screen === 'play');
  await afterTicks(page, 5);
  expect(await page.locator('#game canvas').evaluate(facePixels)).toBeGreaterThan(20);

  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => player.sim.world.heroes.first().x > 165);
  await page.keyboard.down('Space');
  await page.waitForFunction(() => player.sim.scene().camera.x > 200);

  const { replay, hash } = await page.evaluate(() => ({ replay: player.replay(), hash: player.sim.hash() }));
  expect(verifyReplay(platformer, stringifyReplay(replay))).toMatchObject({ ok: true, hash });
  expect(await page.evaluate(() => player.sim.world.state.lampsLit)).toBe(1);
});
