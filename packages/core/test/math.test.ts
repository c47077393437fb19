import * as core from '@tickwork/core';
import fc from 'fast-check';

const edges = [
  0,
  -0,
  1,
  -1,
  0.5,
  2,
  -2,
  3,
  -3,
  1e-310,
  5e-324,
  1e300,
  -1e300,
  Math.PI,
  Math.PI / 2,
  1e6 + 0.5,
  709.7,
  -745,
  1e22,
  Infinity,
  -Infinity,
  NaN,
];
const number = fc.oneof(
  fc.double(),
  fc.integer().map((n) => n / 2 ** 27),
  fc.integer().map((n) => n / 2 ** 31),
  fc.integer().map((n) => n / 1999),
);

function expectClose(name: string, args: number[]) {
  const [actual, expected] = [core[name](...args), Math[name](...args)];
  const exact = expected === 0 || !Number.isFinite(expected);
  const close = exact
    ? Object.is(actual, expected)
    : Math.abs(actual - expected) <= 1e-12 * Math.abs(expected) + 1e-322;
  if (!close) expect({ args, result: actual }).toEqual({ args, result: expected });
}

test.each(['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'exp', 'log', 'cbrt'])(
  '%s is within 1e-12 of the built-in one',
  (name) => {
    for (const x of edges) expectClose(name, [x]);
    fc.assert(
      fc.property(number, (x) => expectClose(name, [x])),
      { seed: 6, numRuns: 2000 },
    );
  },
);

test.each(['atan2', 'pow', 'hypot'])('%s is within 1e-12 of the built-in one', (name) => {
  for (const x of edges) for (const y of edges) expectClose(name, [x, y]);
  fc.assert(
    fc.property(number, number, (x, y) => expectClose(name, [x, y])),
    { seed: 7, numRuns: 2000 },
  );
});

test('whole powers of whole numbers are exact', () => {
  expect([core.pow(3, 20), core.pow(-2, 5), core.pow(2, -3), core.cbrt(27)]).toEqual([
    3486784401, -32, 0.125, 3,
  ]);
});

test('wrapped values stay in their range', () => {
  expect([core.wrap(-1e-20, 10), core.wrap(25, 10), core.wrap(-3, 10), core.wrap(-20, 10)]).toEqual([
    0, 5, 7, 0,
  ]);
  expect(core.wrapAngle(core.PI)).toBe(-core.PI);
  expect(core.wrapAngle(-7)).toBeCloseTo(core.TAU - 7, 12);
});

test('the generator follows its seed and covers its range', () => {
  const draws = (seed: string) => {
    const random = core.createRandom(seed);
    return Array.from({ length: 200 }, () => random.int(-2, 3));
  };
  expect(draws('a')).toEqual(draws('a'));
  expect(draws('a')).not.toEqual(draws('b'));
  expect([...new Set(draws('a'))].sort((a, b) => a - b)).toEqual([-2, -1, 0, 1, 2, 3]);
});

test('pointFrom undoes angleTo and distance', () => {
  const [from, to] = [
    { x: 3, y: -2 },
    { x: -9, y: 3 },
  ];
  const { x, y } = core.pointFrom(from, core.angleTo(from, to), core.distance(from, to));
  expect([x, y]).toEqual([expect.closeTo(to.x, 9), expect.closeTo(to.y, 9)]);
});
