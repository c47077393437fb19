import { shooter } from 'tickwork/shooter';
import { matchers, script } from 'tickwork/testing';
import { expect, test } from 'vitest';

expect.extend(matchers);

test('a run matches its goldens', () => {
  const run = script(shooter, { seed: process.env.SEED }).autoplay(60);
  expect(run).toMatchGolden('vitest');
  expect(run.sim.scene()).toMatchGoldenScene('vitest');
  expect(run).toStayInSync();
});
