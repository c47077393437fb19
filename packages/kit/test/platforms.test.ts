import { createRandom } from '@tickwork/core';
import { moveBox } from '@tickwork/kit';
import { body, hills, isInGround } from './hills';
import { seeds } from './naive-paths';

const sky = hills(['.'], false);
const platform = (fields) => body({ width: 20, height: 4, ...fields });

/** A tick as a game has it: platforms move, and then the box does, under gravity. */
function tick(map, box, options, vx = 0) {
  for (const one of [...(options.platforms ?? []), ...(options.ledges ?? [])])
    Object.assign(one, { x: one.x + one.vx, y: one.y + one.vy });
  return moveBox(map, Object.assign(box, { vx, vy: box.vy + 0.3 }), options);
}

const isCrushed = ({ left, right, up, down }) => (left && right) || (up && down);
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1e-4 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1e-4;

test.each(['platforms', 'ledges'])(
  'one of the %s carries its rider through any change of velocity',
  (kind) => {
    const random = createRandom(kind);
    const [lift, box] = [platform({ y: 11 }), body({})];
    const twin = platform({ y: 11, x: 7 });
    for (let time = 0; time < 300; time++) {
      const velocity = { vx: random.range(-50, 50), vy: random.range(-50, 50) };
      const sides = tick(sky, box, {
        [kind]: [Object.assign(lift, velocity), Object.assign(twin, velocity)],
      });
      expect([sides.down, isCrushed(sides), Math.hypot(box.x - lift.x, box.y - lift.y + 6) < 1e-6]).toEqual([
        true,
        false,
        true,
      ]);
    }
  },
);

test('among any platforms and slopes, a box that is not crushed is in nothing and has crossed no platform', () => {
  const rows = ['........', '........', '......#.', '........', '.=......', '...ud...', 'ab####yz'];
  const map = hills(rows);
  let [crushes, touches] = [0, 0];
  for (const seed of seeds(300)) {
    const random = createRandom(`platforms ${seed}`);
    const box = body({ x: 35, y: 25, width: random.range(2, 14), height: random.range(2, 14) });
    const anyPlatform = () =>
      platform({ x: random.range(0, 80), y: random.range(0, 70), height: random.range(1, 12) });
    const platforms = seeds(3)
      .map(anyPlatform)
      .filter((one) => !overlap(one, box));
    const top = random.pick([0, 1, 3, 30]);
    const faults = [];
    for (let time = 0, run = 0; time < 80; time++) {
      if (time % 10 === 0) run = random.range(-4, 4);
      if (random.chance(0.05)) box.vy = -random.range(0, 8);
      for (const one of platforms)
        Object.assign(one, {
          vx: random.range(-top, top) + ((40 - one.x) * top) / 300,
          vy: random.range(-top, top) + ((40 - one.y) * top) / 300,
        });
      const before = { ...box };
      const sides = tick(map, box, { platforms }, run);
      if (isInGround(rows, box)) faults.push({ seed, time, fault: 'in the ground' });
      if (isCrushed(sides) && top === 0) faults.push({ seed, time, fault: 'crushed by what stands still' });
      if (isCrushed(sides) && ++crushes) break;
      for (const one of platforms) {
        const isInLine = Math.abs(one.x - box.x) < (one.width + box.width) / 2 - 1e-4;
        const wasInLine = Math.abs(one.x - one.vx - before.x) < (one.width + box.width) / 2 - 1e-4;
        const crossed = isInLine && wasInLine && before.y < one.y - one.vy !== box.y < one.y;
        if (overlap(one, box) || crossed) faults.push({ seed, time, crossed });
        if (overlap(one, { ...box, width: box.width + 0.01, height: box.height + 0.01 })) touches++;
      }
    }
    expect(faults.slice(0, 1)).toEqual([]);
  }
  expect([crushes > 20, touches > 1000]).toEqual([true, true]);
});

test('a platform at any speed pushes a box ahead of it, and crushes it only at a wall', () => {
  const map = hills(['.'.repeat(20)]);
  const [box, ram] = [body({ x: 30, y: 6 }), platform({ vx: 100 })];
  expect([tick(map, box, { platforms: [ram] }), box.x]).toEqual([
    { left: true, right: false, up: false, down: true },
    118,
  ]);
  expect([tick(map, box, { platforms: [ram] }), box.x]).toMatchObject([{ left: true, right: true }, 197]);
});

test('under a ceiling a rising platform crushes its rider, and a rising ledge passes through it', () => {
  const endsCrushed = (kind) => {
    const [box, options] = [body({}), { [kind]: [platform({ y: 11, vy: -1 })] }];
    return seeds(20).some(() => isCrushed(tick(hills(['.', '.', '.']), box, options)));
  };
  expect([endsCrushed('platforms'), endsCrushed('ledges')]).toEqual([true, false]);
});

test('a wall scrapes a rider off, and the ground takes it from a sinking platform', () => {
  const map = hills(['..#...', '......']);
  const [box, options] = [body({ y: 6 }), { platforms: [platform({ y: 12, vx: 1 })] }];
  expect(seeds(60).some(() => isCrushed(tick(map, box, options)))).toBe(false);
  expect(box).toMatchObject({ x: 17, y: 16 });
  Object.assign(box, { y: 6 });
  const sinking = { platforms: [platform({ x: 17, y: 12, vy: 3 })] };
  expect(seeds(9).every(() => tick(map, box, sinking).down)).toBe(true);
  expect(box.y).toBe(16);
});

test('a box walks up a slope and on to a platform at its top with no hitch, and back', () => {
  const map = hills(['......', '.u....']);
  const [box, options] = [body({ y: 16 }), { platforms: [platform({ x: 30, y: 12 })] }];
  for (const vx of [1.7, -1.7])
    for (let time = 0; time < 15; time++)
      expect(tick(map, box, options, vx)).toEqual({ left: false, right: false, up: false, down: true });
  expect([box.x, box.y]).toEqual([expect.closeTo(5), expect.closeTo(16)]);
});

test("one tick of drop takes a box through one of the map's ledges, and not through the next or the ground", () => {
  const map = hills(['.', '=', '.', '=', '#']);
  const box = body({ y: 6 });
  const restAfterDrop = () => (seeds(40).forEach((time) => tick(map, box, { drop: time === 0 })), box.y);
  expect(seeds(3).map(restAfterDrop)).toEqual([26, 36, 36]);
});

test.each([-3, 0, 3])(
  'a box drops through a ledge that sinks at %i, and never through a solid platform',
  (vy) => {
    const endsBelow = (kind) => {
      const [box, lift] = [body({}), platform({ y: 11, vy })];
      for (const time of seeds(12)) tick(sky, box, { [kind]: [lift], drop: time === 0 });
      return box.y > lift.y;
    };
    expect([endsBelow('ledges'), endsBelow('platforms')]).toEqual([true, false]);
  },
);

test('a box jumps up through a moving ledge and lands on it', () => {
  const [box, options] = [body({ y: 30, vy: -5 }), { ledges: [platform({ y: 11, vy: 0.1 })] }];
  for (let time = 0; time < 60; time++) tick(sky, box, options);
  expect(box.y).toBeCloseTo(11);
});
