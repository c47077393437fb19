import { createSim, defineGame, gridOf, oneOf } from '@tickwork/core';
import { findPath, flowField, gridMap, moveBox, moveCircle, seek, setTile } from '@tickwork/kit';
import { centre, mapOf } from './maps';
import { anyQuestion, nearestOf, seeds } from './naive-paths';

test('a field gives the cheapest cost from every place, and a way from those that have one', () => {
  for (const seed of seeds(80)) {
    const { makeMap, anyPoint, options, places, costsTo, placesOver } = anyQuestion(seed);
    const goal = anyPoint();
    const field = flowField(makeMap(), goal, options);
    const costs = costsTo(placesOver(goal));
    expect(places.map((place) => [seed, field.costFrom(place), field.wayFrom(place) !== null])).toEqual(
      places.map((place) => [seed, (costs.get(place) ?? Infinity) / 5, costs.has(place)]),
    );
  }
});

test('no answer depends on what was asked before', () => {
  for (const seed of seeds(60)) {
    const { random, makeMap, anyPoint, options } = anyQuestion(seed);
    const used = makeMap();
    const goals = seeds(3).map(anyPoint);
    const asked = seeds(30).map(() => [
      random.pick(goals),
      anyPoint(),
      { ...options, nearest: random.chance(0.6) },
    ]);
    const ask = (map, [goal, from, how]) => flowField(map, goal, how).wayFrom(from);
    expect(asked.map((question) => ask(used, question))).toEqual(
      asked.map((question) => ask(makeMap(), question)),
    );
  }
});

test.each([
  ['box', moveBox],
  ['circle', moveCircle],
])('a %s that follows the field arrives from anywhere, without dawdling', (_, move) => {
  for (const seed of seeds(60)) {
    const { random, makeMap, options, places } = anyQuestion(seed);
    const [map, goal, size] = [makeMap(), random.pick(places), 2 * options.radius];
    const field = flowField(map, goal, options);
    for (const start of seeds(4).map(() => random.pick(places))) {
      if (field.wayFrom(start) === null) continue;
      const body = { x: start.x, y: start.y, vx: 0, vy: 0, width: size, height: size };
      let ticksLeft = 15 * field.costFrom(start) + 10 + size;
      // A wide body has arrived once it is over the goal.
      const reach = size < 10 ? 2 : size / 2 + 2;
      while (Math.max(Math.abs(body.x - goal.x), Math.abs(body.y - goal.y)) > reach && --ticksLeft > 0) {
        seek(body, field.wayFrom(body), { speed: 1, acceleration: 0.4 });
        move(map, body);
      }
      expect([seed, ticksLeft > 0]).toEqual([seed, true]);
    }
  }
});

test('each cell on the line to a way is nearer the goal than the last', () => {
  for (const seed of seeds(150)) {
    const { random, makeMap, anyPoint, options, places } = anyQuestion(seed);
    const field = flowField(makeMap(), random.pick(places), { ...options, radius: 0 });
    for (const from of seeds(20).map(anyPoint)) {
      const way = field.wayFrom(from);
      if (way === null) continue;
      const along = (share) => ({
        x: from.x + (way.x - from.x) * share,
        y: from.y + (way.y - from.y) * share,
      });
      const costs = seeds(40).map((step) => field.costFrom(along(step / 40)));
      expect([seed, Math.max(...costs)]).toEqual([seed, costs[0]]);
    }
  }
});

test('with nearest, those who are cut off go as close as they can', () => {
  for (const seed of seeds(40)) {
    const { random, makeMap, anyPoint, options, places, costsTo, placesOver } = anyQuestion(seed);
    const goal = anyPoint();
    const middle = centre(Math.floor(goal.x / 10), Math.floor(goal.y / 10));
    const away = ({ x, y }) => Math.hypot(x - middle.x, y - middle.y);
    const field = flowField(makeMap(), goal, { ...options, nearest: true });
    for (const start of seeds(4).map(() => random.pick(places))) {
      const reachable = [...costsTo([start]).keys()];
      if (placesOver(goal).some((place) => reachable.includes(place))) continue;
      const end = seeds(100).reduce((at) => field.wayFrom(at), start);
      expect([seed, away(end)]).toEqual([seed, away(nearestOf(reachable, middle))]);
    }
  }
});

test('over open ground the way is straight to the goal, at any angle', () => {
  const map = mapOf(Array(12).fill('.'.repeat(30)));
  expect(flowField(map, { x: 283, y: 91 }).wayFrom({ x: 17, y: 22 })).toEqual({ x: 283, y: 91 });
});

test('a walker in a wall has no way, unless it asks for the nearest', () => {
  const ask = (nearest) => flowField(mapOf(['.#..']), centre(3, 0), { nearest }).wayFrom(centre(1, 0));
  expect([ask(false), ask(true)]).toEqual([null, centre(2, 0)]);
});

test('a field and a path see a grid change at once, and a restore too', () => {
  const state = { room: gridOf(oneOf('.', '#'), ['...', '.#.', '.#.']) };
  const sim = createSim(defineGame({ id: 'door', width: 30, height: 30, state }));
  const map = gridMap(sim.world.state.room, { cellSize: 10, solid: ['#'] });
  const field = flowField(map, centre(2, 2));
  const lengths = () => [field.costFrom(centre(0, 2)), findPath(map, centre(0, 2), centre(2, 2))?.length];
  const before = sim.snapshot();
  expect(lengths()).toEqual([6, 7]);
  sim.arrange(() => setTile(map, centre(1, 0), '#'));
  expect(lengths()).toEqual([Infinity, undefined]);
  sim.arrange(() => setTile(map, centre(1, 2), '.'));
  expect(lengths()).toEqual([2, 3]);
  sim.restore(before);
  expect(lengths()).toEqual([6, 7]);
});
