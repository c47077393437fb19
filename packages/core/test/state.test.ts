import {
  createSim,
  custom,
  defineGame,
  dictionaryOf,
  integer,
  listOf,
  loadSim,
  nullable,
} from '@tickwork/core';
import * as v from 'valibot';
import { inWorld } from './sandbox';

const spot = { x: 0, y: 0 };
const HOME = { x: 5, y: 5 };

const game = defineGame({
  id: 'state',
  width: 100,
  height: 100,
  pointer: true,
  config: { home: spot },
  state: {
    at: spot,
    chosen: nullable(spot),
    units: listOf(spot, [HOME]),
    tally: dictionaryOf(0),
    loose: custom(v.any(), null),
    lives: integer(1, { min: 0 }),
  },
  groups: { things: {} },
  events: { seen: spot },
  start: (w) => void [w.things.spawn(), w.things.spawn({ x: 7 })],
  update(w) {
    for (const place of [w.state.at, w.state.chosen, w.state.loose?.[0]]) if (place) place.x++;
  },
});

test.each([
  ['another part of state', (w) => (w.state.chosen = w.state.units[0])],
  ['another part, within free-form data', (w) => (w.state.loose = [w.state.at, w.state.units])],
  ['config', (w) => (w.state.at = w.config.home)],
  ['a constant', (w) => (w.state.at = HOME)],
  ['the pointer', (w) => (w.state.at = w.input.pointer)],
  ['a sprite whose row is about to move', (w) => [(w.state.at = w.things.get(2)), w.things.first().kill()]],
])('after %s is assigned into state, live play and a loaded save agree', (_, assign) => {
  const live = createSim(game);
  live.step({ pointer: { x: 9, y: 9 } });
  live.arrange(assign);
  const loaded = loadSim(game, live.save());
  for (const sim of [live, loaded]) sim.skip(3);
  expect(live.inspect()).toEqual(loaded.inspect());
  expect([live.world.state.units, live.config.home, HOME]).toEqual([[{ x: 5, y: 5 }], spot, { x: 5, y: 5 }]);
});

test('objects that stay in their place are not copied', () => {
  const sim = createSim(game);
  const { units, at } = sim.world.state;
  sim.skip(2);
  expect(sim.world.state.units).toBe(units);
  expect(at.x).toBe(2);
});

test('a queue keeps its objects when its first leaves, and one that is in it twice becomes two', () => {
  const sim = createSim(game);
  sim.arrange((w) => w.state.units.push({ x: 1, y: 0 }, { x: 2, y: 0 }));
  const [, second, third] = sim.world.state.units;
  sim.arrange((w) => [w.state.units.shift(), w.state.units.push(w.state.units[0])]);
  const { units } = sim.world.state;
  expect(units.map(({ x }) => x)).toEqual([1, 2, 1]);
  expect([units[0] === second, units[1] === third, units[2] === second]).toEqual([true, true, false]);
});

test('a sprite can be the payload of an event', () => {
  const sim = createSim(game);
  const listener = jest.fn();
  sim.on('seen', listener);
  sim.arrange((w) => w.emit('seen', w.things.get(2)!));
  expect(listener).toHaveBeenCalledWith({ x: 7, y: 0 });
});

test('any text is a key like another, and a value out of its range is still saved', () => {
  const sim = createSim(game);
  sim.arrange(({ state }) => {
    for (const name of ['constructor', '__proto__', '10', '9'])
      state.tally[name] = (state.tally[name] ?? 0) + 1;
    state.lives = -4.5;
  });
  const { tally, lives } = loadSim(game, sim.save()).world.state;
  expect([JSON.stringify(tally), lives]).toEqual(['{"9":1,"10":1,"__proto__":1,"constructor":1}', -4.5]);
});

test.each([
  ['of another type', (state) => (state.spot.x = 'left')],
  ['missing from the end', (state) => delete state.spot.y],
  ['missing from the start', (state) => delete state.spot.x],
  ['not declared', (state) => (state.spot.z = 1)],
  ['wrong in a new object', (state) => (state.spot = { x: 1, y: null })],
  ['wrong in a list', (state) => state.log.push(1)],
  ['wrong in a dictionary', (state) => (state.bag.key = 'one')],
  ['no option of its choice', (state) => (state.phase = 'over')],
])('a field that is %s fails its tick', (_, spoil) => {
  expect(() => inWorld((w) => spoil(w.state))).toThrow('State has left its declaration');
});

test('what is assigned to a record whose keys were deleted and put back is still copied', () => {
  const spot = { x: 1, y: 2 };
  const sim = inWorld(({ state }) => {
    Reflect.deleteProperty(state, 'count');
    Object.assign(state, { count: 1, spot });
  });
  expect(sim.world.state.spot).toEqual(spot);
  expect(sim.world.state.spot).not.toBe(spot);
});
