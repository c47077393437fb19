import { nameField } from '../src';
import { hatched, household, MINUTE } from './household';

const labels = (home) => home.buttons().map(({ label }) => label);

test('a new player goes from the start menu, through a species and a name, to an egg', () => {
  const home = household();
  home.press('Start');
  expect(labels(home)).toEqual(['Bunny', 'Fox', 'Axolotl', 'Sprout']);
  expect(nameField(home.sim.world)).toBeNull();
  home.press('Fox');
  home.press('Back');
  home.press('Axolotl');
  expect(nameField(home.sim.world)).toMatchObject({ value: '', placeholder: 'Puddle' });
  home.send('typeName', { name: 'うぱ' });
  home.press('Adopt');
  expect(home.pet).toMatchObject({ species: 'axolotl', name: 'うぱ', stage: 'egg' });
});

test('every menu works by keyboard', () => {
  const home = household();
  const tap = (...keys) =>
    keys.forEach((key) => [{ [key]: true }, {}].forEach((input) => home.sim.step(input)));
  tap('confirm', 'previous', 'confirm', 'confirm');
  expect(home.pet).toMatchObject({ species: 'sprout', name: 'Pip' });
  tap('confirm');
  expect(home.sim.scene().screen).toBe('home');
  home.sim.skip(2 * MINUTE);
  tap('confirm', 'next', 'confirm');
  expect(home.events('tasted')).toMatchObject([{ food: 'carrot' }]);
});

describe('a name', () => {
  const named = (name) => {
    const home = household();
    return { refusal: home.send('adopt', { species: 'fox', name }), home };
  };

  test.each(['Пушок', '小狐', 'مِشمِش', 'छोटू', '👩‍👩‍👧', 'نیم\u200cفاصله', '<b>&amp;</b>', '../x'])(
    '%s stays as typed',
    (name) => {
      const { home } = named(name);
      expect(home.pet.name).toBe(name);
      expect(home.texts()).toContain(name);
    },
  );

  test('loses line ends, terminal controls and direction overrides', () => {
    expect(named(' a\r\nb\u001b[2J\u202ec ').home.pet.name).toBe('a b [2J c');
  });

  test.each(['', ' \t', '\u200b', 'x'.repeat(41)])('%j is refused', (name) => {
    expect(named(name)).toMatchObject({ refusal: 'badName', home: { pet: null } });
  });
});

test('a button says what it gives this pet and how long it takes, and then how long is left', () => {
  const home = hatched({ species: 'bunny' });
  expect(home.texts().join('|')).toContain('Feed|+ fullness|8 s to 12 s|Play|+78 happiness|15 s');
  expect(home.texts().join('|')).toContain('Rest|+83 energy|20 min');
  home.press('Rest');
  home.sim.skip(MINUTE);
  expect(home.texts()).toContain('19:00 left');
});

test('a food shows what it gives as a favourite only once it has been tasted', () => {
  const home = hatched({ hatchWith: 40, notHungryAbove: 100 });
  home.press('Feed');
  expect(home.texts().join('|')).toContain('Apple|+66 fullness|8 s');
  home.press('Apple');
  home.sim.skip(MINUTE);
  home.press('Feed');
  expect(home.texts().join('|')).toContain('Apple|+99 fullness|8 s');
});
