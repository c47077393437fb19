import { cos, createRandom, PI, sin, TAU, type Look, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette } from './palette';

const { blob, curve, dot, halo, line, linear, loop, polygon, still, times } = sketch;

/** A cloud of gas in two colours, with the dust of far stars in it. */
export function nebula(color: string, accent: string): Look {
  return still([520, 480], () => {
    const random = createRandom(color);
    const along = (scatter: number): [number, number] => {
      const at = random.range(-1, 1);
      return [
        at * 130 + random.range(-scatter, scatter),
        60 * sin(at * 3) - at * 70 + random.range(-scatter, scatter),
      ];
    };
    return [
      halo(0, 0, 235, color, 0.3),
      times(22, (at) => halo(...along(30), random.range(40, 95), at % 3 ? color : accent, 0.15)),
      times(130, () => dot(...along(85), 0.6, { fill: palette.white, opacity: random.range(0.15, 0.6) })),
    ];
  });
}

function rings(from: number): Shape[] {
  return [
    [104, 9, 0.2],
    [118, 12, 0.3],
    [131, 3, 0.2],
  ].map(([radius, lineWidth, opacity]) => ({
    type: 'circle',
    radius,
    radiusY: radius * 0.24,
    from,
    to: from + PI,
    angle: -0.35,
    stroke: '#7f8fdc',
    lineWidth: lineWidth * 0.55,
    // A dashed line has square ends, so the two halves meet without a blot.
    dash: [1000, 0],
    opacity,
  }));
}

/** A ringed ocean world, lit from the upper left. */
export const planet = still([280, 200], () => [
  halo(0, 0, 100, '#3f7dff', 0.5),
  ...rings(PI),
  dot(0, 0, 66, {
    radial: [-30, -34, 110],
    stops: [
      [0, '#3d8bbf'],
      [0.45, '#22478c'],
      [1, '#0b1238'],
    ],
  }),
  ...[
    [-42, 5],
    [-24, 9],
    [-6, 4],
    [14, 10],
    [36, 5],
  ].map(([y, width]) => {
    const x = 60 * cos(y / 54);
    return curve([-x, y, 0, y + 15, x, y], '#9fe6ff', width, { angle: -0.35, opacity: 0.08 });
  }),
  dot(0, 0, 66, {
    radial: [-34, -38, 122],
    stops: [
      [0.35, '#070b2400'],
      [0.92, '#070b24f0'],
    ],
  }),
  {
    type: 'circle',
    radius: 66,
    from: 2.5,
    to: 5.4,
    stroke: linear([0, -66, 0, 40], '#8fdcffa0', '#8fdcff00'),
    lineWidth: 1.2,
  },
  ...rings(0),
]);

/** A whale of stars, far off, which is only scenery. */
export const whale = loop([260, 130], 8, 14, (phase) => {
  const beat = 4 * sin(TAU * phase);
  const skin = { fill: linear([0, -35, 0, 50], '#5d7be0', '#26358a', '#1a2366') };
  const stars = [-70, -8, -42, -17, -8, -12, 22, 0, 56, 2, 88, -12 + beat];
  return [
    blob(
      [
        88,
        -8 + beat,
        84,
        -28 + beat,
        92,
        -48 + beat,
        92,
        -48 + beat,
        104,
        -26 + beat,
        126,
        -24 + beat,
        126,
        -24 + beat,
        110,
        -8 + beat,
      ],
      skin,
    ),
    blob(
      [
        -122,
        -8,
        -90,
        -34,
        -20,
        -32,
        50,
        -2,
        82,
        -8 + beat,
        100,
        -26 + beat,
        98,
        -4 + beat,
        58,
        28,
        -20,
        40,
        -100,
        28,
      ],
      skin,
    ),
    blob([-58, 18, -30, 20, -14, 42 - beat, 6, 58 - beat, 6, 58 - beat, -42, 48 - beat], skin),
    curve([-113, 3, -92, 12, -68, 7], '#0c1236', 1.5),
    ...[0, 1, 2].map((at) =>
      curve([-102 + at * 7, 13 + at * 4, -84, 20 + at * 4, -62, 17 + at * 6], '#7f9bf080', 0.8),
    ),
    dot(-66, 1, 2, { fill: palette.cyan, glow: 5 }),
    line(stars, '#9fe6ff60', 0.7),
    ...[0, 2, 4, 6, 8, 10].map((at) => dot(stars[at], stars[at + 1], 1.6, { fill: '#cdf3ff', glow: 5 })),
  ];
});

/** A near star, with the cross of light that bright ones have. */
export const star = still(18, () => [
  halo(0, 0, 7, '#a9c4ff', 0.5),
  polygon([0, -8, 0.9, -0.9, 8, 0, 0.9, 0.9, 0, 8, -0.9, 0.9, -8, 0, -0.9, -0.9], palette.white),
]);
