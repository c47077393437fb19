import { cellAt, distanceField, findPath, hasClearance, wayToward } from '@tickwork/kit';
import fc from 'fast-check';
import { anyMap, anyPoint, centre, mapOf, SEEDED } from './maps';

const middle = centre(4, 4);

/** The cheapest cost of every cell from the middle one, by relaxing until nothing changes. */
function cheapestCosts({ blocking }) {
  const open = (x, y) => x >= 0 && x < 9 && blocking[y * 9 + x] === 0;
  const costs = Array.from(blocking, (_, cell) => (cell === 40 ? 0 : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    costs.forEach((cost, cell) => {
      const [x, y] = [cell % 9, Math.floor(cell / 9)];
      for (const dx of [-1, 0, 1]) {
        for (const dy of [-1, 0, 1]) {
          const next = cost + (dx && dy ? 7 : 5);
          if (!(
            open(x + dx, y + dy) &&
            open(x + dx, y) &&
            open(x, y + dy) &&
            next < costs[cell + dy * 9 + dx]
          ))
            continue;
          costs[cell + dy * 9 + dx] = next;
          changed = true;
        }
      }
    });
  }
  return costs;
}

test('a path is as cheap as any, cuts no corner, and is null only where there is no way', () => {
  fc.assert(
    fc.property(anyMap, anyPoint, (map, to) => {
      const path = findPath(map, middle, to);
      const legs = path?.slice(1).map((point, index) => [path[index], point]);
      const cost = legs?.reduce((sum, [a, b]) => sum + (a.x !== b.x && a.y !== b.y ? 7 : 5), 0) ?? Infinity;
      expect(cost).toBe(cheapestCosts(map)[cellAt(map, to)]);
      expect(legs?.filter(([a, b]) => !hasClearance(map, a, b, 4)) ?? []).toEqual([]);
    }),
    SEEDED,
  );
});

test('without diagonals a path is as long as the distance field says', () => {
  fc.assert(
    fc.property(anyMap, anyPoint, (map, to) => {
      const path = findPath(map, middle, to, { diagonal: false }) ?? [];
      expect(path.length - 1).toBe(distanceField(map, middle)[cellAt(map, to)]);
    }),
    SEEDED,
  );
});

test('a tie is always settled the same way, whatever was searched before', () => {
  const ask = () => findPath(mapOf(['...', '.#.', '...']), centre(0, 0), centre(2, 2));
  const expected = [centre(0, 0), centre(1, 0), centre(2, 0), centre(2, 1), centre(2, 2)];
  expect(ask()).toEqual(expected);
  findPath(mapOf(['...#.', '...#.', '...#.']), centre(0, 0), centre(4, 0));
  expect(ask()).toEqual(expected);
});

test('there is no path from or to a solid cell or the outside', () => {
  const map = mapOf(['.#']);
  expect(findPath(map, centre(0, 0), centre(1, 0))).toBeNull();
  expect(findPath(map, centre(-1, 0), centre(0, 0))).toBeNull();
  expect(findPath(map, centre(0, 0), centre(0, 0))).toEqual([centre(0, 0)]);
});

test('a path winds through a map of a million cells', () => {
  const wall = '#'.repeat(999);
  const map = mapOf(
    Array.from({ length: 1000 }, (_, row) =>
      row % 2 === 0 ? '.'.repeat(1000) : row % 4 === 1 ? `${wall}.` : `.${wall}`,
    ),
  );
  expect(findPath(map, centre(0, 0), centre(0, 998)).length).toBe(500 * 1000 + 499);
});

test('the way to head is the goal in the open, and the furthest clear cell round a wall', () => {
  const map = mapOf(['.....', '####.', '.....']);
  expect(wayToward(map, centre(0, 0), { x: 33, y: 5 }, 4)).toEqual({ x: 33, y: 5 });
  expect(wayToward(map, centre(0, 0), centre(0, 2), 4)).toEqual(centre(4, 0));
  expect(wayToward(mapOf(['.#.']), centre(0, 0), centre(2, 0), 4)).toBeNull();
});
