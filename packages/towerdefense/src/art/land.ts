import { createRandom, type Look, type Shape } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import { THEMES, type Theme } from '../game-map';
import { inked, lit, SHADE, swaying } from './palette';

const { box, dot, line, oval, place, polygon, still, times } = sketch;

interface Palette {
  readonly grass: string;
  readonly light: string;
  readonly dark: string;
  /** The ground beyond the map. */
  readonly wilds: string;
  readonly road: string;
  readonly rut: string;
  readonly stone: readonly [light: string, dark: string];
  readonly leaves: readonly [light: string, dark: string];
  /** Flowers, and what drifts through the air. */
  readonly bloom: string;
}

export const PALETTES: Record<Theme, Palette> = {
  meadow: {
    grass: '#7cc45c',
    light: '#86cb63',
    dark: '#58a24e',
    wilds: '#2f6446',
    road: '#ecd29a',
    rut: '#cfab72',
    stone: ['#d4d3df', '#8d8ca8'],
    leaves: ['#56b35a', '#27774f'],
    bloom: '#fff6e0',
  },
  canyon: {
    grass: '#e6c37a',
    light: '#ebca85',
    dark: '#c2964f',
    wilds: '#7d4a3a',
    road: '#b9785a',
    rut: '#955848',
    stone: ['#f0a06a', '#b3553f'],
    leaves: ['#ff9d3f', '#cf4436'],
    bloom: '#ff7b47',
  },
  tundra: {
    grass: '#dfecf7',
    light: '#eaf4fc',
    dark: '#adc6e3',
    wilds: '#5f7aa3',
    road: '#8e9bbf',
    rut: '#717ca6',
    stone: ['#f8fcff', '#7f8db8'],
    leaves: ['#3f9a94', '#22606f'],
    bloom: '#ffffff',
  },
};

export const TUFT_KINDS = 6;
export const PROPS = ['rock', 'tree', 'rocks', 'tree'] as const;

/** Grass that hangs over a road's edges. Bits 1, 2, 4 and 8 are for the top, right, bottom and left. */
function verge({ grass, dark, rut }: Palette, edges: number): Shape[] {
  const fringe = [0, 1, 2, 3].flatMap((side): [number, number, number][] => {
    if (!(edges & (1 << side))) return [];
    const tufts = times(7, (at): [number, number, number] => [
      (at * 32) / 6 - 16,
      -17.4,
      3.6 + ((at * 2) % 3) * 0.45,
    ]);
    if (edges & (1 << ((side + 1) % 4))) tufts.push([14.5, -14.5, 6]);
    return tufts.map(([x, y, radius]) => [[x, -y, -x, y][side], [y, x, -y, -x][side], radius]);
  });
  return [
    ...fringe.map(([x, y, radius]) => dot(x + 0.4, y + 2.2, radius + 0.6, rut)),
    ...fringe.map(([x, y, radius]) => dot(x, y + 0.5, radius + 0.6, dark)),
    ...fringe.map(([x, y, radius]) => dot(x, y, radius, grass)),
  ];
}

function tuft({ dark, bloom }: Palette, kind: number): Shape[] {
  const random = createRandom(`tuft ${kind}`);
  const blades = [line([-2.4, -2, -1.2, 1], dark), line([0, -3, 0, 1], dark), line([2.4, -2, 1.2, 1], dark)];
  const flower = [
    line([0, 0, 0, 3], dark),
    ...[-1.2, 1.2].flatMap((at) => [dot(at, 0, 1, bloom), dot(0, at, 1, bloom)]),
    dot(0, 0, 0.8, '#ffc53d'),
  ];
  return times(1 + (kind % 3), (index) =>
    place(kind > 3 && index > 0 ? flower : blades, { x: random.range(-11, 11), y: random.range(-11, 11) }),
  ).flat();
}

function pebbles({ rut }: Palette, kind: number): Shape[] {
  const random = createRandom(`pebbles ${kind}`);
  return times(4, () => ({
    ...oval(random.range(-13, 13), random.range(-10, 10), random.range(0.9, 2.2), 0.9, rut),
    opacity: 0.7,
  }));
}

function boulder({ stone: [light, dark] }: Palette, size: number): Shape[] {
  const scaled = (points: number[]): number[] => points.map((point) => point * size);
  return [
    oval(2 * size, 8 * size, 14 * size, 5 * size, SHADE),
    ...inked(polygon(scaled([-12, 7, -11, -2, -5, -10, 4, -11, 10, -4, 13, 7, 5, 10, -6, 10]), dark)),
    polygon(scaled([-11, -2, -5, -10, 4, -11, 9, -5, 3, 0, -5, 1]), light),
    { ...polygon(scaled([-12, 7, -11, -2, -5, 1, 3, 0, 1, 10, -6, 10]), light), opacity: 0.4 },
  ];
}

function tree({ leaves: [light, dark] }: Palette, pine: boolean, sway: number): Shape[] {
  const trunk = [oval(3, 11, 14, 5, SHADE), ...inked(box(0, 7, 5, 10, '#8a5a3c', 1.5))];
  if (pine) {
    const tier = (index: number): Shape[] => {
      const wide = 14 - index * 3.2;
      return place(
        [
          ...inked(polygon([-wide, 0, 0, -14, wide, 0, 0, 2], lit(light, dark, 10))),
          polygon([-wide * 0.55, -6.3, 0, -14, wide * 0.55, -6.3, 2, -7.5, 0, -5, -2, -7], '#fff'),
        ],
        { x: sway * index * 0.35, y: 6 - index * 7.5 },
      );
    };
    return [...trunk, ...times(3, tier).flat()];
  }
  const puffs = [
    [-7.5, -2, 8],
    [7.5, -2, 8],
    [0, 0, 7.5],
    [0, -11, 10],
  ];
  return [
    ...trunk,
    ...place(
      [
        ...inked(...puffs.map(([x, y, radius]) => dot(x, y, radius, dark))),
        ...puffs.map(([x, y, radius]) => dot(x - 1, y - 2.2, radius - 2.6, light)),
        ...[
          [-4, -15],
          [-10, -5],
          [5, -6],
        ].map(([x, y]) => oval(x, y, 2.2, 1.3, '#ffffff45')),
      ],
      { x: sway * 0.6 },
    ),
  ];
}

/** For each theme: `meadow.grass`, `meadow.road`, `meadow.rock`, `meadow.tree` and their trimmings. */
export function landArt(): Record<string, Look> {
  const art: Record<string, Look> = {};
  for (const theme of THEMES) {
    const palette = PALETTES[theme];
    const add = (name: string, draw: () => Drawing, size = 32): void => {
      art[`${theme}.${name}`] = still(size, draw);
    };
    add('grass', () => [box(0, 0, 34, 34, palette.grass)]);
    add('lawn', () => [box(0, 0, 34, 34, palette.grass), box(0, 0, 31, 31, palette.light, 5)]);
    add('road', () => [box(0, 0, 34, 34, palette.road), ...pebbles(palette, 0)]);
    add('track', () => [box(0, 0, 34, 34, palette.road), ...pebbles(palette, 1)]);
    add('rock', () => boulder(palette, 1), 36);
    add(
      'rocks',
      () => [
        ...place(boulder(palette, 0.8), { x: 3, y: -4 }),
        ...place(boulder(palette, 0.55), { x: -6, y: 6 }),
      ],
      36,
    );
    art[`${theme}.tree`] = swaying(50, 20, (sway) => tree(palette, theme === 'tundra', sway));
    for (let edges = 1; edges < 16; edges++) add(`verge${edges}`, () => verge(palette, edges));
    for (let kind = 0; kind < TUFT_KINDS; kind++) add(`tuft${kind}`, () => tuft(palette, kind));
  }
  return art;
}
