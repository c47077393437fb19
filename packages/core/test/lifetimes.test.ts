import { createSim, defineGame, loadSim } from '@tickwork/core';
import fc from 'fast-check';

const game = defineGame({
  id: 'lifetimes',
  width: 1,
  height: 1,
  state: { pulses: 0 },
  groups: { sparks: { lifetime: 3 } },
  commands: { spark: {} },
  timers: { pulse: 'sparks' },
  onCommand: { spark: (w) => void w.timers.every(1, 'pulse', w.sparks.spawn()) },
  onTimer: { pulse: (w) => void w.state.pulses++ },
});

test('a sprite lives for its lifetime, and takes its timers with it', () => {
  const sim = createSim(game);
  const seen = [0, 1, 2, 3].map((tick) => {
    sim.step(tick === 0 ? { commands: [{ type: 'spark' }] } : {});
    return sim.world.sparks.first()?.ticksLeft;
  });
  expect(seen).toEqual([3, 2, 1, undefined]);
  expect(sim.world.state.pulses).toBe(2);
});

test('a lifetime stands still in a pause', () => {
  const sim = createSim(game);
  sim.arrange((w) => [w.sparks.spawn(), (w.paused = true)]);
  sim.step();
  sim.skip(9);
  expect(sim.world.sparks.first()?.ticksLeft).toBe(3);
});

test('a skip, with a save in the middle, ages sprites as steps do', () => {
  const lifetime = fc.oneof(
    fc.double({ min: -2, max: 40, noNaN: true }),
    fc.nat(40),
    fc.constantFrom(1e17, Infinity),
  );
  fc.assert(
    fc.property(fc.array(lifetime), fc.nat(20), fc.nat(20), (lifetimes, before, after) => {
      const [stepped, skipped] = [createSim(game), createSim(game)];
      for (const sim of [stepped, skipped])
        sim.arrange((w) => lifetimes.forEach((ticksLeft) => w.sparks.spawn({ ticksLeft })));
      for (let tick = 0; tick < before + after; tick++) stepped.step();
      skipped.skip(before);
      const loaded = loadSim(game, skipped.save());
      loaded.skip(after);
      expect(loaded.inspect()).toEqual(stepped.inspect());
    }),
    { seed: 3 },
  );
});

test('a skip executes only the ticks in which a sprite expires', () => {
  const sim = createSim(game);
  sim.arrange((w) => [1e6, 1e9, Infinity].map((ticksLeft) => w.sparks.spawn({ ticksLeft })));
  sim.skip(1e12);
  expect([sim.world.sparks.count, sim.work.steps]).toEqual([1, 2]);
});

test.each([0, -1, NaN, '3'])('a lifetime of %p is an error', (lifetime) => {
  const groups = { sparks: { lifetime: lifetime as number } };
  expect(() => createSim(defineGame({ id: 'x', width: 1, height: 1, groups }))).toThrow(
    'groups.sparks.lifetime',
  );
});
