import { createRandom } from '@tickwork/core';

function shares(draw: () => string): Record<string, number> {
  const counts: Record<string, number> = {};
  for (let drawn = 0; drawn < 12_000; drawn++) {
    const result = draw();
    counts[result] = (counts[result] ?? 0) + 1 / 12_000;
  }
  return counts;
}

const about = (share: number) => expect.closeTo(share, 1.5);

test('shuffle makes every order equally likely, and leaves its list alone', () => {
  const random = createRandom('cards');
  const cards = Object.freeze(['a', 'b', 'c']);
  expect(Object.values(shares(() => random.shuffle(cards).join('')))).toEqual(Array(6).fill(about(1 / 6)));
  expect(random.shuffle([])).toEqual([]);
});

test('pickWeighted follows the weights, and never picks a weight of 0', () => {
  const random = createRandom('loot');
  const weights = { first: 0, coin: 3, middle: 0, gem: 1, last: 0 };
  const picked = shares(() => random.pickWeighted(Object.keys(weights), (name) => weights[name]));
  expect(picked).toEqual({ coin: about(0.75), gem: about(0.25) });
});

test.each([[[]], [[0, 0]], [[1, -1]], [[NaN]], [[Infinity]]])(
  'pickWeighted refuses the weights %p',
  (weights) => {
    expect(() => createRandom('').pickWeighted(weights, (weight) => weight)).toThrow(/weight/);
  },
);
