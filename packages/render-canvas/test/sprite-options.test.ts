import { block, createSim, defineGame, imageLook, PI } from '@tickwork/core';
import { createRenderer } from '@tickwork/render-canvas';
import { createCanvas } from 'canvas';
import { BLUE, colorAt, drawn, GREEN, RED, strip, WHITE } from './stage';

const withOptions = (options) => (w, draw) => draw.sprites(w.things, options);

test.each([
  [{}, [60, 50, 10, 10]],
  [{ scale: -2 }, [40, 40, 20, 20]],
  [{ angle: PI / 2 }, [60, 60, 10, 10]],
])('a look is placed, mirrored and turned about its anchor (%j)', (fields, expected) => {
  const anchor = { x: 0, y: 1 };
  const sprites = [{ x: 60, y: 60, ...fields }];
  expect(drawn({ sprites, view: withOptions({ anchor }) }).box(RED)).toEqual(expected);
  const looks = { red: { ...block(RED), width: 10, height: 10, anchor } };
  expect(drawn({ sprites, looks }).box(RED)).toEqual(expected);
  expect(drawn({ looks, view: (_, draw) => draw.picture('red', 60, 60, fields) }).box(RED)).toEqual(expected);
});

test('a tint multiplies colours, and leaves no fringe where a look is half clear', () => {
  const { at } = drawn({
    looks: { own: imageLook('a.png', { width: 4, height: 1, scale: 10, pixelated: true }) },
    art: { 'a.png': strip(WHITE, GREEN, '#00000080', 'transparent') },
    view: (_, draw) => draw.picture('own', 20, 5, { tint: '#ff8000' }),
  });
  expect([5, 15, 25, 35].map((x) => at(x, 5))).toEqual(['#ff8000', '#008000', '#000000', '#000000']);
});

test("a sprite's accent wins over its group's tint and flash", () => {
  const { at } = drawn({
    looks: { red: block(WHITE) },
    sprites: [10, 30, 50].map((x) => ({ x, y: 10 })),
    view(w, draw) {
      const [, second, third] = w.things;
      draw.accent(second.id, { tint: GREEN });
      draw.accent(third.id, { flash: { color: RED, opacity: 1 } });
      draw.sprites(w.things, { tint: BLUE });
    },
  });
  expect([10, 30, 50].map((x) => at(x, 10))).toEqual([BLUE, GREEN, RED]);
  const view = withOptions({ flash: { color: BLUE, opacity: 1 } });
  expect(drawn({ sprites: [{ x: 9, y: 9 }], view }).at(9, 9)).toBe(BLUE);
});

describe('sorting a union', () => {
  function topAt(sortBy, fraction) {
    const sim = createSim(
      defineGame({
        id: 'yard',
        width: 120,
        height: 120,
        art: { red: block(RED), blue: block(BLUE) },
        groups: {
          hens: { look: 'red', width: 40, fields: { rank: 2 } },
          posts: { look: 'blue', width: 40, fields: { rank: 1 } },
        },
        unions: { all: ['hens', 'posts'] },
        start(w) {
          w.hens.spawn({ x: 60, y: 56, vy: 8 });
          w.posts.spawn({ x: 60, y: 60 });
        },
        update: (w) => w.hens.move(),
        view: (w, draw) => draw.sprites(w.all, { sortBy }),
      }),
    );
    const context = createCanvas(120, 120).getContext('2d');
    const renderer = createRenderer(context);
    renderer.remember(sim.scene());
    sim.step();
    renderer.draw(sim.scene(), { fraction });
    return colorAt(context, 60, 60);
  }

  test('by y goes by where sprites are between ticks', () => {
    expect([topAt('y', 0.25), topAt('y', 0.75)]).toEqual([BLUE, RED]);
  });

  test('by a field puts the most on top, and keeps the order of ties', () => {
    expect([topAt('rank', 1), topAt('x', 1)]).toEqual([RED, BLUE]);
  });

  test('by a field that a member lacks is refused by name', () => {
    expect(() => topAt('rnk', 1)).toThrow('rnk');
  });
});

describe('at a scale of 3.125, under a moving camera, no seam shows between', () => {
  const places = [-1, 0, 1, 2].flatMap((column) =>
    [0, 1, 2, 3].map((row) => ({ x: column * 107, y: row * 37 })),
  );
  const each = (options) => (_, draw) => places.forEach(({ x, y }) => draw.picture('own', x, y, options));

  test.each([
    ['pictures', each({})],
    ['pictures that are half clear', each({ opacity: 0.5 })],
    ['pictures that are mirrored', each({ scale: -1 })],
    ['pictures of another size', each({ look: 'green', width: 107, height: 37 })],
    ['pictures that move', each({ vx: 1 })],
    ['sprites', (w, draw) => draw.sprites(w.things)],
    [
      'the copies of a backdrop',
      (_, draw) => draw.picture('own', 5000.3, -77, { repeat: 'both', opacity: 0.5 }),
    ],
  ])('%s', (_, items) => {
    const { sim, draw, context } = drawn({
      size: [375, 375],
      looks: { own: imageLook('a.png', { width: 1, height: 1 }) },
      art: { own: { image: strip(GREEN), width: 107, height: 37 } },
      sprites: places.map((place) => ({ ...place, look: 'own' })),
      update: () => {},
      view(w, draw) {
        draw.camera(w.tick * 9.37, 55 + w.tick * 0.41);
        items(w, draw);
      },
    });
    const colours = new Set();
    for (let tick = 0; tick < 16; tick++, sim.step()) {
      draw();
      for (const line of [context.getImageData(0, 150, 375, 1), context.getImageData(150, 0, 1, 375)])
        new Uint32Array(line.data.buffer).forEach((colour) => colours.add(colour));
    }
    expect(colours.size).toBe(1);
  });
});

test('a backdrop repeats only along its axis', () => {
  const view = (_, draw) => draw.picture('blink', -333, 25, { repeat: 'x' });
  expect(drawn({ view }).box(RED)).toEqual([0, 20, 120, 10]);
});
