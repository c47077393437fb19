import { findPath, moveBox, seek, wayToward } from '@tickwork/kit';
import { centre, mapOf } from './maps';
import { anyQuestion, nearestOf, seeds } from './naive-paths';

const isAt = (one, other) => one.x === other.x && one.y === other.y;

test.each([false, true])(
  'with nearest: %s, a path fits its body, ends where it should and is as cheap as any',
  (nearest) => {
    for (const seed of seeds(60)) {
      const { makeMap, anyPoint, options, places, steps, costsTo, placesOver } = anyQuestion(seed);
      const map = makeMap();
      for (const [from, to] of seeds(5).map(() => [anyPoint(), anyPoint()])) {
        const path = findPath(map, from, to, { ...options, nearest });
        const start = nearestOf(placesOver(from), from) ?? (nearest ? nearestOf(places, from) : undefined);
        const reachable = start ? [...costsTo([start]).keys()] : [];
        const end = nearestOf(
          nearest ? reachable : placesOver(to).filter((place) => reachable.includes(place)),
          to,
        );
        const cost = path
          ?.slice(1)
          .reduce(
            (sum, point, at) =>
              sum + steps.find((step) => isAt(step.from, path[at]) && isAt(step.to, point)).cost,
            0,
          );
        expect({ seed, ends: path && [path[0], path.at(-1)], cost }).toEqual({
          seed,
          ends: end ? [start, end].map(({ x, y }) => ({ x, y })) : null,
          cost: end && costsTo([end]).get(start),
        });
        expect(path).toEqual(findPath(makeMap(), from, to, { ...options, nearest }));
      }
    }
  },
);

test('a click on a wall leads to the near side of it, and a walker in a wall is led out toward its goal', () => {
  const map = mapOf(['.....', '..#..', '.....']);
  expect(findPath(map, centre(4, 1), centre(2, 1), { nearest: true })).toEqual([centre(4, 1), centre(3, 1)]);
  expect(findPath(map, centre(2, 1), centre(4, 1), { nearest: true })).toEqual([centre(3, 1), centre(4, 1)]);
  expect(wayToward(map, centre(3, 1), centre(2, 1), 4, { nearest: true })).toEqual(centre(3, 1));
  expect(wayToward(map, centre(2, 1), centre(4, 1), 4, { nearest: true })).toEqual(centre(3, 1));
});

test('the nearest cell is found for a goal far outside the map, and there is none for NaN or on solid rock', () => {
  const ask = (rows, to) => findPath(mapOf(rows), centre(0, 0), to, { nearest: true });
  expect(ask(['..', '..'], { x: 1e6, y: 14 }).at(-1)).toEqual(centre(1, 1));
  expect(ask(['..', '..'], { x: NaN, y: 0 })).toBeNull();
  expect(ask(['##'], centre(1, 0))).toBeNull();
});

test('there is no way for a body that is larger than the map, or to an endless distance', () => {
  const ask = (to, radius) => findPath(mapOf(['..', '..']), centre(0, 0), to, { radius });
  expect([ask(centre(1, 1), 11), ask(centre(1, 1), Infinity), ask({ x: 0, y: -Infinity }, 8)]).toEqual([
    null,
    null,
    null,
  ]);
});

test('a goal that is walled in is refused after a look at a small part of the map, and then with no search', () => {
  const rows = seeds(100).map((row) =>
    row < 98 ? '.'.repeat(100) : '.'.repeat(98) + (row === 98 ? '##' : '#.'),
  );
  const map = mapOf(rows);
  const cells = map.blocking;
  const read = new Set();
  const blocking = new Proxy(cells, { get: (_, key) => (read.add(key), cells[key]) });
  const watched = { ...map, blocking };
  expect(findPath(watched, centre(0, 0), centre(99, 99))).toBeNull();
  expect(read.size).toBeLessThan(1500);
  read.clear();
  expect(findPath(watched, centre(90, 3), centre(99, 99))).toBeNull();
  expect(read.size).toBe(2);
});

test('a body wider than a cell goes round to the gap that it fits', () => {
  const map = mapOf(['...#...', '.......', '...#...', '...#...', '.......', '.......']);
  const body = { x: 10, y: 15, vx: 0, vy: 0, width: 16, height: 16 };
  for (let tick = 0; tick < 200; tick++) {
    seek(body, wayToward(map, body, centre(5, 1), 8), { speed: 1, acceleration: 0.3 });
    moveBox(map, body);
  }
  expect(Math.hypot(body.x - 55, body.y - 15)).toBeLessThan(3);
});

test.each([
  [{ '.': 0.5 }, 'The cost of "." is 0.5, expected a whole number from 1 to 100'],
  [{ '.': 101 }, 'expected a whole number'],
  [{ '~': 2 }, 'Found the symbol "~"'],
])('the costs %j are refused', (costs, message) => {
  expect(() => findPath(mapOf(['.']), centre(0, 0), centre(0, 0), { costs })).toThrow(message);
});
