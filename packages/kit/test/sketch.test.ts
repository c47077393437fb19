import { createSim, defineGame, lookTicks, PI } from '@tickwork/core';
import { sketch } from '@tickwork/kit';

const { around, bothSides, box, burst, dot, halo, linear, loop, mirrored, once } = sketch;
const { outlined, pair, place, polygon, ring, star, still } = sketch;

const near = (values) => values.map((value) => expect.closeTo(value));

test('a look is drawn once, and not before its frames are asked for', () => {
  const draw = jest.fn(() => dot(0, 0, 4, 'red'));
  const art = { ball: still([8, 10], draw) };
  const sim = createSim(
    defineGame({ id: 'lazy', width: 10, height: 10, art, groups: { balls: { look: 'ball' } } }),
  );
  sim.arrange((w) => w.balls.spawn());
  sim.skip(3);
  sim.save();
  expect(draw).not.toHaveBeenCalled();
  expect(art.ball).toMatchObject({ width: 8, height: 10, frames: [[{ radius: 4 }]] });
  expect(art.ball.frames).toBe(art.ball.frames);
  expect(draw).toHaveBeenCalledTimes(1);
});

test('a loop never reaches phase 1, and a burst ends on an empty frame', () => {
  const draw = (phase, frame) => dot(phase, frame, 1, 'red');
  const looks = [loop, once, burst].map((make) => make(8, 2, 5, draw));
  const frames = [[{ x: 0, y: 0 }], [{ x: 0.5, y: 1 }]];
  expect(looks).toMatchObject([{ frames }, { frames, once: true }, { frames: [...frames, []], once: true }]);
  expect(looks[0].once).toBeUndefined();
  expect(looks.map(lookTicks)).toEqual([10, 10, 15]);
});

test('drawings nest, in the order of painting, and false draws nothing', () => {
  const at = (x) => dot(x, 0, 1, 'red');
  const { frames } = still(8, () => [[at(5), [false, bothSides(at)]], around(2, at)]);
  expect(frames[0].map(({ x }) => x)).toEqual([5, -1, 1, 0, PI]);
});

test('a colour or a gradient is a fill, and anything else is fields', () => {
  const dusk = linear([0, 0, 0, 9], 'red', 'gold', 'blue');
  expect(dusk).toMatchObject({
    stops: [
      [0, 'red'],
      [0.5, 'gold'],
      [1, 'blue'],
    ],
  });
  expect(linear([0, 0, 0, 9], 'red')).toMatchObject({ stops: [[0, 'red']] });
  expect(box(0, 0, 2, 2, dusk).fill).toBe(dusk);
  expect(polygon([], { stroke: 'red' })).toEqual({ type: 'path', points: [], stroke: 'red' });
});

test('a placed drawing is scaled, turned, moved and then mirrored', () => {
  const [shape] = place(polygon([1, 2], { x: 3, lineWidth: 4 }), {
    scale: 2,
    angle: PI / 2,
    x: 10,
    mirror: true,
  });
  expect([shape.x, shape.y, shape.angle]).toEqual(near([-10, 6, -PI / 2]));
  expect(shape).toMatchObject({ points: [-2, 4], lineWidth: 4 });
});

test('the mirror image of an arc lies on the other side', () => {
  expect(pair(ring(5, 'red', 1, { from: 0, to: 1 }))).toMatchObject([
    { from: 0, to: 1 },
    { from: PI - 1, to: PI },
  ]);
});

test('an outline comes from half of it, on either axis, or from radii', () => {
  expect(mirrored([1, 2, 3, 4])).toEqual([1, 2, 3, 4, -3, 4, -1, 2]);
  expect(mirrored([1, 2, 3, 4], 'y')).toEqual([1, 2, 3, 4, 3, -4, 1, -2]);
  expect(star(2, 5, 1)).toEqual(near([5, 0, 0, 1, -5, 0, 0, -1]));
});

test('joined shapes have every outline beneath every fill', () => {
  const shapes = outlined([dot(0, 0, 1, 'red'), dot(1, 0, 1, 'gold')], 'black', 2);
  expect(shapes.map(({ lineWidth }) => lineWidth)).toEqual([4, 4, undefined, undefined]);
});

test('a halo refuses a colour that it cannot fade', () => {
  expect(() => halo(0, 0, 9, 'gold')).toThrow('expected #rrggbb');
});
