import { cos, createRandom, PI, sin, sqrt, TAU, type Look, type Shape } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import { faded, pulse, shine } from './palette';

const { dot, linear, loop, polygon, radial, ring, star, still, times } = sketch;

const RADIUS = 100;
const PLANET_SIZE = [380, 250] as const;
/** Haze is declared as large as it is shown, since enlarging a picture of that size takes a quarter of a frame. */
const HAZE_SCALE = 4.4;
const HAZE_SIZE = 1126;

/** A belt of cloud between two latitudes, bowed so that the planet reads as a ball. */
function belt(from: number, to: number, color: string): Shape {
  const parallel = (y: number, way: number): number[] => {
    const half = sqrt(RADIUS * RADIUS - y * y);
    return times(17, (step) => {
      const across = (step / 8 - 1) * way;
      return [across * half, y + sqrt(1 - across * across) * half * 0.16];
    }).flat();
  };
  const rim = (side: number): number[] => {
    const y = (from + to) / 2;
    return [side * sqrt(RADIUS * RADIUS - y * y), y];
  };
  return polygon([...parallel(from, 1), ...rim(1), ...parallel(to, -1), ...rim(-1)], {
    fill: color,
    angle: -0.35,
  });
}

function planet(light: string, body: string, dark: string, ringed: boolean): Drawing {
  const random = createRandom(body);
  const rings = (from: number): Shape[] =>
    times(ringed ? 12 : 0, (index) =>
      ring(128 + index * 5, light, 2.2, {
        radiusY: 26 + index * 1.5,
        from,
        to: from + PI,
        angle: -0.35,
        opacity: index === 7 ? 0 : 0.12 + ((index * 7) % 5) * 0.05,
      }),
    );
  const belts = times(16, (index) => {
    const from = -92 + index * 11;
    return belt(from, from + random.range(4, 13), faded(index % 2 ? light : dark, random.int(24, 70)));
  });
  return [
    dot(0, 0, 122, {
      radial: [0, 0, 122],
      stops: [
        [0.78, faded(light, 80)],
        [0.87, faded(body, 30)],
        [1, faded(body, 0)],
      ],
    }),
    ...rings(PI),
    dot(0, 0, RADIUS, radial([-45, -45, 150], light, body, dark)),
    ...belts,
    dot(0, 0, RADIUS + 0.5, radial([-50, -50, 172], '#05061400', '#05061410', '#05061490', '#050614f0')),
    ring(RADIUS, linear([-70, -70, 30, 30], faded(light, 220), faded(light, 0)), 1.4),
    ...rings(0),
  ];
}

/** Wisps of far gas. */
function haze(seed: string, ...colors: string[]): Drawing {
  const random = createRandom(seed);
  return times(22, (index) => {
    const x = -80 + index * 7.5;
    return shine(
      x * HAZE_SCALE,
      (x * -0.35 + random.range(-30, 30)) * HAZE_SCALE,
      random.range(20, 46) * HAZE_SCALE,
      colors[index % colors.length],
      0.2,
    );
  });
}

/** One puff of a bank of cloud, faint enough that only several together look dense. */
function cloud(): Look {
  return loop(112, 24, 16, (phase) => [
    dot(0, 0, 56, radial([0, 0, 56], '#a0409a78', '#8c389a60', '#6a30a030', '#6a30a000')),
    shine(cos(phase * TAU) * 15, sin(phase * TAU) * 15, 40, '#ff9ad0', 0.2),
  ]);
}

export const sky = {
  star: still(6, () => [dot(0, 0, 2, '#dfe9ff')]),
  brightStar: loop(28, 8, 14, (phase) => [
    shine(0, 0, 9, '#9fc4ff', 0.7),
    polygon(star(4, 6 + pulse(phase) * 6, 1.4), '#ffffff'),
  ]),
  bluePlanet: still(PLANET_SIZE, () => planet('#9fe3ff', '#2f74c9', '#14285e', false)),
  ringedPlanet: still(PLANET_SIZE, () => planet('#e8c49c', '#8a5f66', '#2e2145', true)),
  violetPlanet: still(PLANET_SIZE, () => planet('#9be8e0', '#3c5aa6', '#1d1650', false)),
  redPlanet: still(PLANET_SIZE, () => planet('#ff9a6b', '#9c2a3a', '#2e0c22', false)),
  blueHaze: still(HAZE_SIZE, () => haze('blue', '#2a5bd7', '#1fa3c9', '#4a3fc9')),
  violetHaze: still(HAZE_SIZE, () => haze('violet', '#5a2fc9', '#1f7fb0', '#8a2fb0')),
  redHaze: still(HAZE_SIZE, () => haze('red', '#c9303f', '#7a1f5e', '#d9662a')),
  goldHaze: still(HAZE_SIZE, () => haze('gold', '#ffc45c', '#2fc9c0', '#ff8f6b')),
  cloud: cloud(),
};
