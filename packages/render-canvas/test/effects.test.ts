import { BLACK, BLUE, GREEN, RED, stage, WHITE } from './stage';

const flash = (opacity: number) => ({ flash: { color: WHITE, opacity } });

function accented(accent, options, how?) {
  const made = stage(options);
  made.renderer.draw({ ...made.sim.scene(), accents: { 1: accent } }, how);
  return made;
}

test('a flash covers the silhouette of its own sprite alone', () => {
  const sprites = [20, 60].map((x) => ({ x, y: 20, look: 'corner' }));
  const { box } = accented(flash(1), { sprites });
  expect([box(WHITE), box(RED)]).toEqual([
    [20, 10, 10, 10],
    [60, 10, 10, 10],
  ]);
  expect(accented(flash(0.5), { sprites }).at(25, 15)).toMatch(/^#ff(7f7f|8080)$/);
});

test('a squash scales a sprite about its centre, and reduced motion leaves it out', () => {
  const [squash, options] = [{ scaleX: 3.2, scaleY: 0.4 }, { sprites: [{ x: 60, y: 60 }] }];
  expect(accented(squash, options).box(RED)).toEqual([44, 58, 32, 4]);
  expect(accented(squash, options, { reducedMotion: true }).box(RED)).toEqual([55, 55, 10, 10]);
});

test('a picture that is part of a sprite flashes with it, and one that only follows does not', () => {
  const { at } = accented(flash(1), {
    sprites: [{}],
    view(_, draw) {
      draw.picture('red', 20, 20, { partOf: 1 });
      draw.picture('red', 60, 20, { follow: 1 });
    },
  });
  expect([at(20, 20), at(60, 20)]).toEqual([WHITE, RED]);
});

test('reduced motion leaves out what is decorative', () => {
  const { draw, at } = stage({ view: (_, draw) => draw.rect(20, 20, 10, 10, { decorative: true }) });
  draw();
  expect(at(20, 20)).toBe(WHITE);
  draw({ reducedMotion: true });
  expect(at(20, 20)).toBe(BLACK);
});

test('an item follows a sprite that is not itself drawn', () => {
  const { step, draw, box } = stage({
    sprites: [{ x: 20, y: 20, vx: 10 }],
    view(w, draw) {
      const { id, x } = w.things.first();
      draw.rect(x, 20, 10, 10, { fill: BLUE, follow: id });
      draw.picture('green', x, 60, { width: 10, height: 10, partOf: id });
    },
  });
  step();
  draw({ fraction: 0.5 });
  expect([box(BLUE)[0], box(GREEN)[0]]).toEqual([20, 20]);
});
