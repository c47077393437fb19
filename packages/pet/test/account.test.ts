import { keepSim } from '@tickwork/host';
import { pet, welcomeBack } from '../src';
import { DAY, decayOnly, hatched, HOUR, MINUTE, SECOND } from './household';

const screenOf = (home) => home.sim.scene().screen;

function returnAfter(home, ticks, loaded = true) {
  home.sim.skip(ticks);
  home.sim.step({ commands: welcomeBack(home.sim, { ticks, loaded }) });
}

test('the account leads with how the pet is, and then tells of the absence, and only of that', () => {
  const home = hatched();
  home.send('rest');
  returnAfter(home, 12 * HOUR);
  expect(home.texts().slice(2)).toEqual([
    'Hungry',
    'Dies of hunger in 6 h 24 min without care',
    'Welcome back, after 12 h',
    'Woke from a nap',
    '11 h 40 min ago',
    'Got hungry and sad',
    '1 h 35 min ago',
    'Continue',
  ]);
  home.press('Continue');
  expect(screenOf(home)).toBe('home');
});

test('a pet near death is said to be so, with no news too, and at home too', () => {
  const home = hatched();
  home.sim.skip(18 * HOUR);
  returnAfter(home, HOUR - 30 * SECOND);
  const warning = 'Dies of hunger in 1 h without care';
  expect(home.texts()).toEqual(expect.arrayContaining(['Hungry, lonely and grubby', warning]));
  home.press('Continue');
  expect(home.texts()).toContain(warning);
  home.sim.skip(HOUR);
  expect(home.pet.death).toBeNull();
  home.sim.skip(MINUTE);
  expect(home.pet.death.cause).toBe('fullness');
});

test.each([
  ['its next need', {}, 'Gets hungry in 10 h 59 min without care'],
  ['old age, if that comes first', { maxAge: 2, ...decayOnly() }, 'Its life ends in 22 h 59 min'],
])('the forecast for a happy pet is of %s', (_, config, forecast) => {
  const home = hatched(config);
  returnAfter(home, HOUR + SECOND);
  expect(home.texts()).toEqual(expect.arrayContaining(['Happy and well', forecast]));
});

test('nothing is forecast that care under way will change', () => {
  const home = hatched({ hatchWith: 20 });
  home.send('rest');
  home.sim.skip(MINUTE);
  expect(home.texts().join()).not.toContain('Dies');
});

test('all the news of an absence is shown, however much', () => {
  const home = hatched();
  for (const care of ['play', 'wash', 'rest']) home.send(care);
  home.send('feed', { food: 'fish' });
  returnAfter(home, 5 * DAY);
  expect(home.texts().filter((text) => text.endsWith(' ago'))).toHaveLength(7);
});

test.each([
  [MINUTE, 'Welcome back, after 1 min'],
  [0, 'Welcome back'],
])('an unread account keeps its news through an absence of %i ticks, and says "%s"', (ticks, heading) => {
  const home = hatched();
  returnAfter(home, 13 * HOUR);
  returnAfter(home, ticks);
  expect(home.texts()).toEqual(expect.arrayContaining(['Got hungry and sad', heading]));
});

test.each([true, false])('a short absence skips the account unless there is news (loaded: %s)', (loaded) => {
  const home = hatched();
  home.press('Wash');
  for (const ticks of [0, 5 * MINUTE]) {
    returnAfter(home, ticks, loaded);
    expect(screenOf(home)).toBe('home');
  }
  home.press('Rest');
  returnAfter(home, 25 * MINUTE, loaded);
  expect(screenOf(home)).toBe('start');
});

test('news of the last tick of an absence is told once, when commands run between ticks', async () => {
  let now = 0;
  const options = { storage: new Map(), key: 'ada', realTime: true, now: () => now, onNotice() {} };
  const keeper = await keepSim(pet, { ...options, config: { species: 'fox' } });
  const accountAfter = (minutes) => {
    now += minutes * 60_000;
    keeper.send(welcomeBack(keeper.sim, { ticks: keeper.catchUp(), loaded: true }));
    const account = JSON.stringify(keeper.sim.scene());
    keeper.send([{ type: 'start' }]);
    return account;
  };
  expect(accountAfter(2)).toMatch(/after 2 min".*"Hatched"/);
  const next = accountAfter(60);
  expect(next).toContain('after 1 h"');
  expect(next).not.toContain('Hatched');
});

test('a death while away is shown before a new pet is chosen, however long ago it was', () => {
  const home = hatched();
  returnAfter(home, 30 * DAY);
  home.press('Continue');
  expect(home.texts()).toContain('Died of hunger, aged 1');
  home.press('Choose a new egg');
  expect(screenOf(home)).toBe('choose');
});
