import { createSim, defineGame, loadSim } from '@tickwork/core';
import { Bodies, mayOverlap } from '../src/collision/bodies';
import { NearPairs } from '../src/physics/near-pairs';
import { depthOf, KINDS, modelOf, PAIRS, shapes, withShapes } from './shape-model';

const { hypot, max } = Math;
const placesOf = (group) => [...group].map(({ x, y }) => [x, y]);

function deepest(group) {
  const models = [...group].map(modelOf);
  return max(...models.flatMap((one, index) => models.slice(index + 1).map((other) => depthOf(one, other))));
}

test.each(PAIRS)('a lone %s and %s part at once, by the shortest way, each by its mass', (first, second) => {
  withShapes(first + second, (w, pose, random) => {
    for (let tried = 0; tried < 20; tried++) {
      w.all.clear();
      const masses = [random.range(1, 9), random.pick([1, 50, Infinity])];
      const sprites = [first, second].map((kind, side) =>
        w[kind].spawn({ ...pose(15), mass: masses[side], vx: 3 }),
      );
      const depth = max(0, depthOf(...sprites.map(modelOf)));
      const before = placesOf(sprites);
      w.separate(...random.pick([[w.all], [w[first], w[second]], [w[second], w[first]], [w.all, w[first]]]));
      const share = 1 / (1 + masses[0] / masses[1]);
      expect(sprites.map(({ x, y }, side) => hypot(x - before[side][0], y - before[side][1]))).toEqual(
        [share, 1 - share].map((part) => expect.closeTo(part * depth, 6)),
      );
      expect(deepest(sprites)).toBeLessThan(1e-6);
      expect(sprites[0].vx).toBe(3);
    }
  });
});

test('every pair whose boxes overlap is found once, whatever the sizes and the spread', () => {
  for (let seed = 0; seed < 40; seed++) {
    withShapes(seed, (w, _, random) => {
      const count = random.pick([2, 9, 60, 200]);
      const sizes = random.pick([[10], [8, 12], [10, 10, 10, 1, 300], [0, 10, 10, 1e9]]);
      const [spread, origin] = [Math.sqrt(count) * 12, random.pick([0, -50, 3e10, -1e12])];
      for (let made = 0; made < count; made++) {
        const [x, y] = [random.range(0, spread), random.range(0, spread)];
        w.circle.spawn({
          x: origin + (seed % 4 ? x : x * 9),
          y: seed % 4 ? y - 20 : 0,
          width: random.pick(sizes),
        });
      }
      const bodies = new Bodies();
      bodies.begin(w.circle.stores, w.circle.stores, false);
      bodies.add(0, null, count);
      const near = new NearPairs(bodies);
      near.find(count, null);
      const { items } = near.pairs;
      const found = Array.from({ length: near.pairs.count / 2 }, (_, at) =>
        [items[2 * at], items[2 * at + 1]].sort().join(),
      );
      const keys = new Set(found);
      const missed: number[][] = [];
      const met = new Array(count).fill(0);
      for (let a = 0; a < count; a++) {
        for (let b = a + 1; b < count; b++) {
          if (!mayOverlap(...bodies.shapes.subarray(4 * a, 4 * a + 4), bodies.shapes, b)) continue;
          for (const body of [a, b]) met[body]++;
          if (!keys.has([a, b].sort().join())) missed.push([a, b]);
        }
      }
      expect(keys.size).toBe(found.length);
      expect(missed.filter((pair) => pair.some((body) => met[body] <= 64))).toEqual([]);
    });
  }
});

test('two groups leave the sprites within each alone, and two that do not yield stay', () => {
  withShapes('two', (w) => {
    for (const x of [0, 1]) w.circle.spawn({ x });
    for (const x of [100, 101]) w.box.spawn({ x, mass: Infinity });
    w.separate(w.circle, w.box);
    w.separate(w.box);
    expect(placesOf(w.all).map(([x]) => x)).toEqual([100, 101, 0, 1]);
  });
});

test.each(KINDS)('a heap of the %s at one point spreads until none overlap', (kind) => {
  withShapes(kind, (w) => {
    for (let made = 0; made < 20; made++) w[kind].spawn({ x: 5, y: 5 });
    for (let tick = 0; tick < 250; tick++) w.separate(w[kind]);
    expect(deepest(w[kind])).toBeLessThan(0.05);
  });
});

test.each(['circle', 'box'])('a heap of the %s costs in step with its size', (kind) => {
  const [small, large] = [500, 5000].map((count) => {
    const sim = createSim(shapes);
    let before = 0;
    sim.arrange((w) => {
      while (w[kind].count < count) w[kind].spawn();
      before = sim.work.operations;
      w.separate(w[kind]);
    });
    return sim.work.operations - before;
  });
  expect(large / small).toBeLessThan(12);
});

test('discs of about one size are pushed as two naive sweeps over all pairs would push them', () => {
  for (let seed = 0; seed < 30; seed++) {
    withShapes(seed, (w, _, random) => {
      const count = random.pick([3, 15, 60, 150]);
      const [spread, origin] = [Math.sqrt(count) * 9, random.pick([0, -50, 1e6])];
      for (let made = 0; made < count; made++) {
        const [x, y] = [random.range(0, spread), random.range(0, spread)];
        const place = seed % 4 ? { x: origin + x, y: y - 20 } : { x: (x * spread) / 9 };
        w.circle.spawn({ ...place, width: random.range(8, 16), mass: random.pick([1, 4]) });
      }
      w.circle.first().kill();
      let model = [...w.circle].map(({ x, y, width, mass }) => ({ x, y, width, mass }));
      const depth = (a, b) => (a.width + b.width) / 2 - hypot(a.x - b.x, a.y - b.y);
      const touched = model.map((a) =>
        [...model.keys()].filter((b) => model[b] !== a && depth(a, model[b]) > 0),
      );
      // Each gives a push for a unit of distance.
      const sweeps = [
        (reach, away) => reach / away - 1,
        (reach, away) => (0.45 * (reach ** 2 - away ** 2)) / (reach ** 2 + away ** 2),
      ];
      for (const sweep of sweeps) {
        model = model.map((a, index) => {
          const pushed = { ...a };
          for (const b of touched[index].map((other) => model[other])) {
            const push = max(0, sweep((a.width + b.width) / 2, hypot(a.x - b.x, a.y - b.y)));
            const share = b.mass / (a.mass + b.mass) / max(1, touched[index].length / 6);
            for (const axis of 'xy') pushed[axis] += push * share * (a[axis] - b[axis]);
          }
          return pushed;
        });
      }
      w.separate(w.circle);
      expect(placesOf(w.circle).flat()).toEqual(
        placesOf(model)
          .flat()
          .map((value) => expect.closeTo(value, 5)),
      );
    });
  }
});

function crowd(count, spread, speed, sizes = [12], masses = sizes) {
  return defineGame({
    id: 'crowd',
    width: 1,
    height: 1,
    groups: { folk: { shape: 'circle', fields: { mass: 1 } } },
    start(w) {
      const place = () => w.random.range(-spread, spread);
      for (let made = 0; made < count; made++) {
        const width = w.random.pick(sizes);
        w.folk.spawn({ x: place(), y: place(), width, mass: w.random.pick(masses) });
      }
    },
    update(w) {
      for (const one of w.folk) {
        const step = speed / max(hypot(one.x, one.y), 6);
        one.x -= one.x * step;
        one.y -= one.y * step;
      }
      w.separate(w.folk);
    },
  });
}

test.each([
  [0.5, [12]],
  [0.5, [6, 6, 6, 18], [1]],
  [0.5, [10, 12, 20]],
  [0.5, [12], [1, 30]],
  [0.5, [6, 12, 12, 30]],
])('a crowd that presses inward at %d a tick comes to rest', (...[speed, sizes, masses]) => {
  const sim = createSim(crowd(100, 80, speed, sizes, masses));
  let moved = Infinity;
  // Unlike bodies take a while to trade places first.
  while (moved > 0.01 && sim.tick < 4000) {
    sim.skip(200);
    const before = placesOf(sim.world.folk);
    sim.step();
    moved = max(
      ...placesOf(sim.world.folk).map(([x, y], index) => hypot(x - before[index][0], y - before[index][1])),
    );
  }
  expect(moved).toBeLessThan(0.01);
});

test('a crowd that is crushed three times as hard moves by less than a fifth of its step', () => {
  const sim = createSim(crowd(100, 80, 1.5));
  sim.skip(1500);
  const before = placesOf(sim.world.folk).flat();
  sim.step();
  expect(
    max(
      ...placesOf(sim.world.folk)
        .flat()
        .map((value, at) => Math.abs(value - before[at])),
    ),
  ).toBeLessThan(0.3);
});

test('a crowd plays on alike from a save, whatever was separated before', () => {
  const game = crowd(150, 60, 0.5, [6, 12, 12, 30]);
  const sim = createSim(game);
  sim.skip(20);
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) each.skip(20);
  expect(loaded.hash()).toBe(sim.hash());
});

test('a crowd pushes nobody into a fence of bodies that do not yield', () => {
  withShapes('fence', (w, pose) => {
    for (let y = -100; y < 200; y += 10) w.box.spawn({ x: -12, y, width: 2, mass: Infinity });
    for (let made = 0; made < 60; made++) w.circle.spawn({ ...pose(60), width: 10 });
    for (let tick = 0; tick < 100; tick++) {
      for (const one of w.circle) if (one.x > 5) one.x -= 2;
      w.separate(w.all);
      expect(Math.min(...placesOf(w.circle).map(([x]) => x))).toBeGreaterThan(-6 - 1e-6);
    }
    expect(w.circle.filter(({ x }) => x < -5.9).length).toBeGreaterThan(0);
  });
});

test('a mass of 0 is refused by name, and nothing moves', () => {
  withShapes('mass', (w) => {
    for (const mass of [1, 0]) w.box.spawn({ mass });
    expect(() => w.separate(w.box)).toThrow('box#2.mass is 0');
    expect(placesOf(w.box).flat()).toEqual([0, 0, 0, 0]);
  });
});
