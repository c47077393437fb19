import { PI, type Style } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import { BLUSH, CREAM, GOLD, INK, inked, LEAF, LILAC, ORANGE, ROSE, SKY, WHITE } from './palette';

const { around, blob, box, curve, dot, line, mirrored, outlined, oval, pair, place, polygon, still } = sketch;

export function heart(style: Style): Drawing {
  return blob(mirrored([0, -6, 5, -14, 15, -10, 14, 2, 0, 13]), style);
}

const thin = (fill: string): Style => inked(fill, 2.8);

const apple = (): Drawing => [
  curve([0, -12, 0, -20, -4, -24], INK, 3.2),
  blob([1, -17, 1, -17, 6, -27, 17, -23, 17, -23, 11, -13], thin(LEAF)),
  blob(mirrored([0, -11, 12, -19, 25, -4, 17, 21, 6, 24, 0, 20]), thin('#f4606c')),
  oval(-11, -3, 3, 6, { fill: WHITE, opacity: 0.75, angle: 0.4 }),
];

const carrot = (): Drawing =>
  place(
    [
      [-0.55, 0.55, 0].map((angle) => place(oval(0, -9, 4.5, 9, thin(LEAF)), { y: -12, angle })),
      blob(mirrored([13, -16, 10, 6, 2, 32]), thin(ORANGE)),
      [line([-9, -3, -3, -3], INK, 2), line([8, 5, 2, 5], INK, 2), line([-5, 13, -1, 13], INK, 2)],
    ],
    { angle: 0.7 },
  );

const fish = (): Drawing => [
  blob([11, 0, 26, -13, 26, -13, 22, 0, 26, 13, 26, 13], thin('#5aa9dc')),
  blob([-10, -10, 0, -21, 9, -8], thin('#5aa9dc')),
  blob([-29, 0, -10, -18, 21, 0, 21, 0, -10, 18], thin(SKY)),
  [dot(-14, -2, 2.4, INK), curve([-6, -6, -1, 0, -6, 6], INK, 2), curve([3, -4, 6, 0, 3, 4], WHITE, 2)],
];

const noodles = (): Drawing => [
  [line([2, -6, 21, -24], INK, 3), line([6, -4, 26, -18], INK, 3)],
  oval(0, -2, 19, 13, thin('#ffe49a')),
  [curve([-12, 0, -9, -13, -1, -2], '#dba648', 2), curve([-3, -8, 5, -14, 11, 0], '#dba648', 2)],
  blob(mirrored([24, -1, 24, -1, 22, 16, 9, 22, 9, 22]), thin(ROSE)),
  line([-14, 8, -7, 12, 0, 8, 7, 12, 14, 8], WHITE, 2.2),
];

const cake = (): Drawing => [
  box(0, 9, 42, 26, thin('#ffe2b0'), 5),
  box(0, 12, 39, 5, ROSE),
  outlined(
    [box(0, -5, 42, 10, '#ffd0dd', 5), [-14, 0, 14].map((x) => oval(x, -1, 7, 6, '#ffd0dd'))],
    INK,
    2.6,
  ),
  [curve([0, -19, 1, -25, 6, -26], INK, 2.2), dot(0, -15, 6, thin('#f4606c')), dot(-2, -17, 1.6, WHITE)],
];

/** Stands for food without hinting at any one kind. */
const cutlery = (): Drawing => [
  place(outlined([box(0, 10, 5, 28, ORANGE, 2.5), oval(0, -12, 8, 11, ORANGE)], INK, 2.6), { x: 12 }),
  place(
    outlined(
      [
        box(0, 10, 5, 28, ORANGE, 2.5),
        box(0, -6, 17, 9, ORANGE, 4),
        [-6.5, 0, 6.5].map((x) => box(x, -15, 3.6, 16, ORANGE, 2)),
      ],
      INK,
      2.6,
    ),
    { x: -12 },
  ),
];

const ball = (): Drawing => [
  dot(0, 0, 20, WHITE),
  [ROSE, GOLD, SKY].map((fill, index): Drawing => {
    const from = (index * 2 * PI) / 3;
    return { type: 'circle', radius: 20, from, to: from + PI / 2.6, wedge: true, fill };
  }),
  [dot(0, 0, 20, { stroke: INK, lineWidth: 2.8 }), dot(0, 0, 4.5, inked(WHITE, 2))],
];

function bubble(x: number, y: number, radius: number): Drawing {
  return place(
    [
      dot(0, 0, 10, { fill: '#dff5ffcc', stroke: '#5aa9dc', lineWidth: 2.2 }),
      curve([-6, -1, -5, -5, -1, -6], WHITE, 2),
    ],
    { x, y, scale: radius / 10 },
  );
}

const soap = (): Drawing => [
  place([box(0, 0, 38, 23, thin(BLUSH), 9), box(0, 0, 22, 9, '#ffd0dd', 4)], { x: -2, y: 10, angle: -0.2 }),
  [bubble(10, -13, 10), bubble(-9, -15, 6), bubble(22, 1, 4)],
];

const sparkle = (style: Style | string): Drawing =>
  blob(mirrored([0, -13, 3.5, -3.5, 13, 0, 13, 0, 3.5, 3.5, 0, 13]), style);

const moon = (): Drawing => [
  blob([2, -21, 2, -21, -20, -16, -23, 12, 2, 25, 20, 9, 20, 9, 2, 11, -8, -6], thin(GOLD)),
  place(sparkle(inked(LILAC, 2)), { x: 14, y: -10, scale: 0.65 }),
];

const tub = (): Drawing => [
  pair(oval(58, 36, 10, 7, inked(GOLD, 3))),
  blob(mirrored([92, -16, 92, -16, 86, 35, 40, 35]), inked('#f4fbff')),
  curve([-70, 2, -66, 20, -44, 22], '#cfe8f5', 4),
  outlined(
    [-78, -58, -34, -10, 14, 38, 60, 79].map((x, index) =>
      dot(x, -22 - (index % 3) * 3, 13 + (index % 2) * 3, WHITE),
    ),
    INK,
    2.5,
  ),
  box(0, -12, 198, 14, inked(SKY), 7),
];

const nest = (): Drawing => [
  blob(mirrored([50, -10, 80, -20, 74, 18, 30, 24]), inked('#dcab68')),
  [
    [-62, -3, -40, 8, -14, 4],
    [-30, 14, 0, 19, 26, 13],
    [-4, 0, 24, 6, 52, -2],
    [36, 12, 54, 11, 66, -2],
  ].map((points) => curve(points, '#a9743c', 2.6)),
  pair([line([72, -12, 86, -20], INK, 3), line([74, -3, 88, -3], INK, 3)]),
];

const pillow = (): Drawing => [
  oval(0, 16, 92, 24, inked('#6f7bd0')),
  blob(mirrored([40, -34, 84, -42, 76, -6, 86, 26, 30, 22]), inked(CREAM)),
];

const quilt = (): Drawing => [
  blob(mirrored([30, -18, 78, -30, 104, -16, 94, 26, 40, 32]), inked('#8f9be8')),
  curve([-84, -14, -50, -12, 0, -4, 50, -12, 84, -14], '#c9d0fa', 3),
  [
    [-66, 6],
    [-24, 15],
    [22, 12],
    [64, 8],
  ].map(([x, y]) => place(sparkle(GOLD), { x, y, scale: 0.55 })),
];

const smudge = (): Drawing => [
  oval(0, 0, 10, 6, '#a9743c90'),
  dot(10, 7, 3, '#a9743c90'),
  dot(-11, -6, 2.2, '#a9743c90'),
];

export function bloom(petals: string): Drawing {
  return [
    outlined(
      around(5, (angle) => place(dot(0, -6, 4.5, petals), { angle })),
      INK,
      1.6,
    ),
    dot(0, 0, 3.4, GOLD),
  ];
}

const ICON_SIZE = 60;

export const things = {
  apple: still(ICON_SIZE, apple),
  carrot: still(ICON_SIZE, carrot),
  fish: still(ICON_SIZE, fish),
  noodles: still(ICON_SIZE, noodles),
  cake: still(ICON_SIZE, cake),
  ball: still(ICON_SIZE, ball),
  soap: still(ICON_SIZE, soap),
  moon: still(ICON_SIZE, moon),
  heart: still(ICON_SIZE, () => place([heart(thin(ROSE)), oval(-7, -5, 2, 3, WHITE)], { scale: 1.55 })),
  bolt: still(ICON_SIZE, () => polygon([6, -23, -15, 4, -2, 4, -6, 23, 15, -6, 2, -6], thin(GOLD))),
  drop: still(ICON_SIZE, () => [
    blob(mirrored([0, -23, 18, 3, 13, 21]), thin(SKY)),
    curve([-8, 5, -8, 12, -2, 14], WHITE, 2.5),
  ]),
  cutlery: still(ICON_SIZE, cutlery),
  dish: still(ICON_SIZE, () => [oval(0, 0, 26, 6, thin(WHITE))]),
  bubble: still(ICON_SIZE, () => bubble(0, 0, 14)),
  sparkle: still(ICON_SIZE, () =>
    place(sparkle({ fill: '#fff0a8', stroke: '#f0a23c', lineWidth: 2 }), { scale: 1.2 }),
  ),
  smudge: still(ICON_SIZE, smudge),
  halo: still([80, 40], () => oval(0, 0, 28, 8, { stroke: '#ffe9a3', lineWidth: 5, glow: 8 })),
  tub: still([210, 96], tub),
  nest: still([184, 56], nest),
  pillow: still([192, 88], pillow),
  quilt: still([212, 72], quilt),
};
