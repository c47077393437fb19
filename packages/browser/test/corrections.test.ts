import { createSim, defineGame } from '@tickwork/core';
import { Corrections } from '../src/online/corrections';

const game = defineGame({
  id: 'dots',
  width: 100,
  height: 100,
  groups: { dots: {} },
  start: (w) => [10, 20, 30].forEach((x) => w.dots.spawn({ x })),
});

function corrected(change) {
  const sim = createSim(game);
  const corrections = new Corrections();
  corrections.before(sim.scene());
  sim.arrange((w) => change(...w.dots));
  corrections.after(sim.scene());
  return corrections;
}

test('a corrected sprite is drawn where it was, and then eased to its place', () => {
  const corrections = corrected((first, second) => (first.kill(), (second.x += 8)));
  expect([...corrections.offsets]).toEqual([[2, { x: -8, y: 0 }]]);
  corrections.fade(50);
  expect(corrections.offsets.get(2).x).toBe(-4);
  corrections.fade(500);
  expect(corrections.offsets.size).toBe(0);
});

test('a correction across much of the screen is shown at once', () =>
  expect(corrected((first) => (first.x = 90)).offsets.size).toBe(0));
