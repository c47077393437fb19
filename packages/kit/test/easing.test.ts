import { hashValue } from '@tickwork/core';
import { ease, tween } from '../src';

const samples = Array.from({ length: 1001 }, (_, step) => step / 1000);

test.each(Object.entries(ease))('%s runs from exactly 0 to exactly 1 with no jump', (_, curve) => {
  expect([-1, 0, 1, 2].map(curve)).toEqual([0, 0, 1, 1]);
  for (const t of samples) expect(Math.abs(curve(t + 0.001) - curve(t))).toBeLessThan(0.02);
});

test('the curves have their textbook values', () => {
  const expected = {
    linear: 0.25,
    inQuad: 0.0625,
    outQuad: 0.4375,
    inOutQuad: 0.125,
    inCubic: 0.015625,
    outCubic: 0.578125,
    inOutCubic: 0.0625,
    inOutSine: 0.146447,
    inBack: -0.064137,
    outBack: 0.81741,
    outElastic: 0.911612,
    outBounce: 0.472656,
  };
  for (const [name, curve] of Object.entries(ease))
    expect(curve(0.25)).toBeCloseTo(expected[name as keyof typeof ease], 5);
});

test('the curves keep every bit, since rules may put them in state', () => {
  expect(hashValue(Object.values(ease).map((curve) => samples.map(curve)))).toMatchInlineSnapshot(
    `"0cbd0db160ba3a36"`,
  );
});

test('a tween waits at its start, moves by its curve, and ends exactly at its end', () => {
  const move = { from: 0.7, to: 0.1, startedAt: 10, ticks: 4 };
  expect([0, 10, 14, 99].map((time) => tween(time, move, ease.outBack))).toEqual([0.7, 0.7, 0.1, 0.1]);
  expect(tween(12, move)).toBeCloseTo(0.4);
  expect(tween(12, move, ease.inQuad)).toBeCloseTo(0.55);
  expect(tween(10, { ...move, ticks: 0 })).toBe(0.1);
});
