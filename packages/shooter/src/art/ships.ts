import { sin, TAU, type Look, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette, SHIP_COLORS } from './palette';

const { blob, bothSides, box, curve, halo, linear, loop, mirrored, onSide, oval, polygon } = sketch;

const outline = { stroke: '#0a1030', lineWidth: 1 };
const WING = linear([0, -14, 0, 18], '#dfe9ff', '#7f95cf', '#3c4c8c');

function flame(x: number, y: number, width: number, color: string, phase: number): Shape[] {
  const length = width * (4 + 0.8 * sin(TAU * phase + x));
  const tongue = (size: number): number[] => [x - width * size, y, x + width * size, y, x, y + length * size];
  return [
    halo(x, y + 3, width * 2.8, color, 0.7),
    polygon(tongue(1), linear([0, y, 0, y + length], color, `${color}20`)),
    polygon(tongue(0.55), palette.white),
  ];
}

/** The hull that all three share. Its bright canopy marks the only part that can be hit. */
function ship(color: string, parts: (phase: number) => Shape[]): Look {
  return loop(68, 4, 2, (phase) => [
    halo(0, 2, 28, color, 0.25),
    ...flame(0, 15, 3.8, color, phase),
    ...parts(phase),
    polygon(mirrored([0, -23, 3.2, -14, 6.5, 0, 6, 11, 3.5, 16]), {
      fill: linear([0, -20, 0, 16], '#ffffff', '#dbe6ff', '#8da2d8'),
      ...outline,
    }),
    polygon([0, -22, 3, -14, 6, 0, 5.6, 11, 3.2, 15.5, 0, 15.5], { fill: '#27377a', opacity: 0.22 }),
    oval(0, 0, 4.4, 7, '#0b1b4a'),
    oval(0, 0, 3.1, 5.4, { fill: linear([0, -5, 0, 5], '#ffffff', color, color), glow: 5 }),
    curve([-2.5, 11.5, 2.5, 11.5], '#34468f', 1.4),
  ]);
}

function barrel(x: number, top: number, length: number, color: string): Shape[] {
  return [
    box(x, top + length / 2, 3.6, length, { fill: WING, ...outline }, 1.8),
    oval(x, top + 1.5, 1.5, 2.4, { fill: color, glow: 4 }),
  ];
}

const [cyan, azure, lilac] = SHIP_COLORS;

/** Type 0: swept wings and one quick gun. */
export const dart = ship(cyan, () =>
  bothSides((side) => [
    polygon(onSide(side, [3, -9, 20, 11, 20, 18, 12, 13, 4, 13]), { fill: WING, ...outline }),
    polygon(onSide(side, [9, 1, 19, 12, 19, 15.5, 9, 5.5]), { fill: cyan, glow: 3 }),
    polygon(onSide(side, [2, -16, 8, -8, 3, -8]), { fill: palette.steel, ...outline }),
  ]),
);

/** Type 1: a gun on each wing tip. */
export const trident = ship(azure, (phase) =>
  bothSides((side) => [
    ...flame(side * 16, 13, 2.2, azure, phase),
    polygon(onSide(side, [4, -5, 17, 2, 17, 12, 4, 10]), { fill: WING, ...outline }),
    polygon(onSide(side, [7, 2, 14, 5.5, 14, 8, 7, 5]), { fill: azure, glow: 3 }),
    polygon(onSide(side, [16, -18, 19.5, -4, 20, 12, 16, 15, 13, 11, 13.5, -4]), { fill: WING, ...outline }),
    curve(onSide(side, [16.3, -9, 16.5, 4]), azure, 1.8, { glow: 4 }),
  ]),
);

/** Type 2: a crescent with four guns beside the nose. */
export const fan = ship(lilac, () => [
  ...bothSides((side) => [...barrel(side * 10.5, -16, 14, lilac), ...barrel(side * 18.5, -9, 16, lilac)]),
  blob(mirrored([0, -10, 17, -7, 25, 9, 23, 19, 23, 19, 15, 8, 0, 12]), { fill: WING, ...outline }),
  ...bothSides((side) => [curve(onSide(side, [8, -2.5, 18, 0, 21, 10]), lilac, 2.4, { glow: 4 })]),
]);
