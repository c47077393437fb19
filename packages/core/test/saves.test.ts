import { autoplay, createSim, defineGame, loadSim, oneOf, unexpected } from '@tickwork/core';
import fc from 'fast-check';
import { damaged, edited, unlessRefused } from './edits';
import { busy, empty, inWorld, sandbox } from './sandbox';

function midGame() {
  const sim = createSim(busy, { seed: 'save', config: { speed: 3 } });
  autoplay(sim, 150);
  return sim;
}

const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, field]) => [key, reversed(field)]),
        )
      : value;

test.each([
  ['as written', (text) => text],
  ['with its keys in another order', (text) => JSON.stringify(reversed(JSON.parse(text)))],
  [
    'with a byte order mark, indentation and CRLF',
    (text) => `\uFEFF\r\n${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', ' \r\n')}\r\n`,
  ],
])('a save %s has the same config, state and future', (_, rewrite) => {
  const sim = midGame();
  const loaded = loadSim(busy, rewrite(sim.save()));
  expect([loaded.config, loaded.seed, loaded.inspect()]).toEqual([sim.config, sim.seed, sim.inspect()]);
  for (const each of [sim, loaded]) autoplay(each, 300);
  expect(loaded.hash()).toBe(sim.hash());
});

test('a save keeps -0, the infinities and awkward keys, even through other JSON tools', () => {
  const sim = inWorld((w) => {
    w.state.bag = { $number: -0, $$: Infinity, constructor: 1, ['__proto__']: 2, 'Ёж 🦔 \uFFFD': -Infinity };
    w.ships.spawn({ x: -0, hp: Infinity });
    w.ships.spawn({ x: 0, hp: Infinity });
  });
  const loaded = loadSim(
    empty,
    edited(sim.save(), () => {}),
  );
  expect(loaded.inspect()).toEqual(sim.inspect());
  expect(loaded.hash()).toBe(sim.hash());
});

test('a config given on loading overrides the saved one from that tick on', () => {
  const sim = midGame();
  const loaded = loadSim(busy, sim.save(), { config: { nested: { lives: 1 } } });
  expect(loaded.config).toMatchObject({ speed: 3, nested: { lives: 1 } });
  expect(loaded.hash()).toBe(sim.hash());
});

test('a game can refuse a config that its saved state does not fit', () => {
  const game = sandbox({
    start: (w) => void (w.state.count = 2),
    checkLoaded({ state, config: { nested } }) {
      if (state.count > nested.names.length)
        throw unexpected(nested.names, 'a name for each', { path: 'config.nested.names' });
    },
  });
  const save = createSim(game).save();
  expect(loadSim(game, save).score).toBe(2);
  expect(() => loadSim(game, save, { config: { nested: { names: ['a'] } } })).toThrow('found a list of 1');
});

test.each([
  [(save) => (save.format = 'tickwork-replay'), 'format: found "tickwork-replay", expected "tickwork-save"'],
  [(save) => (save.formatVersion = 2), 'a newer Tickwork wrote this save'],
  [(save) => (save.game = 'other'), 'this file is of another game'],
  [(save) => (save.gameVersion = 2), 'a newer version of the game wrote this'],
  [(save) => (save.state.count = 'many'), 'state.count: found "many", expected a number'],
  [
    (save) => (save.groups.ships.mood = 'sad'),
    'groups.ships.mood: found "sad", expected one of "calm", "angry"',
  ],
  [(save) => save.groups.ships.id.unshift(0), 'groups.ships.id[0]: found 0'],
  [(save) => (save.groups.boats = { id: [] }), 'groups.boats: unknown key'],
  [(save) => (save.timers.due = 3), 'timers.due[0]: found 3, expected a whole number above the time, 150'],
  [(save) => save.state.count++, 'the save is damaged, or was edited'],
])('a wrong save is refused with its path: %#', (edit, message) => {
  expect(() => loadSim(busy, edited(midGame().save(), edit))).toThrow(message);
});

test('any damage to a save gives a typed error or the very same state', () => {
  const sim = midGame();
  fc.assert(
    fc.property(damaged(sim.save()), (text) => {
      expect([undefined, sim.hash()]).toContain(unlessRefused(() => loadSim(busy, text).hash()));
    }),
    { seed: 9, numRuns: 500 },
  );
});

describe('a save from an older version of a game', () => {
  const screen = { id: 'evolving', width: 1, height: 1 };
  const old = defineGame({
    ...screen,
    config: { pace: 1 },
    state: { coins: 7 },
    groups: { cats: { fields: { way: oneOf('up', 'down') } } },
    start: (w) => void w.cats.spawn({ way: 'down' }),
  });
  const save = createSim(old, { config: { pace: 5 } }).save();
  const next = {
    ...screen,
    version: 2,
    config: { speed: 1 },
    state: { cents: 0 },
    groups: { dogs: {}, cats: { fields: { way: oneOf('down', 'left', 'up'), age: 0 } } },
  };

  test('opens through its migration', () => {
    const game = defineGame({
      ...next,
      migrate(stored) {
        stored.config = { speed: stored.config.pace };
        stored.state &&= { cents: Number(stored.state.coins) * 100 };
        if (stored.groups) stored.groups.cats.age = 1;
      },
    });
    const sim = loadSim(game, save);
    expect([sim.config, sim.inspect()]).toMatchObject([
      { speed: 5 },
      { state: { cents: 700 }, groups: { cats: [{ way: 'down', age: 1 }], dogs: [] } },
    ]);
  });

  test('is refused, with the reason, where there is no migration', () => {
    expect(() => loadSim(defineGame(next), save)).toThrow(
      /^state.coins: unknown key.*a version above 1, and a migrate function/,
    );
  });
});
