import {
  block,
  button,
  createSim,
  defineGame,
  dictionaryOf,
  listOf,
  loadSim,
  nullable,
  oneOf,
} from '@tickwork/core';

const first = {
  id: 'farm',
  width: 10,
  height: 10,
  config: { price: 1, shop: { tax: 2, fee: 3 }, plots: listOf({ size: 1, soil: 1 }, [{ size: 4 }]) },
  state: {
    coins: 100,
    season: oneOf('spring', 'winter'),
    barn: { hay: 5 },
    herd: listOf({ age: 1 }, [{ age: 7 }]),
    sheds: dictionaryOf({ full: true }, { north: {} }),
    dog: nullable({ name: '' }),
  },
  art: { cow: block('white'), bull: block('black') },
  groups: { cows: { look: 'cow', fields: { milk: 0 } }, crows: {} },
  input: { whistle: button('Space') },
  start(w) {
    w.cows.spawn({ milk: 3 });
    w.cows.spawn({ look: 'bull' });
    w.state.dog = { name: 'Rex' };
  },
};
const played = createSim(defineGame(first), { config: { price: 9 } });
played.step({ whistle: true });
const open = (changes) => loadSim(defineGame({ ...first, ...changes }), played.save());

test('a save opens unchanged when only the version is raised', () => {
  expect(open({ version: 5 }).hash()).toBe(played.hash());
});

describe.each([1, 2])('with no migrate, in version %d', (version) => {
  test('what state has gained, at any depth, takes its default', () => {
    const state = {
      ...first.state,
      gems: listOf({ cut: 2 }, [{}]),
      barn: { hay: 0, loft: { owls: 2 } },
      herd: listOf({ age: 1, mood: oneOf('calm', 'wild') }),
      sheds: dictionaryOf({ full: false, roof: 'tin' }),
      dog: nullable({ name: '', tricks: 1 }),
    };
    expect(open({ version, state }).inspect().state).toEqual({
      coins: 100,
      season: 'spring',
      gems: [{ cut: 2 }],
      barn: { hay: 5, loft: { owls: 2 } },
      herd: [{ age: 7, mood: 'calm' }],
      sheds: { north: { full: true, roof: 'tin' } },
      dog: { name: 'Rex', tricks: 1 },
    });
  });

  test('a new field of a sprite takes its default', () => {
    const fields = { milk: 0, age: 4, fed: true, mood: oneOf('calm', 'wild') };
    const { cows } = open({ version, groups: { cows: { fields } } }).inspect().groups;
    expect(cows).toMatchObject([3, 0].map((milk) => ({ milk, age: 4, fed: true, mood: 'calm' })));
  });

  test("a look that is gone becomes its group's own", () => {
    const art = { heifer: block('white'), bull: block('black') };
    const { cows } = open({
      version,
      art,
      groups: { cows: { ...first.groups.cows, look: 'heifer' } },
    }).inspect().groups;
    expect(cows.map(({ look }) => look)).toEqual(['heifer', 'bull']);
  });

  test('a setting that is gone, at any depth, is dropped, and so is a control', () => {
    const config = { price: 2, shop: { tax: 0 }, plots: listOf({ size: 1 }) };
    expect(open({ version, config, input: {} }).config).toEqual({
      price: 9,
      shop: { tax: 2 },
      plots: [{ size: 4 }],
    });
  });

  test.each([
    ['state.barn.hay', { state: { ...first.state, barn: { straw: 5 } } }],
    ['state.coins', { state: { ...first.state, coins: 'none' } }],
    ['state.season', { state: { ...first.state, season: oneOf('summer', 'winter') } }],
    ['groups.cows.milk', { groups: { cows: { fields: { cream: 0 } } } }],
    ['groups.cows.milk', { groups: { cows: { fields: { milk: false } } } }],
    ['groups.cows', { groups: { cattle: first.groups.cows } }],
  ])('%s may have been renamed, so the save is refused, and not as damaged', (path, changes) => {
    expect(() => open({ version, ...changes })).toThrow(new RegExp(`^${path}\\b.*migrate function`));
  });
});
