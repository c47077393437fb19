import * as napi from '@napi-rs/canvas';
import { canvasToScreen, viewportOf } from '@tickwork/render-canvas';
import * as cairo from 'canvas';
import { BLACK, BLUE, drawn, GREEN, RED, stage, WHITE } from './stage';

describe.each([
  ['canvas', cairo.createCanvas],
  ['@napi-rs/canvas', napi.createCanvas],
])('on %s', (_, make) => {
  test.each([1, 1.5, 2, 3])('a sprite has hard edges and the same place at a pixel ratio of %s', (ratio) => {
    const { box, at } = drawn({ make, sprites: [{ x: 25.1, y: 45 }], size: [120 * ratio, 120 * ratio] });
    expect(box(RED)).toEqual([20, 40, 10, 10].map((units) => units * ratio));
    expect(at(20 * ratio - 1, 45 * ratio)).toBe(BLACK);
    expect(at(30 * ratio, 45 * ratio)).toBe(BLACK);
  });

  test('a disc that is spawned with a width alone is round', () => {
    const [, , width, height] = drawn({ make, sprites: [{ look: 'ball', x: 60, y: 60, width: 40 }] }).box(
      GREEN,
    );
    expect(height).toBe(width);
  });

  test('a gradient background follows its paint and the canvas, and leaves nothing of the one before', () => {
    let stops = [
      [0.4, RED],
      [0.6, BLUE],
    ];
    const { at, draw, context } = drawn({
      make,
      size: [160, 120],
      view: (_, draw) => draw.background({ linear: [0, 0, 0, 120], stops }),
    });
    expect([at(19, 5), at(20, 5), at(139, 115), at(140, 115)]).toEqual([BLACK, RED, BLUE, BLACK]);
    stops = [
      [0.4, '#00000000'],
      [0.6, GREEN],
    ];
    draw();
    expect([at(20, 5), at(139, 115)]).toEqual(['clear', GREEN]);
    Object.assign(context.canvas, { width: 240, height: 240 });
    draw();
    expect([at(0, 90), at(239, 239)]).toEqual(['clear', GREEN]);
  });

  test('shapes, tiles and bars are placed by their centres, and later ones cover earlier', () => {
    const { box, at } = drawn({
      make,
      view(_, draw) {
        draw.tiles({ y: 100, columns: 2, cellSize: 10, cells: [0, 1], looks: [null, 'green'] });
        draw.rect(30, 30, 40, 20, { fill: RED });
        draw.circle(30, 30, 5);
        draw.bar({ x: 80, y: 80, width: 40, height: 4, value: 0.25, fill: BLUE });
      },
    });
    expect(box(RED)).toEqual([10, 20, 40, 20]);
    expect(at(30, 30)).toBe(WHITE);
    expect(box(BLUE)).toEqual([60, 78, 10, 4]);
    expect(box(GREEN)).toEqual([10, 100, 10, 10]);
  });
});

test('a canvas that changes size is drawn sharp again', () => {
  const { context, draw, box } = drawn({ sprites: [{ x: 25, y: 45 }] });
  Object.assign(context.canvas, { width: 360, height: 360 });
  draw();
  expect(box(RED)).toEqual([60, 120, 30, 30]);
});

test('nothing spills into the letterbox', () => {
  const { box, at, draw } = stage({ sprites: [{ x: 0, y: 60 }], size: [200, 120], letterbox: BLUE });
  expect(draw()).toEqual({ x: 40, y: 0, width: 120, height: 120, scale: 1 });
  expect(box(RED)).toEqual([40, 55, 5, 10]);
  expect([at(39, 60), at(160, 60)]).toEqual([BLUE, BLUE]);
  expect(drawn({ size: [200, 120], letterbox: 'transparent' }).at(0, 0)).toBe('clear');
});

test('the corners of a shrunken canvas map to the corners of the screen', () => {
  const viewport = viewportOf({ width: 960, height: 540 }, { width: 704, height: 500 });
  expect(canvasToScreen(viewport, { x: 0, y: 52 })).toEqual({ x: 0, y: 0 });
  const { x, y } = canvasToScreen(viewport, { x: 704, y: 448 });
  expect(x).toBeCloseTo(960);
  expect(y).toBeCloseTo(540);
});

test('the camera moves each layer by its parallax, and never the interface', () => {
  const { box } = drawn({
    view(_, draw) {
      draw.camera(100, 60);
      draw.rect(60, 10, 10, 10, { fill: RED });
      draw.layer(0.5);
      draw.rect(60, 30, 10, 10, { fill: GREEN });
      draw.hud();
      draw.rect(60, 50, 10, 10, { fill: BLUE });
    },
  });
  expect([RED, GREEN, BLUE].map((color) => box(color)[0])).toEqual([15, 35, 55]);
});

test('shake spares the interface, and reduced motion leaves out both shake and flash', () => {
  let flash = 0;
  const { box, at, draw } = stage({
    view(_, draw) {
      draw.shake(8);
      draw.flash(WHITE, flash);
      draw.rect(20, 20, 10, 10, { fill: RED });
      draw.hud();
      draw.rect(80, 80, 10, 10, { fill: BLUE });
    },
  });
  draw();
  expect(box(RED)).not.toEqual([15, 15, 10, 10]);
  expect(box(BLUE)).toEqual([75, 75, 10, 10]);
  flash = 1;
  draw();
  expect(at(80, 80)).toBe(WHITE);
  draw({ reducedMotion: true });
  expect(box(RED)).toEqual([15, 15, 10, 10]);
});

test('a sprite shows its frame, angle, scale and opacity', () => {
  const { sim, draw, at } = drawn({
    sprites: [
      { x: 10, y: 10, look: 'blink' },
      { x: 60, y: 60, look: 'flag', angle: Math.PI / 2 },
      { x: 100, y: 20, scale: 2 },
      { x: 20, y: 100, opacity: 0.5 },
      { x: 100, y: 100, look: null },
    ],
  });
  expect([at(10, 10), at(60, 66), at(66, 60), at(108, 20), at(100, 100)]).toEqual([
    RED,
    RED,
    BLACK,
    RED,
    BLACK,
  ]);
  expect(at(20, 100)).toMatch(/#(7f|80)0000/);
  sim.skip(2);
  draw();
  expect(at(10, 10)).toBe(GREEN);
});

test('a negative width mirrors a picture', () => {
  const { box } = drawn({ view: (_, draw) => draw.picture('flag', 60, 60, { width: -20 }) });
  expect(box(RED)).toEqual([50, 58, 10, 4]);
});

test.each([
  ['sprite', { sprites: [{ x: 60, y: 60, look: 'corner', scale: -1 }] }],
  ['picture', { view: (_, draw) => draw.picture('corner', 60, 60, { scale: -1 }) }],
])('a negative scale mirrors a %s from left to right, and keeps it upright', (_, options) => {
  expect(drawn(options).box(RED)).toEqual([50, 50, 10, 10]);
});

test('glow reaches past the box of its look', () => {
  const { at } = drawn({ sprites: [{ x: 60, y: 60, look: 'lamp' }] });
  expect(at(66, 60)).not.toBe(BLACK);
  expect(at(80, 60)).toBe(BLACK);
});

test("one shape's style does not leak into what follows", () => {
  const { box, at } = drawn({
    sprites: [{ x: 95, y: 95 }],
    view(w, draw) {
      draw.circle(20, 20, 8, { stroke: BLUE, dash: [1, 9], glow: 5, opacity: 0.3, angle: 1 });
      draw.sprites(w.things);
      draw.path([10, 80, 50, 80], { open: true, stroke: GREEN, lineWidth: 2 });
    },
  });
  expect(box(RED)).toEqual([90, 90, 10, 10]);
  expect([at(89, 95), at(15, 80), at(26, 80)]).toEqual([BLACK, GREEN, GREEN]);
});

test('shapes with no size or no place draw nothing and break nothing', () => {
  const { box } = drawn({
    view(_, draw) {
      draw.circle(60, 60, -3, { fill: GREEN });
      draw.rect(NaN, 0, 50, 50, { fill: GREEN });
      draw.path([], { fill: GREEN });
      draw.picture('green', 60, 60, { scale: 0 });
      draw.picture('green', 60, 60, { angle: NaN });
      draw.rect(5, 5, 10, 10, { fill: RED });
    },
  });
  expect([box(GREEN), box(RED)]).toEqual([null, [0, 0, 10, 10]]);
});

test('a look is baked once, and each sprite on screen is one copy', () => {
  const sprites = Array.from({ length: 100 }, (_, index) => ({
    x: index < 40 ? index : 900,
    y: 9,
    look: 'ball',
  }));
  const { draw, context } = stage({ sprites });
  const baked = jest.spyOn(cairo.CanvasRenderingContext2D.prototype, 'fill');
  const copied = jest.spyOn(context, 'drawImage');
  draw();
  draw();
  expect([baked.mock.calls.length, copied.mock.calls.length]).toEqual([1, 80]);
  jest.restoreAllMocks();
});

test('a look that grows without end is baked a few times only', () => {
  let scale = 1;
  const { draw } = stage({ view: (_, draw) => draw.picture('ball', 60, 60, { scale }) });
  const baked = jest.spyOn(cairo.CanvasRenderingContext2D.prototype, 'fill');
  for (; scale < 4; scale += 0.01) draw();
  expect(baked.mock.calls.length).toBeLessThanOrEqual(5);
  jest.restoreAllMocks();
});

test('drawing changes no hash', () => {
  const { sim, step, draw } = stage({ sprites: [{ x: 5, y: 5, vx: 3, angle: 1 }] });
  step();
  const hash = sim.hash();
  draw({ fraction: 0.3 });
  expect(sim.hash()).toBe(hash);
});

test('a sprite in a crowd looks as it does alone', () => {
  const lamp = { x: 60, y: 60, look: 'lamp' };
  const [alone, crowded] = [0, 1000].map((others) =>
    drawn({ sprites: [lamp, ...Array(others).fill({ x: 900 })] }).context.canvas.toBuffer('raw'),
  );
  expect(crowded.equals(alone)).toBe(true);
});
