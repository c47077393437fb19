import { sketch, type Drawing } from '@tickwork/kit';
import type { Species } from '../names';
import { BLUSH, CREAM, GOLD, INK, inked, LEAF, LILAC, ROSE, SKY, WHITE } from './palette';

const { around, blob, curve, dot, line, mirrored, outlined, oval, pair, place } = sketch;

/** How the parts that make a species stand in one frame. */
interface Bearing {
  /** 0 for a baby, up to 3 for an elder. */
  readonly growth: number;
  /** From -1 to 1. */
  readonly sway: number;
  /** From 0, perky, to 1. */
  readonly droop: number;
}

/** What sets a species apart. A head is about 120 wide, around the origin; a tail starts at the origin. */
export interface Breed {
  readonly coat: string;
  readonly belly: string;
  readonly paws: string;
  readonly scarf: string;
  /** The colour of its egg's spots. */
  readonly accent: string;
  readonly eyeX: number;
  head(bearing: Bearing): Drawing;
  tail(bearing: Bearing): Drawing;
}

const shine = oval(-28, -30, 13, 5.5, { fill: WHITE, opacity: 0.55, angle: -0.5 });

const bunny: Breed = {
  coat: '#e6dbff',
  belly: WHITE,
  paws: '#f8f4ff',
  scarf: ROSE,
  accent: LILAC,
  eyeX: 24,
  head({ growth, sway, droop }) {
    const length = [40, 60, 74, 70][growth];
    const ear = [
      blob(mirrored([8, -length - 2, 21, -length * 0.6, 10, 12]), inked(this.coat)),
      blob(mirrored([3, -length + 11, 10, -length * 0.55, 3, 0]), '#ffbfd0'),
    ];
    const angle = 0.16 + droop * 1.45 + sway * 0.05;
    const at = { x: 24 + droop * 14, y: -38 + droop * 4 };
    return [
      place(ear, { ...at, angle, mirror: true }),
      place(ear, { ...at, angle: angle + (1 - droop) * [0, 0.15, 0.3, 0.8][growth] }),
      blob(mirrored([30, -50, 56, -22, 69, 26, 36, 48]), inked(this.coat)),
      oval(0, 25, 22, 15, WHITE),
      shine,
      blob([-6, 10, 6, 10, 0, 19], inked(ROSE, 1.5)),
    ];
  },
  tail: ({ sway }) =>
    place(
      outlined([around(6, (angle) => place(dot(8, 0, 8, WHITE), { angle })), dot(0, 0, 9, WHITE)], INK, 3),
      {
        x: 12,
        y: -4,
        angle: sway * 0.3,
      },
    ),
};

const fox: Breed = {
  coat: '#ff9d55',
  belly: CREAM,
  paws: '#8c5a55',
  scarf: '#4fb5a5',
  accent: '#ff9d55',
  eyeX: 25,
  head({ growth, sway, droop }) {
    const outline = [-24, 14, -17, -22, 0, -46, 0, -46, 19, -22, 24, 16];
    const ear = [
      blob(outline, this.coat),
      blob([-13, -26, -13, -26, 0, -46, 0, -46, 14, -26, 14, -26, 0, -31], this.paws),
      blob([-12, 8, -8, -12, 0, -24, 0, -24, 9, -12, 12, 8], CREAM),
      blob(outline, { stroke: INK, lineWidth: 3.5 }),
    ];
    const skull = mirrored([30, -48, 55, -24, 58, 0, 72, 12, 72, 12, 62, 19, 62, 19, 68, 27, 68, 27, 34, 48]);
    return [
      pair(ear, {
        x: 34 + droop * 8,
        y: -35 + droop * 6,
        scale: [0.75, 0.95, 1.1, 1.05][growth],
        angle: 0.42 + droop * 0.75 + sway * 0.04,
      }),
      blob(skull, this.coat),
      blob(mirrored([0, 8, 10, 20, 36, 8, 72, 12, 72, 12, 62, 19, 62, 19, 68, 27, 68, 27, 34, 48]), CREAM),
      blob(skull, { stroke: INK, lineWidth: 3.5 }),
      shine,
      blob([-7, 10, 7, 10, 0, 20], inked(INK, 1.5)),
    ];
  },
  tail({ growth, sway, droop }) {
    const outline = [-6, 10, 30, 14, 58, -18, 52, -54, 36, -76, 36, -76, 30, -56, 6, -44, 12, -16, -6, -8];
    const tail = [
      blob(outline, this.coat),
      blob(
        [
          55, -36, 55, -36, 52, -54, 36, -76, 36, -76, 30, -56, 18, -50, 18, -50, 29, -38, 29, -38, 37, -45,
          37, -45, 45, -32, 45, -32,
        ],
        CREAM,
      ),
      blob(outline, { stroke: INK, lineWidth: 3.5 }),
    ];
    return place(tail, { scale: [0.55, 0.75, 1, 0.95][growth], angle: 0.12 + sway * 0.1 + droop * 0.45 });
  },
};

const axolotl: Breed = {
  coat: '#a5e0f3',
  belly: '#e9faff',
  paws: '#a5e0f3',
  scarf: GOLD,
  accent: SKY,
  eyeX: 31,
  head({ growth, sway, droop }) {
    const plume = [
      oval(20, 0, 22, 6.5, BLUSH),
      growth > 0 && [17, 26, 35].map((x) => oval(x, 0, 4.5, 14 - x / 7, BLUSH)),
    ];
    const gill = [outlined(plume, INK, 3), line([4, 0, 34, 0], ROSE, 2.5)];
    const scale = [0.7, 0.85, 1.05, 1][growth];
    return [
      [
        [54, 10, 0.25],
        [52, -12, -0.4],
        [38, -30, -1],
      ].map(([x, y, angle]) => pair(gill, { x, y, scale, angle: angle + droop * 0.75 + sway * 0.09 })),
      blob(mirrored([36, -46, 64, -18, 70, 28, 38, 47]), inked(this.coat)),
      [dot(4, -31, 4.5, '#78c3e2'), dot(17, -27, 3, '#78c3e2'), dot(15, -37, 2.2, '#78c3e2')],
      shine,
    ];
  },
  tail({ growth, sway, droop }) {
    const tail = [
      blob([-6, -18, 24, -18, 42, -44, 66, -42, 66, -42, 68, -4, 34, 18, -6, 14], inked('#ffd3de')),
      blob([-6, -10, 30, -6, 56, -32, 56, -32, 44, 6, -6, 12], inked(this.coat, 2.5)),
    ];
    return place(tail, { scale: [0.6, 0.75, 0.95, 0.9][growth], angle: sway * 0.1 + droop * 0.25 });
  },
};

const leaf = (): Drawing => [
  blob([0, 0, 0, 0, 10, -17, 40, -6, 40, -6, 18, 14], inked(LEAF, 3)),
  curve([5, -1, 16, -4, 27, -4], '#3f8f52', 2),
];
const flower = (): Drawing => [
  outlined(
    around(6, (angle) => place(oval(0, -14, 8, 10, '#ffc2d6'), { angle })),
    INK,
    3,
  ),
  dot(0, 0, 8, inked(GOLD, 2.5)),
];
const seedHead = (): Drawing => [
  outlined([around(10, (angle) => place(dot(0, -18, 7, WHITE), { angle })), dot(0, 0, 18, WHITE)], INK, 2.5),
  around(10, (angle) => place(line([0, -6, 0, -17], '#d5c6b4', 1.5), { angle })),
  dot(0, 0, 5, '#d5b48c'),
];

const sprout: Breed = {
  coat: '#bfe58c',
  belly: '#f3fbd3',
  paws: '#9bd072',
  scarf: '#ff8f6b',
  accent: '#8fcf6e',
  eyeX: 23,
  head({ growth, sway, droop }) {
    const height = [10, 16, 36, 36][growth];
    const fork = growth > 1 ? -6 : -height;
    const plant = [
      line([0, 8, 0, -height], INK, 9.5),
      line([0, 8, 0, -height], LEAF, 4),
      place(leaf(), { y: fork, angle: -0.45 + droop * 0.4 }),
      growth > 0 && place(leaf(), { y: fork, angle: -0.45 + droop * 0.4, mirror: true }),
      growth > 1 && place(growth === 2 ? flower() : seedHead(), { y: -height - 8, angle: sway * 0.15 }),
    ];
    return [
      place(plant, { y: -55, angle: sway * 0.08 + droop * 0.7 }),
      blob(mirrored([4, -64, 16, -46, 56, -30, 66, 24, 36, 48]), inked(this.coat)),
      pair(curve([7, -47, 13, -38, 15, -29], this.paws, 2.5)),
      place(shine, { x: -4, y: 8 }),
    ];
  },
  tail: ({ sway, droop }) => place(leaf(), { x: 4, angle: -0.5 + sway * 0.15 + droop * 0.5, scale: 0.9 }),
};

export const BREEDS: Readonly<Record<Species, Breed>> = { bunny, fox, axolotl, sprout };
