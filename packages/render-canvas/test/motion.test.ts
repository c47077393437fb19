import { BLUE, GREEN, RED, stage } from './stage';

test.each([
  [0, 15],
  [0.5, 20],
  [1, 25],
])('at a fraction of %s a sprite is that far from the remembered tick', (fraction, left) => {
  const { step, draw, box } = stage({ sprites: [{ x: 20, y: 20, vx: 10 }] });
  step();
  draw({ fraction });
  expect(box(RED)).toEqual([left, 15, 10, 10]);
});

test('sprites are paired by id when others die and are born', () => {
  const { sim, step, draw, box } = stage({
    sprites: [
      { x: 10, y: 10, look: null },
      { x: 20, y: 20, vx: 10 },
    ],
  });
  step();
  sim.arrange((w) => {
    w.things.first().kill();
    w.things.spawn({ x: 30, y: 35, look: 'green' });
  });
  draw({ fraction: 0.5 });
  expect([box(RED), box(GREEN)]).toEqual([
    [20, 15, 10, 10],
    [25, 30, 10, 10],
  ]);
});

test('a wrap is not smeared across the screen, but a fast mover is smooth', () => {
  const { step, draw, box } = stage({
    sprites: [
      { x: 118, y: 20, vx: 10 },
      { x: 10, y: 60, vx: 80, look: 'green' },
    ],
  });
  step();
  draw({ fraction: 0.5 });
  expect([box(RED)[0], box(GREEN)[0]]).toEqual([3, 45]);
});

test('an angle turns the short way round', () => {
  const { sim, step, draw, at } = stage({ sprites: [{ x: 60, y: 60, look: 'flag', angle: 3 }] });
  step();
  sim.arrange((w) => void (w.things.first().angle = -3));
  draw({ fraction: 0.5 });
  expect(at(54, 60)).toBe(RED);
});

test('items move with the sprite that they follow, or by their own velocity', () => {
  const { step, draw, box } = stage({
    sprites: [{ x: 20, y: 20, vx: 10 }],
    view(w, draw) {
      const { x, id } = w.things.first();
      draw.rect(x, 40, 10, 2, { fill: GREEN, follow: id });
      draw.sprites(w.things);
      draw.rect(x, 60, 10, 2, { fill: BLUE, vx: 10 });
    },
  });
  step();
  draw({ fraction: 0.5 });
  expect([RED, GREEN, BLUE].map((color) => box(color)[0])).toEqual([20, 20, 20]);
});

test('a sprite that the camera follows stands still on screen', () => {
  const { step, draw, box } = stage({
    sprites: [{ x: 100, y: 20, vx: 7.3 }],
    view(w, draw) {
      draw.camera(w.things.first().x, 60);
      draw.sprites(w.things);
    },
  });
  // The third tick wraps both.
  for (let tick = 0; tick < 4; tick++) {
    step();
    for (const fraction of [0.1, 0.5, 0.9]) {
      draw({ fraction });
      expect(box(RED)[0]).toBe(55);
    }
  }
});

test('after forget, the present tick is drawn as it is', () => {
  const { step, draw, box, renderer } = stage({ sprites: [{ x: 20, y: 20, vx: 10 }] });
  step();
  renderer.forget();
  draw({ fraction: 0 });
  expect(box(RED)[0]).toBe(25);
});

test.each([
  ['nothing', false, { sprites: [{ x: 20, y: 20 }] }],
  ['a sprite', true, { sprites: [{ x: 20, y: 20, vy: 1 }] }],
  ['the camera', true, { view: (w, draw) => draw.camera(w.tick, 0) }],
  ['a shape', true, { view: (w, draw) => draw.circle(w.tick, 0, 5, { vx: 1 }) }],
])('when %s moves, the renderer says whether frames between ticks differ', (_, moving, options) => {
  const { step, draw, renderer } = stage(options);
  step();
  draw({ fraction: 0.5 });
  expect(renderer.moving).toBe(moving);
});

test.each([0.5, 1])(
  "a correction's offsets move a sprite and the camera, at a fraction of %s",
  (fraction) => {
    const { step, draw, box } = stage({ sprites: [{ x: 20, y: 20 }] });
    step();
    const offsets = new Map([
      [1, { x: 10, y: 0 }],
      [0, { x: 0, y: -5 }],
    ]);
    draw({ fraction, offsets });
    expect(box(RED)).toEqual([25, 20, 10, 10]);
  },
);
