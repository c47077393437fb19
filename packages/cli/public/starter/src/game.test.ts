import { matchers, script } from 'tickwork/testing';
import { catcher } from './game';

expect.extend(matchers);

test('a star that meets the basket scores', () => {
  const run = script(catcher).press('Play');
  run.arrange((w) => w.stars.spawn({ x: 240, y: 330 }));
  expect(run.wait(1).sim.score).toBe(1);
});

// After a change of rules this fails with the first tick and field that differ. `npm test -- -u` accepts it.
test('the bot plays as it always has', () => {
  expect(script(catcher, { seed: 'golden' }).autoplay(600)).toMatchGolden('bot');
});
