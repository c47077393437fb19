import { createSim, stringifyReplay, verifyClaim, verifyReplay } from 'tickwork';
import { levelSummaries, shooter } from 'tickwork/shooter';
import { useBrowser } from './harness';

const site = useBrowser();
const BEST = 'tickwork:shooter:best';

const afterTicks = async (page, ticks) => {
  const until = (await page.evaluate(() => player.sim.tick)) + ticks;
  await page.waitForFunction((tick) => player.sim.tick >= tick, until);
};

/** Plays a level of one enemy, straight above the ship. */
async function playTinyLevel(page) {
  await page.getByRole('textbox').fill('0');
  await page.getByRole('button', { name: 'Play it' }).click();
  await page.waitForFunction(() => player.sim.status === 'won');
}

test('a game played with real keys verifies in Node to the same hash', async () => {
  const page = await site.open('shooter/');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await page.keyboard.press('Enter');
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowRight']) {
    await page.keyboard.down(key);
    await afterTicks(page, 20);
    await page.keyboard.up(key);
  }
  await page.mouse.move(400, 600);
  await afterTicks(page, 60);
  const { replay, hash, screen } = await page.evaluate(() => ({
    replay: player.replay(),
    hash: player.sim.hash(),
    screen: player.sim.world.state.screen,
  }));

  expect(screen).not.toBe('title');
  const inputs = replay.inputs.map(([, input]) => input);
  expect(inputs).toEqual(
    expect.arrayContaining([{ confirm: true }, { across: -1 }, { across: 1 }, { down: -1 }]),
  );
  expect(verifyReplay(shooter, stringifyReplay(replay))).toMatchObject({ ok: true, hash });
});

test('a best score is there after a reload', async () => {
  const page = await site.open('shooter/');
  await playTinyLevel(page);
  await page.reload();
  await afterTicks(page, 1);
  expect(await page.evaluate(() => Object.values(player.profile.value.best))).toMatchObject([{ score: 10 }]);
});

test('the bests that 0.1.0 stored are kept, and their owner can still claim a score', async () => {
  const page = await site.open('shooter/');
  const table = { [levelSummaries(createSim(shooter).world)[0].key]: { score: 120, ticks: 400 } };
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [BEST, JSON.stringify(table)]);
  await page.reload();
  await afterTicks(page, 1);
  const { best, replay } = await page.evaluate(() => ({
    best: player.profile.value.best,
    replay: player.replay(),
  }));
  expect(best).toEqual(table);
  const config = { pace: { titleTicks: 0 } };
  expect(verifyClaim(shooter, stringifyReplay(replay), { seed: null, config })).toMatchObject({ ok: true });
});

test('with cut-off JSON in storage the game starts, says so, and destroys nothing', async () => {
  const page = await site.open('shooter/');
  await page.evaluate((key) => localStorage.setItem(key, '{"a":{"sco'), BEST);
  await page.reload();
  await page.getByText('Best scores cannot be read').waitFor();
  await playTinyLevel(page);
  expect(await page.evaluate((key) => localStorage.getItem(key), BEST)).toBe('{"a":{"sco');
});

test('with storage that throws the game starts and says so', async () => {
  const refuse = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const page = await site.open('shooter/', { before: (page) => page.addInitScript(refuse) });
  await page.getByText('Best scores cannot be read').waitFor();
  await playTinyLevel(page);
});

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

test('a dropped level is played, as Windows saves it too', async () => {
  const page = await site.open('shooter/');
  await drop(page, 'mine.txt', '\uFEFF0.1\r\n.2.\r\n');
  await page.waitForFunction(() => player.sim.config.levels.length === 1);
  expect(await page.evaluate(() => player.sim.config.levels[0].rows)).toEqual(['0.1', '.2.']);
  await page.keyboard.press('ArrowLeft');
  await afterTicks(page, 2);
  await page.getByRole('button', { name: 'Back to the original' }).click();
  await page.getByRole('button', { name: 'Start a new game' }).click();
  expect(await page.evaluate(() => player.sim.config.levels.length)).toBe(6);
});

test('a level pasted on the page is played', async () => {
  const page = await site.open('shooter/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(() => navigator.clipboard.writeText('2.2'));
  await page.keyboard.press('ControlOrMeta+KeyV');
  await page.waitForFunction(() => player.sim.config.levels[0].rows[0] === '2.2');
});

test('a wrong level is shown at its line, as text, and the game goes on', async () => {
  const page = await site.open('shooter/');
  await drop(page, '<i>bad</i>.txt', '000\n0<b>\n');
  const alert = page.getByRole('alert');
  expect(await alert.locator('p').textContent()).toMatch(/^<i>bad<\/i>\.txt: line 2, column 2: /);
  expect(await alert.locator('pre').textContent()).toBe('2 | 0<b>\n     ^');
  expect(await page.evaluate(() => player.sim.config.levels.length)).toBe(6);
});
