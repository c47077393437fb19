import { cos, sin, TAU, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { ENEMY_COLORS } from './palette';

const { blob, bothSides, curve, dot, halo, linear, loop, mirrored, onSide, oval, polygon } = sketch;

const [pink, orange, red] = ENEMY_COLORS;
const INK = '#23082e';

function eye(x: number, y: number, radius: number, iris: string): Shape[] {
  return [
    oval(x, y, radius, radius * 1.15, { fill: iris, stroke: INK, lineWidth: 0.8 }),
    oval(x, y + radius * 0.35, radius * 0.5, radius * 0.62, INK),
  ];
}

/** Type 0: a bell that pulses above trailing arms. */
export const jelly = loop(56, 10, 5, (phase) => {
  const wide = 16 + 1.5 * sin(TAU * phase);
  const top = -18 + 1.5 * sin(TAU * phase);
  const arm = (x: number, at: number): Shape => {
    const wave = (depth: number): number =>
      x * (1 - depth * 0.04) + sin(TAU * phase - depth * 1.4 + at * 2) * depth * 1.2;
    const length = at % 2 === 0 ? 4.4 : 5.4;
    const points = [0, 1, 2, 3, 4].flatMap((depth) => [wave(depth), 3 + depth * length]);
    return curve(points, linear([0, 4, 0, 26], '#ffb3dc', pink, '#a03cff70'), at % 2 === 0 ? 1.7 : 2.6);
  };
  return [
    halo(0, -3, 25, pink, 0.4),
    ...[-11, -5.5, 0, 5.5, 11].map(arm),
    ...[-0.75, -0.375, 0, 0.375, 0.75].map((at) => oval(at * wide, 5, 3.6, 3.2, '#b32f92')),
    blob(mirrored([wide * 0.45, top - 0.5, wide * 0.95, top + 9, wide + 1.5, 5, wide - 1, 5.5, 0, 4]), {
      fill: linear([0, top, 0, 6], '#ffd6ec', pink, '#d1359b'),
      stroke: '#ffc4e4',
      lineWidth: 0.8,
    }),
    curve([-wide * 0.7, top + 11, -wide * 0.48, top + 4, -2.5, top + 2.8], '#ffffffc0', 1.8),
    oval(7, top + 7, 1.6, 1.4, '#ffffff70'),
    ...bothSides((side) => eye(side * 5.5, -2.5, 3.2, '#fff')),
  ];
});

/** Type 1: a manta that beats its wings, head down toward the player. */
export const ray = loop(56, 10, 4, (phase) => {
  const beat = 5 * sin(TAU * phase);
  const span = 21.5 + 1.5 * cos(TAU * phase);
  const tip = [span, -5 + beat];
  const whip = 3.5 * cos(TAU * phase);
  return [
    halo(0, 0, 25, orange, 0.35),
    curve([0, -8, whip, -15, -whip, -20, whip * 0.5, -25], '#ffbf6b', 1.6),
    ...bothSides((side) => [polygon(onSide(side, [2.5, 10, 7.5, 8, 6, 17, 3.5, 19]), '#ffe2a8')]),
    blob(mirrored([0, -15, 6, -7, 13, -5 + beat * 0.3, ...tip, ...tip, 16, 8 + beat * 0.4, 7, 12, 0, 14]), {
      fill: linear([0, -12, 0, 14], '#c2401f', orange, '#ffd27a'),
      stroke: '#ffdca0',
      lineWidth: 0.8,
    }),
    blob(mirrored([0, -13, 4.5, -4, 7, 9, 0, 13]), linear([0, -12, 0, 12], '#7c1f2a', '#d9562a')),
    ...bothSides((side) => [
      dot(side * 11, 0.5 + beat * 0.3, 1.7, '#fff3cf'),
      dot(side * 15.5, -1 + beat * 0.6, 1.1, '#fff3cf'),
      polygon(onSide(side, [1.2, 8, 7, 3, 6.6, 7.6, 3.5, 9.2]), {
        fill: '#fffbe0',
        stroke: INK,
        lineWidth: 0.8,
      }),
      oval(side * 4.3, 7.2, 1.1, 1.4, INK),
    ]),
    ...[-7, -3, 1].map((y) => oval(0, y, 1, 1.2, '#ffd27a')),
  ];
});

/** Type 2: an armoured shell with three vents, which snaps its claws. */
export const crab = loop(56, 10, 5, (phase) => {
  const gape = 1.6 + 1.6 * sin(TAU * phase);
  const shell = {
    fill: linear([0, -15, 0, 20], '#ffa58c', red, '#9c1440'),
    stroke: '#ffb9a6',
    lineWidth: 0.8,
  };
  return [
    halo(0, 0, 26, red, 0.38),
    ...bothSides((side) => [
      ...[0, 1, 2].map((leg) => {
        const step = 1.6 * sin(TAU * phase * 2 + leg * 2 + side);
        return curve(
          onSide(side, [
            9,
            -7 + leg * 3,
            17 + leg,
            -16 + leg * 6 + step,
            19 + leg * 1.5,
            -13 + leg * 6.5 + step,
          ]),
          '#d6365a',
          2.2,
        );
      }),
      curve(onSide(side, [10, 2, 17, 3, 16, 9]), '#b01e48', 3.4),
      blob(onSide(side, [14, 7, 11.5 - gape, 11, 13 - gape, 20, 13 - gape, 20, 16, 12]), shell),
      blob(onSide(side, [13, 5, 22, 6, 22 + gape * 0.5, 16, 15 + gape, 23, 15 + gape, 23, 16.5, 14]), shell),
      polygon(onSide(side, [3, -12, 7.5, -19, 10, -9]), '#ffd9c2'),
    ]),
    blob(mirrored([0, -14, 12, -13, 17.5, -3, 11, 9, 0, 11]), shell),
    curve([-12, -5, 0, -11.5, 12, -5], '#9c144090', 1.2),
    curve([-9, -9, -6, -11, -2, -11.4], '#ffffffb0', 1.4),
    ...bothSides((side) => [
      ...eye(side * 5.4, -0.5, 3.2, '#ffe9a8'),
      curve(onSide(side, [1.8, -2.4, 9, -5.2]), INK, 1.9),
    ]),
    ...[-5, 0, 5].map((x) => dot(x, x === 0 ? 8.4 : 7.2, 1.5, { fill: '#ffe9a8', glow: 3 + gape })),
  ];
});
