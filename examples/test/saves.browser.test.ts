import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashValue } from 'tickwork';
import { afterTicks, button } from './gestures';
import { useBrowser } from './harness';
import { storedEntry } from './stored';
import { until } from './until';

const site = useBrowser();
const DAY = 86_400_000;
const fixture = (name) => readFileSync(join(__dirname, '../../fixtures/0.1.0', name), 'utf8');

/** Opens the page anew with one of the games in fixture/kept.ts. Its clock is `window.now`, which only a test moves. */
async function release(page, game, { now = 0, ...options } = {}) {
  await page.goto(site.url('test/fixture/'));
  await page.evaluate(
    async ([game, now, options]) => {
      const { persist, ...games } = await loadKept();
      Object.assign(window, { now, returns: [] });
      const onReturn = (_, absence) => (returns.push(absence), []);
      const plugins = [persist({ ...options, now: () => window.now, onReturn })];
      window.player = mount(games[game], '#game', { plugins });
    },
    [game, now, options],
  );
}

async function openWith(game, options = {}, before?) {
  const page = await site.open('test/fixture/', { before });
  await release(page, game, options);
  return page;
}

const storedSave = async (page, id = 'orchard') =>
  JSON.parse(await page.evaluate(storedEntry, [`${id}/save/main`])).save;
const hasScore = (page, score) => page.waitForFunction((wanted) => player.sim.score === wanted, score);

async function pick(page, times, total = times) {
  for (let time = 0; time < times; time++) await page.evaluate(() => player.send({ type: 'pick' }));
  await until(async () => (await storedSave(page)).state.picked === total);
}

async function openBattle() {
  const page = await site.open('towerdefense/');
  await button(page, /^Clover Meadow/).click();
  await page.evaluate(() => player.send({ type: 'build', tower: 'Gatling', x: 5, y: 3 }));
  await button(page, /^Call wave 1/).click();
  await page.waitForFunction(() => player.sim.world.enemies.count > 0);
  return page;
}

test('a tower defense that is played, closed and opened under a build with new fields goes on where it was', async () => {
  const page = await openBattle();
  const look = () => {
    const { tick, world } = player.sim;
    const places = (group) => [...group].map(({ x, y }) => [x, y]);
    return { tick, money: world.state.money, towers: places(world.towers), enemies: places(world.enemies) };
  };
  await page.evaluate(() => player.pause());
  const left = await page.evaluate(look);
  const next = await page.context().newPage();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);

  await release(next, 'nextTowerDefense');
  await button(next, 'Continue').waitFor();
  expect(await next.evaluate(look)).toEqual(left);
  expect(left.towers).toHaveLength(1);
  expect(
    await next.evaluate(() => [player.sim.world.state.streak, [...player.sim.world.towers][0].medals]),
  ).toEqual([7, 2]);
  await button(next, 'Continue').click();
  await afterTicks(next, 10);
  expect(await next.locator('.notice').count()).toBe(0);
});

test('a saved menu opens with no pause, since nothing happens on it', async () => {
  const page = await site.open('towerdefense/');
  await until(() => storedSave(page, 'towerdefense'));
  await page.reload();
  await button(page, /^Clover Meadow/).waitFor();
  expect(await page.evaluate(() => player.getSnapshot().paused)).toBe(false);
});

test('a battle that is scrolled out of sight waits for the player', async () => {
  const page = await openBattle();
  await page.evaluate(() => {
    document.body.style.paddingBottom = '2000px';
    scrollTo({ top: 2000, behavior: 'instant' });
  });
  await page.waitForFunction(() => player.getSnapshot().paused);
  await button(page, 'Continue').click();
  await afterTicks(page, 5);
});

test("what 0.1.0's pages stored opens, with what they left at closing", async () => {
  const times = { savedAt: 0, setBackMs: 0 };
  const save = JSON.parse(fixture('towerdefense.save.json'));
  const dated = {
    format: 'tickwork-dated-save',
    formatVersion: 1,
    ...times,
    checksum: hashValue(times),
    save,
  };
  const pet = fixture('pet.dated.save.json');
  const { savedAt, save: petSave } = JSON.parse(pet);
  const page = await site.open('test/fixture/', { before: (page) => page.clock.install({ time: savedAt }) });
  await page.evaluate(storedEntry, ['pet/save/main', pet]);
  await page.evaluate(storedEntry, [
    'towerdefense/closing/main',
    `${hashValue(null)} ${hashValue(null)}\n${JSON.stringify(dated)}`,
  ]);

  await page.goto(site.url('pet/'));
  await page.waitForFunction(
    (name) => window.player?.sim.world.state.pet?.name === name,
    petSave.state.pet.name,
  );
  await page.goto(site.url('towerdefense/'));
  await page.waitForFunction((tick) => window.player?.sim.tick >= tick, save.tick);
  expect(await page.evaluate(() => player.sim.seed)).toBe(save.seed);
  expect(await page.locator('.notice').count()).toBe(0);
});

describe('a sound save that this build cannot open', () => {
  async function openUnfit() {
    const page = await openWith('orchard', { realTime: true });
    await pick(page, 3);
    await release(page, 'brokenOrchard', { realTime: true });
    await page.getByRole('alertdialog', { name: 'cannot open your saved game' }).waitFor();
    await until(() => site.takeErrors().some((error) => error.includes('grown')));
    return page;
  }

  test('is told of, is logged, and stays as it is until the player starts anew', async () => {
    const page = await openUnfit();
    await button(page, 'Not now').click();
    await page.getByText('what you play here is not saved').waitFor();
    await page.evaluate(() => player.send({ type: 'pick' }));
    await hasScore(page, 1);
    await release(page, 'orchard', { realTime: true });
    await hasScore(page, 3);
  });

  test('is kept when the player starts anew, and a corrected build offers it', async () => {
    const page = await openUnfit();
    await button(page, 'Start a new game').click();
    await pick(page, 1);
    await release(page, 'orchard', { realTime: true });
    await hasScore(page, 1);
    await button(page, 'Open it').click();
    await button(page, 'Replace my game').click();
    await hasScore(page, 3);
  });
});

test('commands reach a slow real-time game at once, and move it no further than the clock', async () => {
  const page = await openWith('orchard', { realTime: true });
  for (let total = 1; total <= 5; total++) await pick(page, 1, total);
  expect(await page.evaluate(() => player.sim.tick)).toBe(0);
  await page.evaluate(() => (window.now = 1000));
  await page.waitForFunction(() => player.sim.tick === 1);
});

test('a long absence is caught up over many frames, with progress, and a command waits for the present', async () => {
  const page = await openWith('busyOrchard', { realTime: true });
  await until(() => storedSave(page));
  await release(page, 'busyOrchard', { realTime: true, now: 3650 * DAY });
  const progress = page.getByRole('progressbar', { name: 'Catching up' });
  await progress.waitFor();
  await page.evaluate(() => player.send({ type: 'pick' }));
  const share = await progress.evaluate((bar) => bar.value);
  await until(async () => (await progress.evaluate((bar) => bar.value)) > share);
  expect(await page.evaluate(() => [player.sim.score, returns])).toEqual([0, []]);
});

test('the end of a catch-up is told once, with the whole absence', async () => {
  const page = await openWith('busyOrchard', { realTime: true });
  await until(() => storedSave(page));
  await release(page, 'busyOrchard', { realTime: true, now: DAY / 4 });
  await page.waitForFunction(() => returns.length > 0);
  const ticks = 6 * 3600 * 60;
  expect(await page.evaluate(() => [player.sim.world.state.grown, returns])).toEqual([
    ticks,
    [{ ticks, loaded: true }],
  ]);
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('storage that does not answer gives a notice and a game, and the saved game goes on once it does', async () => {
  const page = await openWith('orchard', { realTime: true });
  await pick(page, 2);
  const blocker = await page.context().newPage();
  await blocker.goto(site.url('test/fixture/'));
  await blocker.evaluate(async () => {
    const opening = indexedDB.open('tickwork');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    const keepOpen = () => (store.count().onsuccess = keepOpen);
    await new Promise((resolve) => (keepOpen(), (store.count().onsuccess = resolve)));
  });
  await release(page, 'orchard', { realTime: true });
  const notice = page.getByText('Storage is not answering');
  await notice.waitFor();
  await page.evaluate(() => (player.restart(), player.send({ type: 'pick' })));
  await hasScore(page, 1);
  await blocker.close();
  await notice.waitFor({ state: 'detached' });
  await hasScore(page, 2);
});

test.each([
  [true, 1],
  [false, 0],
])('with `buttons` %s, the notice of full storage has %d offers of an export', async (buttons, offers) => {
  const fill = () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
  const page = await openWith('orchard', { buttons }, (page) => page.addInitScript(fill));
  const notice = page.locator('.notice', { hasText: 'not being saved' });
  await notice.waitFor();
  expect(await notice.getByText(/export/i).count()).toBe(offers);
});

test('a save too large for localStorage is still left at closing', async () => {
  const fill = () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
  const page = await openWith('busyOrchard', {}, (page) => page.addInitScript(fill));
  await afterTicks(page, 20);
  const tick = await page.evaluate(() => (player.pause(), player.sim.tick));
  await release(page, 'busyOrchard');
  await button(page, 'Continue').waitFor();
  expect(await page.evaluate(() => player.sim.tick)).toBe(tick);
});
