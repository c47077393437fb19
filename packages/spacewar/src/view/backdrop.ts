import { createRandom, wrap, type LookName, type Point } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { HEIGHT } from '../config';
import type { Theme } from '../level';
import type { SpacewarDraw, SpacewarSchema } from '../schema';

const { linear, times } = sketch;

type Look = LookName<SpacewarSchema>;
type Placed = readonly [look: Look, x: number, y: number, scale: number, opacity: number];

interface Backdrop {
  readonly top: string;
  readonly bottom: string;
  readonly far: readonly Placed[];
}

const BACKDROPS: Record<Theme | 'menu' | 'victory' | 'defeat', Backdrop> = {
  menu: {
    top: '#050720',
    bottom: '#0f1d4d',
    far: [
      ['blueHaze', 400, 230, 1, 0.9],
      ['bluePlanet', 990, 710, 3, 0.85],
      ['ringedPlanet', 105, 215, 0.42, 0.9],
    ],
  },
  asteroids: {
    top: '#060a22',
    bottom: '#0c1a3c',
    far: [
      ['blueHaze', 500, 330, 1, 0.6],
      ['ringedPlanet', 760, 250, 0.95, 0.36],
    ],
  },
  nebula: {
    top: '#0d0726',
    bottom: '#0d1438',
    far: [
      ['violetHaze', 520, 300, 1, 0.75],
      ['violetPlanet', 250, 190, 0.7, 0.4],
    ],
  },
  fortress: {
    top: '#0d0615',
    bottom: '#240a1c',
    far: [
      ['redHaze', 480, 300, 1, 0.45],
      ['redPlanet', 850, 590, 2.5, 0.36],
    ],
  },
  victory: {
    top: '#071a3a',
    bottom: '#14506b',
    far: [
      ['goldHaze', 480, 300, 1, 0.75],
      ['bluePlanet', 120, 560, 2, 1],
    ],
  },
  defeat: {
    top: '#08030b',
    bottom: '#360a18',
    far: [
      ['redHaze', 480, 330, 1, 0.7],
      ['redPlanet', 860, 560, 2.2, 1],
    ],
  },
};

const FAR_PARALLAX = 0.06;
const STAR_PARALLAXES = [0.1, 0.22, 0.42];
const MARGIN = 20;

const random = createRandom('stars');
const STARS = STAR_PARALLAXES.map((_, depth) =>
  times(60 - depth * 20, () => ({
    x: random.next(),
    y: random.next(),
    opacity: random.range(0.3, 0.9),
    bright: random.chance(depth * 0.12),
    playedAt: -random.int(0, 112),
  })),
);

/** Gas, planets and three depths of stars. `drift` slides the stars along, for scenes whose camera stands still. */
export function drawBackdrop(
  draw: SpacewarDraw,
  name: keyof typeof BACKDROPS,
  camera: Point,
  drift = 0,
): void {
  const { top, bottom, far } = BACKDROPS[name];
  draw.background(linear([0, 0, 0, HEIGHT], top, bottom));
  draw.camera(camera.x, camera.y);
  STAR_PARALLAXES.forEach((parallax, depth) => {
    draw.layer(parallax);
    const { visible } = draw;
    const [left, above] = [visible.left - MARGIN, visible.top - MARGIN];
    const [width, height] = [visible.width + MARGIN * 2, visible.height + MARGIN * 2];
    for (const { x, y, opacity, bright, playedAt } of STARS[depth]) {
      draw.picture(
        bright ? 'brightStar' : 'star',
        left + wrap(x * width - drift * parallax - left, width),
        above + wrap(y * height - above, height),
        { opacity, playedAt, scale: 0.4 + depth * 0.2 },
      );
    }
  });
  draw.layer(FAR_PARALLAX);
  for (const [look, x, y, scale, opacity] of far) {
    // A planet is dimmed against a dark disc, so that no star shows through it.
    if (look.endsWith('Planet'))
      draw.circle(x, y, scale * 100, { fill: linear([0, -y, 0, HEIGHT - y], top, bottom) });
    draw.picture(look, x, y, { scale, opacity });
  }
  draw.layer(1);
}
