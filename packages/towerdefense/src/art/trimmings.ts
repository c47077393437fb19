import { cos, sin, TAU, type Look, type Paint, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { GOLD, INK, inked, lit, SHADE, swaying, twinkle } from './palette';

const { blob, bothSides, box, burst, dot, line, oval, place, polygon, ring, still, times } = sketch;

const FIRE: Paint = {
  radial: [0, 0, 22],
  stops: [
    [0.15, '#fffbe0'],
    [0.5, '#ffc53d'],
    [1, '#ff5a2c'],
  ],
};

function castle(sway: number, lag: number): Shape[] {
  const wall = lit('#fbf3e4', '#bfb2c9', 14);
  return [
    oval(1, 13, 18, 5, SHADE),
    line([0, -14, 0, -27], INK, 1.2),
    ...inked(polygon([0.5, -27, 5, -26.5 + sway, 10, -24.5 + lag * 1.5, 5, -22.5 + sway, 0.5, -22], GOLD)),
    ...inked(box(0, 0, 18, 26, wall), ...[-6.5, 0, 6.5].map((x) => box(x, -14, 4.4, 4, '#fbf3e4'))),
    ...bothSides((side) => [
      ...inked(box(side * 11, 4, 7.5, 20, wall, 1)),
      ...inked(polygon([side * 11 - 5, -6, side * 11, -16, side * 11 + 5, -6], '#3f7be0')),
      box(side * 11, 1, 2, 4.5, INK, 1),
    ]),
    box(0, 7, 10.5, 13, INK, 5),
    box(0, 8, 8, 11, '#b9743f', 3.5),
    line([0, 3, 0, 13], '#7a4526'),
    dot(0, -6, 2.4, INK),
    dot(0, -6, 1.5, GOLD),
  ];
}

function portal(sway: number, lag: number): Shape[] {
  return [
    oval(1, 12, 17, 5, SHADE),
    ...inked(
      polygon(
        [-14.5, 12, -14, -6, -12, -20, -7, -14, 0, -17, 7, -14, 12, -20, 14, -6, 14.5, 12],
        lit('#7c6f9e', '#463b66', 16),
      ),
    ),
    box(0, 0.5, 19, 24, INK, 9),
    oval(0, 1, 8, 10.5, {
      radial: [0, 0, 11],
      stops: [
        [0, '#ffd9ff'],
        [0.4, '#d45cff'],
        [1, '#4a1b8f'],
      ],
    }),
    ...bothSides((side) => dot(side * sway * 4.5, 1 + side * lag * 6.5, 1.1, '#fff')),
    ...bothSides((side) => box(side * 12, 1, 1.4, 4, '#e59bff', 0.7)),
  ];
}

/** Shapes flung out from the middle, as `progress` goes from 0 to 1. */
function scatter(count: number, reach: number, progress: number, shape: (index: number) => Shape): Shape[] {
  const eased = 1 - (1 - progress) * (1 - progress);
  return times(count, (index) => {
    const [angle, far] = [(index * TAU) / count + 0.4, reach * (0.3 + eased * 0.7) * (index % 2 ? 0.75 : 1)];
    return place(shape(index), { x: cos(angle) * far, y: sin(angle) * far })[0];
  });
}

function ripple(radius: number, stroke: string, progress: number): Shape {
  return ring(radius * (0.5 + progress / 2), stroke, 3 * (1 - progress), { opacity: 1 - progress });
}

export function trimmingArt(): Record<string, Look> {
  const heart = [0, 9, 0, 9, -11, 0, -10, -9, -2, -9, 0, -4, 0, -4, 2, -9, 10, -9, 11, 0];
  return {
    castle: swaying(58, 7, castle),
    portal: swaying(44, 6, portal),
    arrow: still(12, () => [line([-2, -3.5, 2, 0, -2, 3.5], '#fff', 2.2)]),
    cloud: still(64, () => [
      oval(0, 0, 32, 32, {
        radial: [0, 0, 32],
        stops: [
          [0.35, '#1c124012'],
          [1, '#1c124000'],
        ],
      }),
    ]),
    heart: still(24, () => [
      ...inked(blob(heart, lit('#ff8091', '#e62e58', 9))),
      oval(-5, -4.5, 2, 1.4, '#ffffffb0'),
    ]),
    coin: still(24, () => [
      ...inked(dot(0, 0, 9, '#eda11f')),
      dot(0, -0.6, 7.4, GOLD),
      box(0, -0.4, 2.8, 8.5, '#eda11f', 1.4),
    ]),
    flag: still(24, () =>
      inked(box(-6.5, 0, 2, 20, '#e9e2f5', 1), polygon([-5, -9, 10, -7, 5, -3, 9, 2, -5, 1], '#b78cff')),
    ),
    star: still(24, () => inked(twinkle(5, 10, 4.8, lit('#fff0a0', '#f5a623', 10)))),
    chill: still(28, () => [
      { ...oval(0, 0, 12, 5, '#a8ecff90'), stroke: '#fff' },
      ...[-9, 0, 9].map((x) => polygon([x - 2, 3, x, -3, x + 2, 3], '#effcff')),
    ]),
    muzzle: still(16, () => [twinkle(6, 7, 3, '#ffb03a'), dot(0, 0, 2.8, '#fff')]),
    spark: burst(24, 8, 1, (progress) => [
      twinkle(4, 10 * (1 - progress / 2), 2.4 * (1 - progress), '#fffbe0'),
    ]),
    puff: burst(48, 8, 3, (progress) =>
      scatter(8, 17, progress, (index) => dot(0, 0, 5.5 * (1 - progress), index % 2 ? '#fff' : '#e6dcf5')),
    ),
    blast: burst(72, 8, 3, (progress) => [
      ripple(33, '#fff1c2', progress),
      ...scatter(7, 20, progress, (index) => ({
        ...dot(0, 0, 4 + (index % 3) * 2 + progress * 3, '#5d5170'),
        opacity: progress * (1 - progress) * 2,
      })),
      {
        ...twinkle(9, 24 * (1 - progress * progress), 13 * (1 - progress), FIRE),
        angle: progress,
        opacity: 1 - progress,
      },
      ...scatter(11, 33, progress, () => dot(0, 0, 1.8 * (1 - progress), '#ffe08a')),
    ]),
    flurry: burst(72, 8, 3, (progress) => [
      { ...dot(0, 0, 18 + progress * 15, '#8fe3ff'), opacity: 0.45 * (1 - progress) },
      ripple(33, '#fff', progress),
      ...scatter(8, 27, progress, () => ({
        ...twinkle(6, 5.5 * (1 - progress), 1.6, '#fff'),
        stroke: '#3eaee8',
        lineWidth: 0.6,
      })),
    ]),
    cheer: burst(60, 8, 3, (progress) => [
      ripple(24, GOLD, progress),
      ...scatter(8, 24, progress, () => twinkle(4, 5 * (1 - progress), 1.3, '#fff3b8')),
    ]),
  };
}
