import { createRandom, type Look, type Paint, type Style } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import { BLUSH, CREAM, GOLD, INK, inked, LEAF, LILAC, ROSE, SKY, WHITE, WOOD } from './palette';
import { bloom, heart } from './things';

const { blob, box, curve, dot, line, linear, mirrored, outlined, oval, pair, place, polygon, still, times } =
  sketch;

const WIDTH = 420;
const HEIGHT = 600;
const TRIM = '#b98a78';

function downward(height: number, top: string, bottom: string): Paint {
  return linear([0, -height / 2, 0, height / 2], top, bottom);
}

/** Scenery has a paler line than what lives in it. */
const pale = (fill: string): Style => ({ fill, stroke: TRIM, lineWidth: 2.5 });

/** A backdrop, drawn from its top left corner. */
function backdrop(draw: () => Drawing): Look {
  return still([WIDTH, HEIGHT], () => place(draw(), { x: -WIDTH / 2, y: -HEIGHT / 2 }));
}

const cloud = (): Drawing => [
  dot(-16, 4, 11, WHITE),
  dot(0, -3, 15, WHITE),
  dot(18, 4, 11, WHITE),
  box(1, 9, 40, 12, WHITE, 6),
];

function windowView(night: boolean): Drawing {
  const curtain = blob(
    [34, -62, 34, -62, 66, -62, 66, -62, 62, 6, 68, 58, 68, 58, 48, 58, 48, 58, 56, 12, 40, -20],
    pale(night ? '#a06a9c' : BLUSH),
  );
  const frame = night ? '#b9aed0' : CREAM;
  const stars = [
    [-30, -8],
    [-12, -38],
    [-34, -36],
    [12, 14],
    [34, 4],
  ].map(([x, y]) => dot(x, y, 1.8, WHITE));
  return [
    box(0, 0, 104, 108, night ? downward(108, '#2d2a66', '#6a5aa8') : downward(108, '#8fd4f5', '#e4f7ff'), 6),
    night
      ? [stars, dot(22, -28, 11, { fill: '#fff3c4', glow: 10 })]
      : [dot(24, -28, 12, '#ffe58a'), place(cloud(), { x: -20, y: -18, scale: 0.65 })],
    blob(
      [-52, 54, -52, 54, -52, 30, -52, 30, -22, 14, 14, 42, 52, 22, 52, 22, 52, 54, 52, 54],
      night ? '#3d5a75' : '#a8dc8c',
    ),
    [
      line([0, -54, 0, 54], frame, 4),
      line([-52, 0, 52, 0], frame, 4),
      box(0, 0, 106, 110, { stroke: frame, lineWidth: 7 }, 6),
    ],
    box(0, 59, 126, 9, pale(frame), 4),
    pair(curtain),
    box(0, -63, 144, 6, pale(night ? '#7a5a64' : WOOD), 3),
  ];
}

const shelf = (): Drawing => [
  [
    box(-38, -19, 11, 32, pale(SKY), 2),
    box(-27, -16, 11, 26, pale(GOLD), 2),
    box(-12, -17, 10, 29, { ...pale(LILAC), angle: -0.3 }, 2),
  ],
  [-0.9, 0.9, -0.35, 0.35].map((angle) =>
    place(oval(0, -16, 6, 14, { fill: '#8fcf7e', stroke: '#5fa463', lineWidth: 2 }), {
      x: 26,
      y: -22,
      angle,
    }),
  ),
  polygon([12, -25, 40, -25, 36, -3, 16, -3], pale('#f2a07b')),
  box(0, 0, 106, 8, pale(WOOD), 4),
];

const picture = (): Drawing => [
  box(0, 0, 40, 44, pale(GOLD), 4),
  box(0, 0, 28, 32, CREAM, 2),
  place(heart({ fill: BLUSH }), { scale: 0.7 }),
];

function room(night: boolean): Drawing {
  return [
    box(210, 150, WIDTH, 300, downward(300, '#ffe2cc', '#ffeedd')),
    times(11, (index) => box(index * 42, 130, 20, 260, '#ffffff48')),
    box(210, 276, WIDTH, 52, '#bfe3d4'),
    times(14, (index) => line([index * 32 + 2, 252, index * 32 + 2, 300], '#a5d2c1', 2)),
    [box(210, 250, WIDTH, 7, CREAM), box(210, 299, WIDTH, 9, CREAM)],
    box(210, 452, WIDTH, 298, downward(298, '#dfae7d', '#f8d8ae')),
    times(11, (index) => line([index * 44 - 10, 304, index * 110 - 340, HEIGHT], '#c9925f80', 1.6)),
    [
      oval(210, 354, 150, 32, pale('#f9b9b5')),
      oval(210, 354, 132, 24, { stroke: CREAM, lineWidth: 3, dash: [9, 7] }),
    ],
    place(shelf(), { x: 350, y: 206 }),
    place(picture(), { x: 366, y: 122, angle: 0.06 }),
    place(windowView(false), { x: 84, y: 172 }),
    night && [box(210, 300, WIDTH, HEIGHT, '#2a216688'), place(windowView(true), { x: 84, y: 172 })],
  ];
}

function hill(points: readonly number[], fill: string): Drawing {
  const [left, right] = [
    [-20, points[1]],
    [WIDTH + 20, points[points.length - 1]],
  ];
  return blob(
    [-20, HEIGHT, -20, HEIGHT, ...left, ...left, ...points, ...right, ...right, 440, HEIGHT, 440, HEIGHT],
    fill,
  );
}

function tree(x: number, y: number, scale: number, fill: string): Drawing {
  return place(
    [box(0, -8, 6, 26, '#9a7566', 2), dot(0, -38, 17, fill), dot(-12, -25, 13, fill), dot(12, -25, 13, fill)],
    { x, y, scale },
  );
}

function meadow([far, middle, near, leaves]: readonly string[]): Drawing {
  const random = createRandom('meadow');
  return [
    hill([0, 250, 80, 196, 200, 268, 330, 206, 420, 244], far),
    [tree(44, 282, 1.15, leaves), tree(84, 284, 0.75, leaves), tree(378, 276, 1, leaves)],
    hill([0, 284, 110, 268, 260, 296, 420, 262], middle),
    hill([0, 334, 210, 288, 420, 334], near),
    times(16, (index) => {
      const at = { x: 14 + index * 26, y: random.range(334, 380) };
      const tuft = [line([0, 0, -3, -7], leaves, 2), line([4, 0, 6, -8], leaves, 2)];
      return place(index % 3 ? tuft : bloom(random.pick([WHITE, BLUSH, LILAC])), { ...at, scale: 0.8 });
    }),
  ];
}

const grave = (): Drawing => [
  oval(0, 50, 66, 10, '#00000022'),
  blob(mirrored([42, -54, 42, 0, 42, 44, 42, 44]), inked('#d9d3e6')),
  curve([-30, -10, -30, -36, -10, -42], '#f1eef8', 4),
  place(heart({ fill: '#a99fc0' }), { y: -10 }),
  [line([-18, 14, 18, 14], '#a99fc0', 3.5), line([-11, 24, 11, 24], '#a99fc0', 3.5)],
  box(0, 46, 104, 13, inked('#bdb4d1'), 5),
  outlined([oval(-44, 48, 12, 6, LEAF), oval(46, 48, 12, 6, LEAF)], INK, 1.6),
  [
    place(bloom(WHITE), { x: -46, y: 39 }),
    place(bloom(ROSE), { x: -31, y: 47 }),
    place(bloom(BLUSH), { x: 44, y: 41 }),
  ],
];

export const places = {
  room: backdrop(() => room(false)),
  roomAtNight: backdrop(() => room(true)),
  meadow: backdrop(() => meadow(['#bfe6d2', '#b2e09a', '#9ed67f', '#6fb872'])),
  meadowAtDusk: backdrop(() => meadow(['#8e7fb8', '#6f86a3', '#648f90', '#4a6c7c'])),
  cloud: still([64, 40], cloud),
  grave: still([140, 124], grave),
};
