import { useBrowser } from './harness';

const site = useBrowser();

test("a page in a folder of its own gets the game's font, sounds and music from its publicUrl", async () => {
  const served = [];
  const page = await site.open('horde/', {
    before: async (page) => page.on('response', (response) => response.ok() && served.push(response.url())),
  });
  const music = page.waitForResponse(site.url('horde/night.mp3'));
  await page.getByRole('button', { name: 'Begin the night' }).click();
  expect((await music).ok()).toBe(true);
  expect(served).toEqual(
    expect.arrayContaining(['horde/graveshift.otf', 'horde/hit.mp3'].map((file) => site.url(file))),
  );
  expect(await page.evaluate(() => [...document.fonts].map(({ family }) => family))).toEqual(['Graveshift']);
});
