import { abs, type Look, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { CREAM, GOLD, INK, inked, lit, SHADE, swaying } from './palette';

const { blob, bothSides, box, dot, line, oval, place, polygon } = sketch;

function eyes(y: number, apart: number, size: number, iris = INK): Shape[] {
  return bothSides((side) => [
    oval(side * apart, y, size, size * 1.15, '#fff'),
    dot(side * apart, y + size * 0.2, size * 0.58, iris),
    line([side * (apart + size * 1.1), y - size * 1.45, side * (apart - size), y - size * 0.7], INK, 1.1),
  ]);
}

function slime(sway: number): Shape[] {
  const [wide, tall] = [10 - sway * 1.2, 14.5 + sway * 2];
  const body = [
    -wide,
    7,
    -wide - 1,
    7 - tall * 0.55,
    -wide / 2,
    6 - tall,
    0,
    4 - tall,
    wide / 2,
    6 - tall,
    wide + 1,
    7 - tall * 0.55,
    wide,
    7,
    0,
    7.5,
  ];
  return [
    oval(0, 7, 10 - sway, 3.2, SHADE),
    ...place(
      [
        ...inked(blob(body, lit('#ff9fc4', '#dc3f86', 10))),
        { ...oval(-4.5, 10 - tall, 2.4, 1.2, '#ffffffb0'), angle: -0.6 },
        ...eyes(-1 - sway * 0.6, 3.6, 2.3),
        line([-2, 3.8, 0, 3, 2, 3.8], INK),
      ],
      { y: -1 - sway },
    ),
  ];
}

function imp(sway: number, lag: number): Shape[] {
  return [
    oval(0, 8, 7, 2.5, SHADE),
    ...place(
      [
        ...inked(
          ...bothSides((side) => oval(side * 3.4, 6.5 + side * sway * 1.6, 2.2, 1.8, '#a8431c')),
          ...bothSides((side) =>
            polygon([side * 1.5, -6, side * 8 + lag * 1.5, -15, side * 7, -2], '#ff9b2f'),
          ),
          oval(0, -0.5, 7.2, 7, lit('#ffc247', '#f5741f', 7)),
        ),
        ...bothSides((side) => polygon([side * 3.8, -6.5, side * 7 + lag, -12, side * 6.2, -5], '#a8431c')),
        oval(0, 3.3, 4.2, 2.7, CREAM),
        ...eyes(-1.6, 3, 1.9),
        dot(0, 2, 1, INK),
      ],
      { y: -abs(sway) * 2.5 },
    ),
  ];
}

function knight(sway: number, lag: number): Shape[] {
  return [
    oval(0, 9, 11, 3.4, SHADE),
    ...inked(...bothSides((side) => box(side * 4.2, 7.5 + side * sway * 1.2, 5, 4, '#4a5578', 1.5))),
    ...place(
      [
        ...inked(oval(lag, -14, 2.6, 3.6, '#f0475c'), box(0, -3, 17, 18, lit('#e9f0fb', '#7686ad', 9), 7)),
        box(0, -9, 2.2, 6, '#ffffff90', 1),
        box(0, -4.5, 13, 4.4, INK, 2),
        ...bothSides((side) => dot(side * 3, -4.5, 1.3, '#7df9ff')),
        ...[-4, -1.5, 1].map((x) => line([x, -0.5, x, 2.8], '#4a5578')),
        ...place(
          [
            ...inked(polygon([-4.5, -5, 4.5, -5, 4.5, 1.5, 0, 6, -4.5, 1.5], '#3f63c9')),
            dot(0, -0.5, 1.9, GOLD),
          ],
          { x: 7, y: 2 - sway },
        ),
        ...place(inked(polygon([-1, 2, -1, -8, 0, -10, 1, -8, 1, 2], '#f4f8ff'), box(0, 2.5, 5, 1.4, GOLD)), {
          x: -10,
          y: sway,
        }),
      ],
      { x: sway * 0.6, y: -abs(lag) },
    ),
  ];
}

function bat(sway: number, lag: number): Shape[] {
  const tip = sway * 6;
  const wing = (side: number): Shape =>
    polygon(
      [
        side * 3,
        -2,
        side * 9,
        -6 + tip / 2,
        side * 17,
        -3 + tip,
        side * 13,
        0.5 + tip * 0.7,
        side * 11.5,
        4 + tip / 2,
        side * 8,
        2,
        side * 4,
        4,
      ],
      '#6b46d6',
    );
  return [
    oval(0, 11, 7 - sway, 2.2, SHADE),
    ...place(
      [
        ...inked(
          ...bothSides(wing),
          ...bothSides((side) => polygon([side, -5, side * 5, -10, side * 5.5, -2], '#9d7bff')),
          dot(0, 0, 6, lit('#b79bff', '#7a52e8', 6)),
        ),
        ...eyes(-0.6, 2.6, 1.8, '#d21f5b'),
        ...bothSides((side) => polygon([side * 0.7, 3, side * 1.5, 5.4, side * 2.3, 3], '#fff')),
      ],
      { y: -7 + lag * 1.4 },
    ),
  ];
}

function ogre(sway: number, lag: number): Shape[] {
  const hide = lit('#f2695c', '#a62d47', 14);
  return [
    oval(0, 12, 17, 5, SHADE),
    ...inked(...bothSides((side) => box(side * 6.5, 10.5 + side * sway * 1.5, 9, 6, '#7d2340', 3))),
    ...place(
      [
        ...place(
          [
            ...inked(polygon([-1.5, 6, -4.5, -13, 0, -17, 4.5, -13, 1.5, 6], '#9a6238')),
            dot(-1.5, -11, 1.1, CREAM),
            dot(1.6, -7, 1.1, CREAM),
          ],
          { x: -18, y: -sway * 2 },
        ),
        ...inked(
          ...bothSides((side) => dot(side * 16, 2 + side * sway * 2, 4.4, '#d94a50')),
          box(0, -4, 28, 28, hide, 12),
        ),
        oval(0, 4.5, 8, 3.6, '#f58a78'),
        box(0, 7, 22, 3.4, '#4a2c2a', 1.5),
        box(0, 7, 4.5, 4.5, GOLD, 1),
        ...inked(
          polygon(
            [-8, -16, -9.5, -25, -4.5, -20.5, 0, -26.5, 4.5, -20.5, 9.5, -25, 8, -16],
            lit('#fff0a0', '#f0a92e', 25),
          ),
        ),
        dot(0, -19, 1.5, '#3fc5ff'),
        ...eyes(-10, 5, 2.6),
        box(0, -3, 12, 2, INK, 1),
        ...bothSides((side) => polygon([side * 4.6, -2, side * 7.6, -6.4, side * 7.4, -2], CREAM)),
      ],
      { x: sway, y: -abs(lag) * 1.5 },
    ),
  ];
}

export function enemyArt(): Record<string, Look> {
  return {
    plain: swaying(32, 4, slime),
    fast: swaying(38, 3, imp),
    armoured: swaying(40, 5, knight),
    flying: swaying(40, 3, bat),
    boss: swaying(60, 7, ogre),
  };
}
