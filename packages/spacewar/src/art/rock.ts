import { cos, createRandom, lerp, sin, type Look, type Random, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { CELL } from '../config';
import type { Theme } from '../level';
import { shine } from './palette';

const { box, dot, line, polygon, ring, star, still, times } = sketch;

// Tiles sit half a cell off the map, so each has the centres of four cells at its corners. Sixteen shapes then join
// up into any outline, with both inner and outer corners rounded.

/** How many different tiles there are of each shape. */
export const VARIANTS = 4;
const HALF = CELL / 2;
/** Clockwise from the top left. Bit `n` of a tile's shape is set if corner `n` is rock. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** One layer of rock: its colour, how far it reaches from a cell's centre, and how far it is shifted from the light. */
type Stratum = readonly [fill: string, reach: number, shift: number];

interface Stone {
  readonly strata: readonly Stratum[];
  /** 0 cuts a corner off straight, and 1 rounds it fully. */
  readonly roundness: number;
  readonly roughness: number;
  /** What lies on a tile that is rock all over. */
  surface(variant: number, random: Random): Shape[];
}

/** Flat patches of light and shade. */
function facets(random: Random, ...colors: string[]): Shape[] {
  return colors.map((color) =>
    polygon(
      star(5, 11).map((value) => value * random.range(0.5, 1.1)),
      { fill: color, x: random.range(-8, 8), y: random.range(-8, 8), angle: random.range(0, 6) },
    ),
  );
}

const STONES: Record<Theme, Stone> = {
  asteroids: {
    strata: [
      ['#15142b', 24.5, 0],
      ['#e6c09a', 22, -1.2],
      ['#2e2946', 22, 1.2],
      ['#4c4160', 17.5, -2.5],
      ['#6b5a72', 10, -4],
    ],
    roundness: 0.3,
    roughness: 3,
    surface: (_, random) => [
      ...facets(random, '#4c416050', '#a58c8a30'),
      ...times(3, () =>
        dot(random.range(-17, 17), random.range(-17, 17), random.range(0.6, 1.6), '#2e294690'),
      ),
    ],
  },
  nebula: {
    strata: [
      ['#0c0c2a', 24.5, 0],
      ['#8ff0e6', 22, -1],
      ['#1b2a5c', 22, 1],
      ['#213c70', 17.5, -2],
      ['#2a5588', 10.5, -3],
    ],
    roundness: 0.35,
    roughness: 3.2,
    surface: (_, random) => facets(random, '#1b2a5c50', '#8ff0e624'),
  },
  fortress: {
    strata: [
      ['#0b0812', 23, 0],
      ['#b9b4cc', 20.5, -0.8],
      ['#2b283e', 20.5, 0.8],
      ['#4d4a66', 16, -0.6],
      ['#ff6a4d', 11.4, 0],
      ['#201d31', 10.2, 0],
      ['#3a3752', 7.5, 0],
    ],
    roundness: 0.9,
    roughness: 0,
    surface: (variant) => {
      const panel = box(0, 0, 30, 30, { fill: '#45425f', stroke: '#201d31' }, 1.5);
      if (variant === 0)
        return [panel, ring(9, '#201d31', 4), shine(0, 0, 13, '#ff6a4d'), dot(0, 0, 3, '#ffe1c9')];
      if (variant === 1)
        return [panel, ...[-8, -2.7, 2.7, 8].map((y) => line([-9, y, 9, y], '#201d31', 2.4))];
      return [
        panel,
        ...times(4, (index) =>
          dot(cos(0.785 + index * 1.571) * 14, sin(0.785 + index * 1.571) * 14, 1.4, '#8f8bab'),
        ),
      ];
    },
  },
};

/** Where a layer's edge crosses the side of the tile that runs from a rock corner to an open one. */
function crossing(rock: number, open: number, [, reach, shift]: Stratum): [number, number] {
  const along = (axis: 0 | 1): number => {
    const way = (CORNERS[open][axis] - CORNERS[rock][axis]) / 2;
    return CORNERS[rock][axis] * HALF + (way === 0 ? 0 : way * reach + shift);
  };
  return [along(0), along(1)];
}

/** The outline of the run of rock corners that starts at `first`. */
function outline(shape: number, first: number, stratum: Stratum, stone: Stone, random: Random): number[] {
  const points: number[] = [];
  let last = first;
  for (; ; last = (last + 1) % 4) {
    points.push(CORNERS[last][0] * HALF, CORNERS[last][1] * HALF);
    if (!(shape & (1 << ((last + 1) % 4)))) break;
  }
  const from = crossing(last, (last + 1) % 4, stratum);
  const to = crossing(first, (first + 3) % 4, stratum);
  const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const elbow = points.length === 4 ? middle : last % 2 === 0 ? [from[0], to[1]] : [to[0], from[1]];
  const edge = [0.25, 0.5, 0.75].flatMap((part) =>
    [0, 1].map((axis) => {
      const pull = lerp(middle[axis], elbow[axis], stone.roundness);
      return (
        lerp(lerp(from[axis], pull, part), lerp(pull, to[axis], part), part) +
        random.range(-1, 1) * stone.roughness
      );
    }),
  );
  return [...points, ...from, ...edge, ...to];
}

function tile(stone: Stone, shape: number, variant: number): Shape[] {
  const seed = `rock ${shape} ${variant}`;
  const corners = [0, 1, 2, 3].filter((corner) => shape & (1 << corner));
  const firsts = corners.filter((corner) => !(shape & (1 << ((corner + 3) % 4))));
  const layers = stone.strata.flatMap((stratum): Shape[] => {
    // Every layer draws the same numbers, so that their edges wander together.
    const random = createRandom(seed);
    if (corners.length === 4) return [box(0, 0, CELL, CELL, stratum[0])];
    return firsts.map((first) => polygon(outline(shape, first, stratum, stone, random), stratum[0]));
  });
  if (corners.length === 4) layers.push(...stone.surface(variant, createRandom(seed)));
  return layers;
}

/** The name of the tile with an index, which is its shape times {@link VARIANTS} plus its variant. */
export type RockLook = `${Theme}Rock${number}`;

function rockLooks(theme: Theme): [RockLook, Look][] {
  return times(15 * VARIANTS, (offset) => {
    const index = offset + VARIANTS;
    return [
      `${theme}Rock${index}`,
      still(CELL, () => tile(STONES[theme], (index - (index % VARIANTS)) / VARIANTS, index % VARIANTS)),
    ];
  });
}

export const rock: Record<RockLook, Look> = Object.fromEntries([
  ...rockLooks('asteroids'),
  ...rockLooks('nebula'),
  ...rockLooks('fortress'),
]);
