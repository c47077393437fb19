import type { PathShape, Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette } from './palette';

const { curve, linear, polygon, still } = sketch;

/** Each letter is strokes on a grid of 4 by 6, so that the title needs no font. */
const T = [
  [0, 0, 4, 0],
  [2, 0, 2, 6],
];
const I = [[0, 0, 0, 6]];
const LETTERS = [
  [[4, 0, 1, 0, 0, 1, 0, 2, 1, 3, 3, 3, 4, 4, 4, 5, 3, 6, 0, 6]],
  T,
  [
    [0, 6, 0, 2, 1.5, 0, 2.5, 0, 4, 2, 4, 6],
    [0, 3.8, 4, 3.8],
  ],
  [
    [0, 6, 0, 0, 3, 0, 4, 1, 4, 2.4, 3, 3.4, 0, 3.4],
    [2, 3.4, 4, 6],
  ],
  T,
  I,
  [[0, 0, 2.6, 0, 4, 1.4, 4, 4.6, 2.6, 6, 0, 6, 0, 0]],
  [
    [4, 0, 0, 0, 0, 6, 4, 6],
    [0, 3, 3, 3],
  ],
];
const UNIT = 8.4;
const GAP = 1.9;
const SLANT = 0.18;

function lettering(): number[][] {
  let left = -20.65;
  return LETTERS.flatMap((strokes) => {
    const start = left;
    left += GAP + (strokes === I ? 0 : 4);
    return strokes.map((points) =>
      points.map(
        (value, at) => UNIT * (at % 2 === 1 ? value - 4 : start + value - SLANT * (points[at + 1] - 3)),
      ),
    );
  });
}

function traced(style: Omit<PathShape, 'type' | 'points'>): Shape[] {
  return lettering().map((points) => polygon(points, { open: true, ...style }));
}

const wave = (y: number, reach: number): number[] =>
  [-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((at) => [(at * reach) / 4, y + (at % 2 === 0 ? 5 : -7)]);

/** The game's name, above a wave. */
export const logo = still([400, 120], () => [
  ...traced({ stroke: '#2f6bff', lineWidth: 10, glow: 18, opacity: 0.7 }),
  ...traced({ stroke: '#7a2a9c', lineWidth: 9, y: 4 }),
  ...traced({
    stroke: linear([0, -38, 0, 22], palette.white, '#bff4ff', palette.cyan, palette.azure),
    lineWidth: 8.5,
  }),
  curve(
    wave(42, 170),
    {
      linear: [-170, 0, 170, 0],
      stops: [
        [0, '#ff5fb000'],
        [0.3, palette.pink],
        [0.7, palette.orange],
        [1, '#ff9a3d00'],
      ],
    },
    3,
  ),
]);
