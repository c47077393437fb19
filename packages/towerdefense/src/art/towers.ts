import { TAU, type Look, type Shape } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import type { TowerType } from '../tower-builder';
import { GOLD, INK, inked, lit, SHADE, swaying, twinkle } from './palette';

const { bothSides, box, dot, line, loop, oval, place, polygon, still, times } = sketch;

/** The light and the dark of each built-in look. */
export const TOWER_COLORS = {
  gun: ['#ffc857', '#dd8a1e'],
  cannon: ['#ff7a66', '#c43c45'],
  frost: ['#b9f3ff', '#3eaee8'],
  rail: ['#cfa6ff', '#7c4be0'],
  flak: ['#6ff0c4', '#169c86'],
} as const;

type TowerStyle = keyof typeof TOWER_COLORS;
const STYLES = Object.keys(TOWER_COLORS) as TowerStyle[];
/** A turret's look has a frame for each of this many directions, clockwise from the right. */
export const DIRECTIONS = 32;
const SIZE = 60;
const STEEL = '#58608a';

/** The built-in look that a tower names, or else one that suits what it does, or its place in the catalogue. */
export function styleOf({ image, effects, targets }: TowerType, model: number): TowerStyle {
  const named = STYLES.find((style) => style === image);
  if (named) return named;
  if (targets === 'air') return 'flak';
  if (effects.slow) return 'frost';
  if (effects.pierce) return 'rail';
  return effects.splash ? 'cannon' : (['gun', 'flak', 'rail', 'cannon'] as const)[model % 4];
}

export function isBuiltIn(image: string): boolean {
  return image === '' || STYLES.some((style) => style === image);
}

/** How far above the middle of its cell a turret sits, at a level. */
export function turretHeight(level: number): number {
  return 3 + level * 2;
}

function keep(style: TowerStyle, level: number): Shape[] {
  const [light, dark] = TOWER_COLORS[style];
  const top = -turretHeight(level) + 1;
  const rim = level === 3 ? GOLD : '#efe9f5';
  return [
    oval(2, 10, 14.5, 6, SHADE),
    ...inked(
      oval(0, 8.5, 12, 5.5, '#8d86a8'),
      box(0, (top + 8) / 2, 22, 8 - top, '#aaa4c2'),
      oval(0, top, 12.5, 8, rim),
    ),
    oval(0, 7.5, 11, 5, '#aaa4c2'),
    polygon([5, top + 7, 11, top + 4, 11, 9, 5, 12], '#8d86a8'),
    line([-11, 6, -6, 8.5, 6, 8.5, 11, 6], '#77709480', 0.8),
    ...[-7.5, 7.5].map((x) => line([x, 8, x, 11], '#77709480', 0.8)),
    polygon([-4.5, top + 6, 4.5, top + 6, 4.5, 10, 0, 12.8, -4.5, 10], dark),
    ...times(level, (pip) =>
      line([-2.4, 8 - pip * 2.5, 0, 9.8 - pip * 2.5, 2.4, 8 - pip * 2.5], '#fff', 1.1),
    ),
    oval(0, top + 0.8, 12.5, 8, '#00000030'),
    oval(0, top, 12.5, 8, rim),
    oval(0, top, 9.6, 5.8, level > 1 ? dark : '#8d86a8'),
    oval(0, top + 1, 8.4, 4.6, level > 1 ? light : '#b9b3cf'),
  ];
}

/** Seen from above, and pointing right. */
const TURRETS: Record<
  Exclude<TowerStyle, 'frost'>,
  (level: number, light: string, dark: string) => Shape[]
> = {
  gun: (level, light, dark) => [
    ...times(level, (barrel) =>
      inked(box(9, (barrel - (level - 1) / 2) * 3.2, 12, 2.2, '#cdd3ea', 1)),
    ).flat(),
    ...inked(
      box(10.5, 0, 2, level * 3.2 + 0.6, STEEL, 1),
      box(-6.5, 0, 4, 6, STEEL, 1),
      dot(0, 0, 5.4 + level * 0.3, dark),
    ),
    dot(0, 0, 4.2, light),
    dot(0, 0, 1.7, INK),
  ],
  cannon: (level, light, dark) => [
    ...inked(...bothSides((side) => box(-1, side * (5 + level / 2), 9, 3, dark, 1.2))),
    ...inked(
      box(2.5, 0, 18 + level, 7.4 + level, lit('#7b84b3', '#343a5c', 5), 4),
      box(11 + level / 2, 0, 3.2, 9 + level, level === 3 ? GOLD : light, 1.2),
    ),
    box(-0.5, 0, 2.4, 7.4 + level, light),
    box(4, -2, 7, 1.3, '#ffffff70', 1),
  ],
  rail: (level, light, dark) => [
    ...inked(...bothSides((side) => box(9 + level / 2, side * 2.3, 16 + level, 1.8, '#e6e2f7', 0.6))),
    { ...box(9, 0, 16, 1.4, '#f3c6ff'), glow: 3 },
    ...times(level, (coil) => inked(box(7.5 + coil * 3.6, 0, 1.2, 7, light, 0.6))).flat(),
    ...inked(polygon([-8, -3, -4, -6, 3, -5, 5.5, 0, 3, 5, -4, 6, -8, 3], dark)),
    dot(-1, 0, 3.2, light),
    dot(-1, 0, 1.6, '#fff'),
  ],
  flak: (level, light, dark) => [
    ...inked(box(-1, 0, 8, 9, STEEL, 2)),
    ...(level === 1 ? [-3.6, 3.6] : level === 2 ? [-5, 0, 5] : [-6.3, -2.1, 2.1, 6.3]).flatMap((y) =>
      place(
        [
          ...inked(polygon([6, -1.7, 11.5, 0, 6, 1.7], '#ff6b6b'), box(0, 0, 13, 3.4, light, 1)),
          box(-3.5, 0, 2.4, 3.4, dark),
        ],
        { x: level > 1 && y * y < 9 ? 2 : 0, y },
      ),
    ),
  ],
};

function crystal(level: number, sway: number, lag: number): Shape[] {
  const shard = (size: number): Shape[] => [
    ...inked(polygon([0, -size * 1.7, size, -size * 0.3, 0, size, -size, -size * 0.3], '#7fdcff')),
    polygon([0, -size * 1.7, 0, size, -size, -size * 0.3], '#e4fbff'),
    polygon([0, 0, size, -size * 0.3, 0, size], '#3eaee8'),
  ];
  return [
    ...(level > 1 ? bothSides((side) => place(shard(level), { x: side * 8, y: -1 + lag * side })) : []),
    ...place(shard(4.8 + level * 0.7), { y: -4 + sway * 1.2 }),
    ...place([twinkle(4, 2 + lag * 1.8, 0.5, '#fff')], { x: -3, y: -9 + sway }),
  ];
}

const SHOTS: Record<TowerStyle, () => Shape[]> = {
  gun: () => [box(-3, 0, 11, 2.6, '#ffb03a90', 1.3), box(0.5, 0, 5, 2, '#fff8d0', 1)],
  cannon: () => [oval(-4, 0, 5, 2.2, '#ffffff50'), dot(0, 0, 3.6, INK), dot(-0.8, -1, 1.1, '#9aa3cf')],
  frost: () => [
    oval(-3, 0, 6, 2, '#b9f3ff80'),
    { ...twinkle(6, 4.4, 1.8, '#fff'), stroke: '#3eaee8', lineWidth: 0.7 },
  ],
  rail: () => [box(0, 0, 23, 4, '#a56bffa0', 2), box(2, 0, 18, 1.6, '#fff', 1)],
  flak: () => [
    oval(-6, 0, 4, 1.6, '#ffb03a'),
    ...inked(box(-1, 0, 6, 2, '#fff'), polygon([2, -1, 5, 0, 2, 1], '#ff6b6b')),
  ],
};

function tower(style: TowerStyle, level: number): Look {
  const onKeep = (top: Drawing): Drawing => [keep(style, level), place(top, { y: -turretHeight(level) })];
  if (style === 'frost') return swaying(SIZE, 8, (sway, lag) => onKeep(crystal(level, sway, lag)));
  const [light, dark] = TOWER_COLORS[style];
  return loop(SIZE, DIRECTIONS, 1, (phase) =>
    onKeep(place(TURRETS[style](level, light, dark), { angle: phase * TAU })),
  );
}

/** For each style, a look for each level and one for its shots: `gun1`, `gun2`, `gun3` and `gunShot`. */
export function towerArt(): Record<string, Look> {
  const art: Record<string, Look> = {};
  for (const style of STYLES) {
    art[`${style}Shot`] = still(24, SHOTS[style]);
    for (const level of [1, 2, 3]) art[`${style}${level}`] = tower(style, level);
  }
  return art;
}
