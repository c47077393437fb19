import {
  createSim,
  custom,
  defineGame,
  dictionaryOf,
  hashValue,
  listOf,
  loadSim,
  nullable,
  oneOf,
} from '@tickwork/core';
import fc from 'fast-check';
import * as v from 'valibot';

let rule: (w) => unknown;

const game = defineGame({
  id: 'slips',
  width: 10,
  height: 10,
  state: {
    count: 0,
    open: false,
    name: '',
    phase: oneOf('menu', 'play'),
    spot: { x: 0, y: 0 },
    current: nullable({ x: 0 }),
    target: nullable(0),
    queue: listOf({ x: 0 }),
    scores: listOf(0),
    tally: dictionaryOf(0),
    loose: custom(v.any(), null),
    note: custom(v.optional(v.string()), 'first'),
  },
  groups: { things: { fields: { hp: 0, flag: false, mood: oneOf('calm', 'wild') } } },
  timers: { ring: null },
  onTimer: { ring() {} },
  start: (w) => void [w.things.spawn(), w.things.spawn()],
  update: (w) => void rule(w),
});

function after(slip: (w) => unknown) {
  const sim = createSim(game);
  rule = slip;
  sim.step();
  return sim;
}

/** Each way to slip, by the words with which a refusal must name it. */
const slips: [RegExp, (w, value) => unknown][] = [
  ...Object.keys(game.state).map((key) => [new RegExp(`state.${key}`), (w, value) => (w.state[key] = value)]),
  ...['x', 'width', 'look', 'hp', 'flag', 'mood'].flatMap((key) => [
    [new RegExp(`\\b${key}\\b`), (w, value) => (w.things.first()[key] = value)],
    [new RegExp(`\\b${key}\\b`), (w, value) => w.things.spawn({ [key]: value })],
  ]),
  [/state.spot.x/, (w, value) => (w.state.spot.x = value)],
  [/state.spot.z/, (w, value) => (w.state.spot.z = value)],
  [/state.spot.y/, (w) => delete w.state.spot.y],
  [/state.queue\[0]/, (w, value) => w.state.queue.push(value)],
  [/state.scores\[\d]/, (w, value) => (w.state.scores[1] = value)],
  [/state.tally.key/, (w, value) => (w.state.tally.key = value)],
  [/paused/, (w, value) => (w.paused = value)],
  [/timer/, (w, value) => w.timers.after(value, 'ring')],
  [/timer/, (w, value) => w.timers.every(value, 'ring', undefined, 1)],
  [/timer/, (w, value) => w.timers.after(5, 'ring', { value })],
];

const values = [
  ...[
    undefined,
    null,
    true,
    0,
    -0,
    4,
    -1,
    0.5,
    NaN,
    Infinity,
    Number.MAX_SAFE_INTEGER,
    '',
    'wild',
    '\0\uD800',
  ],
  ...[[], [undefined], {}, { x: 1 }, { x: 1, y: 2, z: 3 }, { $number: '-0' }, new Map(), () => 0],
];

test('after any slips, a save is read back exactly, or the field is named before one is written', () => {
  const slip = fc.tuple(fc.constantFrom(...slips), fc.constantFrom(...values));
  fc.assert(
    fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (made) => {
      let sim, save;
      try {
        sim = after((w) => made.forEach(([[, make], value]) => make(w, value)));
        rule = () => {};
        sim.step();
        save = sim.save();
      } catch (error) {
        // One slip may take away the object that the next is made in.
        if (made.length === 1) expect(error.message).toMatch(made[0][0][0]);
        return;
      }
      expect(loadSim(game, save).hash()).toBe(sim.hash());
    }),
    { seed: 4, numRuns: 3000 },
  );
});

test('undefined is null in a nullable, and no entry in a dictionary', () => {
  const sim = after(({ state }) => {
    state.current = state.queue[0];
    state.target = state.scores[0];
    state.tally.best = state.scores[0];
  });
  const { current, target, tally } = loadSim(game, sim.save()).world.state;
  expect([current, target, Object.keys(tally), sim.world.state.current]).toEqual([null, null, [], null]);
});

test.each([
  ['state.count: found nothing', ({ state }) => (state.count = state.scores[0])],
  ['state.phase: found "over"', ({ state }) => (state.phase = 'over')],
  ['state.queue[0]: found nothing', ({ state }) => state.queue.push(state.queue[0])],
  ['state.spot.z: unknown key', ({ state }) => Object.assign(state.spot, { z: 1 })],
])('what cannot be saved stops the tick in which it is made: %s', (message, slip) => {
  expect(() => after(slip)).toThrow(message);
});

test('a pause is true or false, whatever was assigned, in a save from 0.1.0 too', () => {
  expect(after((w) => (w.paused = 'menu')).world.paused).toBe(true);
  const content = { ...JSON.parse(createSim(game).save()), paused: null, checksum: undefined };
  expect(loadSim(game, JSON.stringify({ ...content, checksum: hashValue(content) })).world.paused).toBe(
    false,
  );
});
