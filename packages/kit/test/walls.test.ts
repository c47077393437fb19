import { capsule, moveGroup, traceRay, traceShape } from '@tickwork/core';
import { castRay, moveBox, moveCircle, wallsOf } from '@tickwork/kit';
import fc from 'fast-check';
import {
  boxOf,
  depthAlong,
  depthOf,
  dot,
  KINDS,
  modelOf,
  moved,
  timeOf,
  withShapes,
} from '../../core/test/shape-model';
import { anyMap, mapOf, SEEDED } from './maps';

/** The solid cells, and for a walled map the ring around it. */
function cellsOf({ columns, rows, blocking, walled }) {
  const cells: object[] = [];
  for (let row = -1; row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      const cell = row < 0 || column < 0 || row === rows || column === columns ? -1 : row * columns + column;
      if (cell < 0 ? walled : blocking[cell] === 1)
        cells.push({ cell, ...moved({ corners: boxOf(5, 5), radius: 0 }, column * 10 + 5, row * 10 + 5) });
    }
  }
  return cells;
}

const room = mapOf(['......', '......', '..##..', '..##..', '......', '######']);

test.each(['ray', ...KINDS])(
  'a %s hits the sprite or cell that the naive model says, where it says',
  (kind) => {
    const struck = new Set();
    for (let seed = 0; seed < 8; seed++) {
      withShapes(kind + seed, (w, pose, random) => {
        const line = () => Array.from({ length: 12 }, () => (random.chance(0.05) ? '#' : '.')).join('');
        const map = mapOf(Array.from({ length: 12 }, line), seed % 2 === 0);
        for (const each of KINDS) w[each].spawn(pose(120));
        const from = kind === 'ray' ? pose(120) : w[kind].spawn(pose(120));
        const shape = kind === 'ray' ? dot(from.x, from.y) : modelOf(from);
        const targets = [
          ...w.all.filter((each) => each !== from).map((each) => ({ id: each.id, ...modelOf(each) })),
          ...cellsOf(map),
        ];
        for (let traced = 0; traced < 2; traced++) {
          const [dx, dy] = [random.range(-150, 150), random.pick([0, random.range(-150, 150)])];
          const hit = (kind === 'ray' ? traceRay : traceShape)(from, { x: from.x + dx, y: from.y + dy }, [
            w.all,
            wallsOf(map),
          ]);
          const times = targets.map((target) => timeOf(shape, target, dx, dy));
          expect(hit?.fraction ?? Infinity).toBeCloseTo(Math.min(...times), 6);
          if (!hit) continue;
          const { sprite, cell, fraction, point, normal } = hit;
          const named = targets.filter(
            (target, at) =>
              (sprite ? target.id === sprite.id : target.cell === cell) && times[at] < fraction + 1e-6,
          );
          expect(named.length).toBeGreaterThan(0);
          if (fraction === 0) continue;
          struck.add(sprite ? 'sprite' : 'cell');
          const stopped = moved(shape, dx * fraction, dy * fraction);
          const error = (target) =>
            Math.abs(depthAlong(stopped, target, normal.x, normal.y)) +
            Math.abs(depthOf(dot(point.x, point.y), target));
          expect(Math.min(...named.map(error))).toBeCloseTo(0, 5);
        }
      });
    }
    expect(struck.size).toBeGreaterThan(0);
  },
);

test('a ray is stopped where castRay is', () => {
  const anywhere = fc.record({
    x: fc.integer({ min: -40, max: 130 }),
    y: fc.integer({ min: -40, max: 130 }),
  });
  fc.assert(
    fc.property(anyMap, anywhere, anywhere, (map, start, end) => {
      const [from, to] = [
        { x: start.x + 0.371, y: start.y + 0.613 },
        { x: end.x + 0.117, y: end.y + 0.279 },
      ];
      expect(traceRay(from, to, [wallsOf(map)])?.fraction ?? Infinity).toBeCloseTo(castRay(map, from, to), 9);
    }),
    SEEDED,
  );
});

test.each([
  ['straight at a seam', 30, 5, 30, 45],
  ['slantwise at a seam', 20, 10, 40, 30],
  ['the other way at a seam', 40, 10, 20, 30],
  ['from the seam itself', 30, 20, 30, 45],
])('a ray that goes %s meets the outer side of the wall', (_, x, y, toX, toY) => {
  const hit = traceRay({ x, y }, { x: toX, y: toY }, [wallsOf(room)]);
  expect(hit).toMatchObject({
    point: { x: expect.closeTo(30), y: expect.closeTo(20) },
    normal: { x: 0, y: -1 },
  });
});

test('what rests on a wall may leave it or slide along it, but not enter it', () => {
  const walls = [wallsOf(room)];
  expect(traceRay({ x: 30, y: 20 }, { x: 40, y: 10 }, walls)).toBeUndefined();
  for (const shape of ['box', 'circle', capsule()]) {
    const body = { x: 10, y: 46, width: 8, shape };
    expect(traceShape(body, { x: 50, y: 46 }, walls)).toBeUndefined();
    expect(traceShape(body, { x: 50, y: 47 }, walls)).toMatchObject({ fraction: 0, normal: { x: 0, y: -1 } });
  }
});

test('a trace passes its own sprite, the dead and those that are refused, and costs work', () => {
  withShapes('accept', (w) => {
    const [own, dead, , wanted] = [0, 30, 60, 90].map((x) => w.box.spawn({ x }));
    dead.kill();
    const { work } = w.box.stores[0].host.meter;
    const before = work.operations;
    expect(traceRay(own, { x: 1e9, y: 0 }, [w.box], ({ x }) => x !== 60).sprite).toBe(wanted);
    expect(work.operations).toBeGreaterThan(before);
    expect(() => traceRay(own, { x: Infinity, y: 0 }, [w.box])).toThrow('finite');
    expect(() => traceRay(own, own, [room])).toThrow('wallsOf(map)');
  });
});

test('a group moves as each of its sprites would, and tells of those that met a wall', () => {
  fc.assert(
    fc.property(anyMap, fc.nat(), fc.constantFrom(0, 0.5), (map, seed, bounce) => {
      withShapes(seed, (w, pose, random) => {
        for (const group of [w.box, w.box, w.circle, w.circle])
          group.spawn({
            x: 45,
            y: 45,
            width: 4,
            height: 6,
            vx: random.range(-9, 9),
            vy: random.range(-9, 9),
          });
        const copies = [...w.all].map(({ id, group, x, y, width, height, vx, vy }) => ({
          id,
          group,
          x,
          y,
          width,
          height,
          vx,
          vy,
        }));
        const expected = copies.filter((copy) =>
          copy.group === 'box'
            ? Object.values(moveBox(map, copy, bounce)).includes(true)
            : moveCircle(map, copy, bounce) > 0,
        );
        const found: number[] = [];
        moveGroup(wallsOf(map), w.all, { bounce, onHit: ({ id }) => found.push(id) });
        const motion = (body) => [body.x, body.y, body.vx, body.vy];
        expect([...w.all].flatMap(motion)).toEqual(
          copies.flatMap(motion).map((value) => expect.closeTo(value, 9)),
        );
        expect(found).toEqual(expected.map(({ id }) => id));
      });
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('a swept shot that a wall stops hits what is before the wall, and nothing behind it or behind the muzzle', () => {
  withShapes('shot', (w) => {
    const [, before] = [1, 15, 45].map((x) => w.box.spawn({ x, y: 25, width: 2 }));
    w.boxShot.spawn({ x: 5, y: 25, width: 2, vx: 100 });
    const onHit = jest.fn();
    moveGroup(wallsOf(room), w.boxShot, { onHit });
    const found: number[] = [];
    w.collide(w.boxShot, w.box, (_, target) => found.push(target.id));
    expect(found).toEqual([before.id]);
    expect(onHit.mock.calls[0][1]).toEqual({ x: -1, y: 0 });
  });
});

test('neither moving nor separating puts any shape in a wall', () => {
  fc.assert(
    fc.property(anyMap, fc.nat(), (map, seed) => {
      withShapes(seed, (w, pose, random) => {
        for (let made = 0; made < 10; made++) {
          const kind = KINDS[made % 5];
          const [x, y] = kind === 'box' || kind === 'circle' ? [45, 45] : [38, 48];
          w[kind].spawn({ x, y, width: 6, height: 2, mass: random.pick([1, 100]) });
        }
        const walls = wallsOf(map);
        for (let tick = 0; tick < 20; tick++) {
          for (const each of w.all) Object.assign(each, { vx: random.range(-1, 3), vy: random.range(-1, 3) });
          moveGroup(walls, w.all);
          w.separate(w.all, { walls });
        }
        const depths = [...w.all].flatMap((each) => cellsOf(map).map((cell) => depthOf(modelOf(each), cell)));
        expect(Math.max(...depths)).toBeLessThan(0.01);
      });
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

test.each(['circle', 'box'])('a crowd of the %s that leans on a wall does not shake', (kind) => {
  const walls = wallsOf(mapOf(new Array(20).fill('.'.repeat(20))));
  withShapes(kind, (w, pose) => {
    const group = w[kind];
    for (let made = 0; made < 60; made++)
      group.spawn({ x: 10 + pose(150).x, y: 10 + pose(150).y, width: 10 });
    const places: number[][] = [];
    for (let tick = 0; tick < 900; tick++) {
      for (const each of group) Object.assign(each, { vx: 0.5, vy: (100 - each.y) / 100 });
      moveGroup(walls, group);
      w.separate(group, { walls });
      if (tick >= 897) places.push([...group].flatMap(({ x, y }) => [x, y]));
    }
    const jerks = places[1].map((value, at) => Math.abs(places[0][at] - 2 * value + places[2][at]));
    expect(Math.max(...jerks)).toBeLessThan(0.1);
  });
});
