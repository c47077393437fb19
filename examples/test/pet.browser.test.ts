import { readFileSync } from 'node:fs';
import { createSim, loadSim } from 'tickwork';
import { fast, pet, petStatus } from 'tickwork/pet';
import { afterTicks, button } from './gestures';
import { useBrowser } from './harness';
import { storedEntry } from './stored';

const site = useBrowser();
const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
/** The evening before Berlin's clocks go forward. */
const START = Date.UTC(2031, 2, 29, 20);

const press = async (page, ...names) => {
  for (const name of names) await button(page, name).click();
};
const statusOf = async (page) => petStatus(loadSim(pet, await page.evaluate(() => player.sim.save())).world);
const textsOf = (page) =>
  page.evaluate(() =>
    player.sim.scene().layers.flatMap(({ items }) => items.flatMap(({ text }) => text || [])),
  );
const summary = (page, text) =>
  page.locator('#summary').filter({ hasText: text }).waitFor({ state: 'attached' });

/** Moves the wall clock of all tabs, as a sleep does, and lets it run on. */
async function leap(page, ms) {
  await page.context().clock.setSystemTime((await page.evaluate(() => Date.now())) + ms);
}

const stored = (page, ...entry) => page.evaluate(storedEntry, entry);

async function savedWhen(page, holds) {
  for (;;) {
    const { save } = JSON.parse((await stored(page, 'pet/save/main')) ?? '{}');
    if (save && holds(save.state)) return save;
    await page.waitForTimeout(20);
  }
}

async function open({ path = 'pet/', before = async (page) => void page, ...options } = {}) {
  return site.open(path, {
    timezoneId: 'Europe/Berlin',
    ...options,
    async before(page) {
      await page.context().clock.install({ time: START });
      await before(page);
    },
  });
}

async function newTab(page, path = 'pet/') {
  const tab = await page.context().newPage();
  await tab.goto(site.url(path));
  return tab;
}

async function adopt(page, name = 'Ember') {
  await press(page, 'Start', 'Fox');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await summary(page, 'is in the egg');
}

async function withBaby(options = {}) {
  const page = await open(options);
  await adopt(page);
  await leap(page, 2 * MINUTE);
  await press(page, 'Continue');
  await button(page, 'Feed').waitFor();
  return page;
}

/** Leaves the game for a page of the same site that runs none, for so long. */
async function away(page, ms, meanwhile = async () => {}) {
  await page.route('**/elsewhere', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(site.url('elsewhere'));
  await leap(page, ms);
  await meanwhile();
  await page.goto(site.url('pet/'));
}

test('on a phone, a player chooses, names, sees the egg hatch, and feeds', async () => {
  const page = await open({ phone: true });
  const name = '<img src=x> 小狐 مِش';
  for (const label of ['Start', 'Fox']) await button(page, label).tap();
  await page.getByRole('textbox').waitFor();
  await page.keyboard.insertText(name);
  await button(page, 'Adopt').tap();
  await summary(page, `${name} is in the egg`);
  expect(await page.locator('img').count()).toBe(0);
  expect(await button(page, 'Feed').isDisabled()).toBe(true);

  await leap(page, 2 * MINUTE);
  for (const label of ['Continue', 'Feed', 'Apple']) await button(page, label).tap();
  await button(page, 'Stop feeding').waitFor();
  expect(await textsOf(page)).toEqual(expect.arrayContaining([name, 'My favourite!']));
  await leap(page, 10 * SECOND);
  await button(page, 'Feed').waitFor();
  expect((await statusOf(page)).stats.fullness).toBeCloseTo(100, 0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('closed and opened hours later, across a change to summer time, the pet has lived on', async () => {
  const page = await withBaby();
  await press(page, 'Rest');
  await button(page, 'Stop resting').waitFor();
  await away(page, 8 * HOUR);
  await button(page, 'Continue').waitFor();
  expect(await textsOf(page)).toEqual(expect.arrayContaining(['Welcome back, after 8 h', 'Woke from a nap']));
  const { stats, doing } = await statusOf(page);
  expect(stats.fullness).toBeCloseTo(75 - 6 - 8 * 3.75, 0);
  expect(doing).toEqual([]);
});

test('closing the tab saves the very last tick', async () => {
  const page = await withBaby();
  await savedWhen(page, ({ screen }) => screen === 'home');
  await page.waitForTimeout(700);
  const tick = await page.evaluate(() => player.sim.tick);
  const tab = await page.context().newPage();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  await leap(tab, HOUR);
  await tab.goto(site.url('pet/'));
  await button(tab, 'Continue').waitFor();
  expect(await tab.evaluate(() => player.sim.world.state.away.from)).toBeGreaterThanOrEqual(tick);
});

test('it saves by itself, periodically and at the moment of death', async () => {
  const page = await withBaby();
  const { tick } = await savedWhen(page, ({ screen }) => screen === 'home');
  await leap(page, 11 * SECOND);
  while ((await savedWhen(page, () => true)).tick < tick + 200) await page.waitForTimeout(20);

  const secondsLeft = ((await statusOf(page)).stats.fullness / 3.75) * 3600;
  await leap(page, (secondsLeft - 5) * SECOND);
  const { tick: savedAt, state } = await savedWhen(page, ({ pet }) => pet.death);
  expect(savedAt - state.pet.death.at).toBeLessThan(40);
});

test('a death while away is told, and a countdown runs from its moment, whatever the clock does', async () => {
  const page = await withBaby();
  await away(page, 20 * HOUR + 10 * MINUTE);
  await press(page, 'Continue');
  expect(await button(page, 'Choose a new egg').isDisabled()).toBe(true);
  const shown = [
    'Died of hunger, aged 1',
    expect.stringMatching(/^(9|10) min ago/),
    expect.stringMatching(/^A new egg in (19|20):/),
  ];
  expect(await textsOf(page)).toEqual(expect.arrayContaining(shown));

  await away(page, -48 * HOUR);
  await button(page, 'Choose a new egg').waitFor();
  expect(await textsOf(page)).toEqual(expect.arrayContaining(shown));
  await leap(page, 21 * MINUTE);
  await press(page, 'Choose a new egg', 'Sprout', 'Adopt');
  await summary(page, 'Pip is in the egg');
});

test('two tabs that give care at the same moment both keep it, and each sees the other’s', async () => {
  const one = await withBaby();
  const two = await newTab(one);
  await button(two, 'Feed').waitFor();
  const give = (page, ...commands) => page.evaluate((all) => all.forEach(player.send), commands);
  await Promise.all([
    give(one, { type: 'feed', food: 'fish' }, { type: 'rest' }),
    give(two, { type: 'play' }, { type: 'wash' }),
  ]);
  for (const page of [one, two]) {
    await page.waitForFunction(() => {
      const { pet, diary } = player.sim.world.state;
      const given = (care) => pet.doing[care] || diary.some(({ news }) => news === care);
      return ['feed', 'play', 'wash', 'rest'].every(given);
    });
  }
  await leap(one, HOUR);
  await two.close();
  await one.reload();
  await button(one, 'Continue').waitFor();
  expect(Math.min(...Object.values((await statusOf(one)).stats))).toBeGreaterThan(85);
});

test('the fast pet has its own save', async () => {
  const page = await withBaby();
  await page.getByRole('link', { name: 'Fast' }).click();
  await adopt(page, 'Quick');
  await leap(page, 10 * SECOND);
  await summary(page, 'Quick the fox, aged 1');
  await page.getByRole('link', { name: 'Real time' }).click();
  await summary(page, 'Ember the fox, aged 1');
});

test('a cut-off save is set aside and can be downloaded, and the last good one is used', async () => {
  const page = await withBaby();
  await away(page, MINUTE, () => stored(page, 'pet/save/main', '{"format":"tickw'));
  await page.getByText('is damaged, so it has been set aside').waitFor();
  await page.getByText('The last good save is in use').waitFor();
  await summary(page, 'Ember the fox');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download that save')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('{"format":"tickw');
});

test.each([
  ['blocked', 'IDBFactory', 'open', 'SecurityError'],
  ['full', 'IDBObjectStore', 'put', 'QuotaExceededError'],
])(
  'with storage %s the game says so, goes on, and can be exported to another browser',
  async (_, ...fault) => {
    const breakStorage = ([owner, method, name]) =>
      (window[owner].prototype[method] = () => {
        throw new DOMException('No', name);
      });
    const page = await open({ before: (page) => page.addInitScript(breakStorage, fault) });
    await page.getByText('not being saved').waitFor();
    await adopt(page, 'Пушок');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export save')]);

    const other = await open();
    await button(other, 'Import save').waitFor();
    await other.locator('input[type=file]').setInputFiles(await download.path());
    await press(other, 'Replace my game');
    await savedWhen(other, ({ pet }) => pet?.name === 'Пушок');
    await other.reload();
    await summary(other, 'Пушок is in the egg');
  },
);

test('saving goes on after the browser has closed the connection without a word', async () => {
  function noteConnections() {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...wanted) {
      connections.add(this);
      return transaction.apply(this, wanted);
    };
  }
  const page = await open({ before: (page) => page.addInitScript(noteConnections) });
  await button(page, 'Export save').waitFor();
  await page.evaluate(() => connections.forEach((connection) => connection.close()));
  await adopt(page, 'Moss');
  await savedWhen(page, ({ pet }) => pet?.name === 'Moss');
  expect(await page.getByText('not being saved').count()).toBe(0);
});

describe('importing', () => {
  const choose = (page, text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const guest = (name, config = {}) =>
    createSim(pet, { config: { species: 'bunny', name, ...config } }).save();

  test('a file that is no save is refused in plain words, with the fault behind them', async () => {
    const page = await withBaby();
    await choose(page, '{"cut');
    await page.getByText('Nothing was imported. a.json is not a save').waitFor();
    await page.getByText('a.json: line 1').waitFor({ state: 'attached' });
    expect((await statusOf(page)).name).toBe('Ember');
  });

  test('it asks first, and a no changes nothing', async () => {
    const page = await withBaby();
    await choose(page, guest('Guest'));
    await press(page, 'Keep my game');
    await page.reload();
    await summary(page, 'Ember the fox');
    expect(await button(page, 'Undo import').count()).toBe(0);
  });

  test('two imports can both be undone, each after a reload', async () => {
    const page = await withBaby();
    for (const name of ['One', 'Two']) {
      await choose(page, guest(name));
      await press(page, 'Replace my game');
      await savedWhen(page, ({ pet }) => pet.name === name);
    }
    for (const name of ['One', 'Ember']) {
      await page.reload();
      await press(page, 'Undo import', 'Go back');
      await savedWhen(page, ({ pet }) => pet.name === name);
      // A save leaves the history only after it is the main one, so a reload between the two offers it again.
      while ((await stored(page, 'pet/imports/main')).includes(`"name":"${name}"`))
        await page.waitForTimeout(20);
    }
    await summary(page, 'Ember the fox');
    expect(await button(page, 'Undo import').count()).toBe(0);
  });

  test('a fast pet is sent to its own page, so that later pets keep their pace', async () => {
    const page = await withBaby();
    await choose(page, guest('Quick', fast));
    await page.getByText('That is a fast pet').waitFor();
    expect(await page.evaluate(() => player.sim.config.yearSeconds)).toBe(86_400);
    await page.getByRole('link', { name: 'Fast' }).click();
    await button(page, 'Import save').waitFor();
    await choose(page, guest('Quick', fast));
    await press(page, 'Replace my game');
    await summary(page, 'Quick');
  });
});

describe('the inspector never changes the kept pet', () => {
  const panelOf = (page) => page.getByRole('region', { name: 'Inspector' });
  const use = (page, name) => button(panelOf(page), name).click();
  const tickOf = (page) => page.evaluate(() => player.sim.tick);
  const frames = (page) =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  test('care that is given in a pause is not backdated by a step', async () => {
    const page = await withBaby();
    await press(page, 'Inspector');
    await use(page, 'Pause');
    await leap(page, 48 * HOUR);
    const tick = await tickOf(page);
    await page.evaluate(() => (player.focus(), player.send({ type: 'feed', food: 'apple' })));
    await page.keyboard.press('Enter');
    await use(page, 'Step forward');
    await page.waitForFunction((paused) => player.sim.tick === paused + 1, tick);
    expect(await page.evaluate(() => player.sim.inspect().input)).toEqual({});
    expect((await statusOf(page)).doing).toEqual([]);
    await use(page, 'Play');
    await page.waitForFunction(() => player.sim.status === 'lost');
  });

  test('stepping forward stops at the present', async () => {
    const page = await withBaby();
    await press(page, 'Inspector');
    await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 5 * SECOND);
    await frames(page);
    await use(page, 'Pause');
    const tick = await tickOf(page);
    for (let step = 0; step < 3; step++) await use(page, 'Step forward');
    await frames(page);
    expect(await tickOf(page)).toBe(tick);

    await use(page, 'Step back');
    await page.waitForFunction((present) => player.sim.tick < present, tick);
    await button(panelOf(page), 'Step forward').evaluate((step) => [1, 2, 3].forEach(() => step.click()));
    await frames(page);
    expect(await tickOf(page)).toBe(tick);
  });

  test('a name that is typed in the past stays there', async () => {
    const page = await open();
    await press(page, 'Start', 'Fox');
    const field = page.getByRole('textbox', { name: 'Name' });
    await field.waitFor();
    await afterTicks(page, 3);
    await press(page, 'Inspector');
    await use(page, 'Step back');
    await field.fill('Ghost');
    await use(page, 'Back to live');
    await use(page, 'Play');
    await afterTicks(page, 3);
    expect(await field.inputValue()).toBe('');
    expect(await page.evaluate(() => player.sim.world.state.typedName)).toBe('');
  });

  test('taking over plays a copy that says so and has no import, and closing the panel brings the pet back', async () => {
    const page = await withBaby();
    await press(page, 'Inspector');
    await page.getByRole('slider').fill('1');
    await use(page, 'Take over');
    await page.evaluate(() => player.send({ type: 'adopt', species: 'bunny', name: 'Double' }));
    await summary(page, 'Double is in the egg');
    await panelOf(page).getByText('Copy', { exact: true }).waitFor();
    await page.getByText('This is a copy').waitFor();
    expect(await button(page, 'Import save').isDisabled()).toBe(true);

    await press(page, 'Inspector');
    await summary(page, 'Ember the fox, aged 1');
    expect(await page.getByText('This is a copy').count()).toBe(0);
    await press(page, 'Rest');
    await savedWhen(page, ({ pet }) => pet.name === 'Ember' && pet.doing.rest);
  });
});
