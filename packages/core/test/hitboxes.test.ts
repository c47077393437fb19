import { bounceOff, capsule, contactOf, defineGame, polygon, spritesAt, turnedBox } from '@tickwork/core';
import { depthAlong, depthOf, dot, KINDS, modelOf, moved, PAIRS, timeOf, withShapes } from './shape-model';

const { abs, hypot } = Math;

describe.each(PAIRS)('a %s and a %s', (first, second) => {
  test('touch, in order, as deep and along the normal that the naive model gives', () => {
    withShapes(first + second, (w, pose) => {
      for (let made = 0; made < 12; made++) for (const kind of [first, second]) w[kind].spawn(pose(60));
      const pairs = [...w[first]].flatMap((a) =>
        w[second].filter((b) => first !== second || a.id < b.id).map((b) => [a, b]),
      );
      const expected: number[][] = [];
      let worst = 0;
      for (const [a, b] of pairs) {
        const [one, other] = [modelOf(a), modelOf(b)];
        const truth = depthOf(one, other);
        if (truth > 0) expected.push([a.id, b.id]);
        const { normal, depth, point } = contactOf(a, b);
        const errors = [
          depth - truth,
          hypot(normal.x, normal.y) - 1,
          depthAlong(one, other, normal.x, normal.y) - truth,
          depthAlong(one, dot(point.x, point.y), normal.x, normal.y),
        ];
        worst = Math.max(worst, ...errors.map(abs));
      }
      const found: number[][] = [];
      w.collide(w[first], w[second], (a, b) => found.push([a.id, b.id]));
      expect(worst).toBeLessThan(1e-6);
      expect(found).toEqual(expected);
      expect(found.length).toBeGreaterThan(3);
    });
  });

  test.each([1, 2])(
    'meet when the naive model says, where the first is swept and moves %i times',
    (moves) => {
      withShapes(first + second, (w, pose, random) => {
        const shots = w[`${first}Shot`];
        for (let made = 0; made < 6; made++) {
          const [vx, vy] = [random.range(100, 200), random.pick([0, random.range(-40, 40)])];
          shots.spawn({ ...pose(60), x: random.range(-70, 0), vx: vx / moves, vy: vy / moves });
          w[second].spawn(pose(60));
        }
        const starts = new Map([...shots].map((shot) => [shot, modelOf(shot)]));
        const expected = [...shots]
          .flatMap((a) =>
            [...w[second]].map((b) => [
              a.id,
              b.id,
              timeOf(starts.get(a), modelOf(b), a.vx * moves, a.vy * moves),
            ]),
          )
          .filter(([, , time]) => time < 1)
          .sort((one, other) => one[2] - other[2]);
        for (let move = 0; move < moves; move++) shots.move();
        const found: number[][] = [];
        w.collide(shots, w[second], (a, b, time) => {
          found.push([a.id, b.id, time]);
          const { normal, depth, point } = contactOf(a, b);
          const met = moved(starts.get(a), a.vx * moves * time, a.vy * moves * time);
          expect(depthAlong(met, modelOf(b), normal.x, normal.y)).toBeCloseTo(depthOf(met, modelOf(b)), 6);
          expect(depthAlong(modelOf(a), modelOf(b), normal.x, normal.y)).toBeCloseTo(depth, 6);
          if (time > 0) expect(depthOf(dot(point.x, point.y), modelOf(b))).toBeCloseTo(0, 6);
        });
        expect(found).toEqual(expected.map(([a, b, time]) => [a, b, expect.closeTo(time, 6)]));
        expect(found.length).toBeGreaterThan(1);
      });
    },
  );
});

test('a point is over the sprites that the naive model says', () => {
  withShapes('points', (w, pose) => {
    for (let made = 0; made < 25; made++) w[KINDS[made % 5]].spawn(pose(50));
    w.box.first().kill();
    for (let asked = 0; asked < 60; asked++) {
      const point = pose(50);
      const over = w.all.filter((sprite) => depthOf(dot(point.x, point.y), modelOf(sprite)) > 0);
      expect(spritesAt(w.all, point).map(({ id }) => id)).toEqual(over.map(({ id }) => id));
    }
  });
});

test('shapes that lie flush or in one line do not touch, at any angle', () => {
  withShapes('flush', (w) => {
    for (let angle = 0; angle < 7; angle += 0.1) {
      for (const group of [w.turned, w.capsule]) {
        group.clear();
        for (const step of [0, 20, 40, 70])
          group.spawn({ x: step * Math.cos(angle), y: step * Math.sin(angle), angle });
        const onTouch = jest.fn();
        w.collide(group, group, onTouch);
        expect(onTouch).not.toHaveBeenCalled();
      }
    }
  });
});

test('cull keeps a sprite whose hitbox still reaches into the field', () => {
  withShapes('cull', (w) => {
    for (const x of [-15, -18]) w.turned.spawn({ x, y: 50 });
    w.turned.cull(100, 100);
    expect([...w.turned].map(({ x }) => x)).toEqual([-15]);
  });
});

test.each([
  [() => polygon([0, 0, 9, 0, 1, 1, 0, 9]), /dent/],
  [() => polygon([0, 0, 9, 9, 9, 0, 0, 9]), /dent/],
  [() => polygon([0, 0, 1, 1, 2, 2]), /one line/],
  [() => polygon([0, 0, 1, 1, 2]), /3 to 64 corners/],
  [() => polygon([0, 0, 1, 1, 2, NaN]), /3 to 64 corners/],
  [() => capsule({ offset: { x: NaN } }), /offset/],
  [() => turnedBox({ offset: [1, 2] }), /offset/],
  [() => defineGame({ id: 'a', width: 1, height: 1, groups: { a: { shape: capsule } } }), /capsule\(\)/],
])('a shape that makes no sense is refused: %#', (make, message) => {
  expect(make).toThrow(message);
});

describe('bounceOff', () => {
  test.each([0, 0.5, 1])(
    'keeps momentum, leaves two sprites clear, and parts them at %d of their speed',
    (bounce) => {
      withShapes(bounce, (w, pose, random) => {
        for (const kinds of PAIRS) {
          const [a, b] = kinds.map((kind) =>
            w[kind].spawn({
              ...pose(4),
              vx: random.range(-5, 5),
              vy: random.range(-5, 5),
              mass: random.range(1, 9),
            }),
          );
          const { normal, depth } = contactOf(a, b);
          const closing = () => (b.vx - a.vx) * normal.x + (b.vy - a.vy) * normal.y;
          const sums = () => ['x', 'y', 'vx', 'vy'].map((field) => a[field] * a.mass + b[field] * b.mass);
          const [before, sumsBefore] = [closing(), sums()];
          const met = depth > 0 && before > 0;
          expect(bounceOff(a, b, { bounce })).toBe(met ? before : 0);
          expect(closing()).toBeCloseTo(met ? -bounce * before : before, 9);
          expect(sums()).toEqual(sumsBefore.map((sum) => expect.closeTo(sum, 9)));
          expect(depthOf(modelOf(a), modelOf(b))).toBeLessThan(1e-6);
        }
      });
    },
  );

  test('brings a swept ball back from behind a bat that does not yield', () => {
    withShapes('bat', (w) => {
      const bat = w.box.spawn({ x: 50, width: 2, mass: Infinity });
      const ball = w.circleShot.spawn({ vx: 200, width: 4 });
      w.circleShot.move();
      w.collide(w.circleShot, w.box, (a, b) => bounceOff(a, b));
      expect([ball.x, ball.vx, bat.x, bat.vx]).toEqual([47, -200, 50, 0]);
    });
  });
});
