import { cos, sin, TAU, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette, pulse, shine } from './palette';

const { around, bothSides, box, dot, line, linear, mirrored, onSide, oval, polygon, radial, ring, star } =
  sketch;

/** How a ship is holding itself in one frame. */
interface Posture {
  /** Where it is in its loop, from 0 up to 1. */
  readonly phase: number;
  /** How far its wings are swept back, and its gun pushed in, from 0 to 1. */
  readonly sweep: number;
  readonly recoil: number;
}

/** A ship, nose to the right, from which its four animations are made. */
export interface Hull {
  readonly color: string;
  /** The x, y and half-width of each nozzle. */
  readonly engines: readonly (readonly [number, number, number])[];
  parts(posture: Posture): Shape[];
}

const EDGE = { stroke: palette.ink, lineWidth: 1.2 };

/** A white interceptor built round one heavy gun. */
export const hero: Hull = {
  color: palette.hero,
  engines: [
    [-19, -7, 3.6],
    [-19, 7, 3.6],
  ],
  parts: ({ phase, sweep, recoil }) => [
    ...bothSides((side) => {
      const back = sweep * 4;
      const tip = 24 - sweep * 3;
      return [
        polygon(onSide(side, [9, 5, -5 - back, tip - 3, -16 - back, tip, -12, 12, -15, 5], 'y'), {
          fill: linear([0, 0, -8, side * 24], '#dfeaf8', side < 0 ? '#8fa9d0' : '#5d76a6'),
          ...EDGE,
        }),
        polygon(onSide(side, [0, 13, -5 - back, tip - 4, -11 - back, tip - 2.5, -5, 12.5], 'y'), '#1f8fe0'),
        box(-9 - back, side * (tip - 1), 17, 3.4, { fill: '#e9f3ff', ...EDGE }, 1.5),
        shine(-1 - back, side * (tip - 1), 6, palette.hero, 0.25 + pulse(phase) * 0.75),
        box(-12, side * 7, 16, 7.5, { fill: linear([0, -4, 0, 4], '#7f92b8', '#2b375c'), ...EDGE }, 1.5),
        box(-17.5, side * 7, 2, 5.5, palette.hero, 1.5),
      ];
    }),
    box(20 - recoil * 7, 0, 16, 4.4, { fill: linear([0, -2, 0, 2], '#b8c6de', '#46557c'), ...EDGE }, 1.5),
    box(26 - recoil * 7, 0, 4.5, 6.4, { fill: '#27345a', ...EDGE }, 1.5),
    polygon(mirrored([20, 2.4, 12, 5.6, -3, 7.4, -12, 4.6, -17, 1.6], 'y'), {
      fill: linear([0, -7, 0, 7], '#ffffff', '#dbe7f7', '#8499c0'),
      ...EDGE,
    }),
    line([-15, 0, -6, 0], '#1f8fe0', 2.4),
    oval(5, 0, 7.6, 3.7, { fill: linear([-6, -3, 6, 3], '#0b2a5e', '#1596d8', '#9ff3ff'), ...EDGE }),
    line([3, -1.7, 8, -1.3], '#ffffffd0', 1),
  ],
};

/** A barbed predator, with jaws that flex and one burning eye. */
export const hunter: Hull = {
  color: palette.hunter,
  engines: [[-17, 0, 5]],
  parts: ({ phase, sweep, recoil }) => [
    ...bothSides((side) => {
      const jaw = 5 + pulse(phase) * 2 * (1 - sweep) + recoil * 6;
      const fin = 24 - sweep * 6;
      return [
        polygon(onSide(side, [2, 9, -10, fin - 4, -25, fin, -15, 12, -20, 8, -8, 4], 'y'), {
          fill: linear([0, side * 6, -16, side * 24], '#5a1230', '#e0315a'),
          ...EDGE,
        }),
        line(onSide(side, [-3, 11, -11, fin - 6, -20, fin - 2.5], 'y'), '#ff9fb0', 1),
        polygon(onSide(side, [-5, 5, -2, 14, 12, jaw + 8, 29, jaw, 13, jaw + 2, 7, 4], 'y'), {
          fill: linear([-4, 0, 28, 0], '#8c1839', '#ff4d6d', '#ffe0e4'),
          ...EDGE,
        }),
      ];
    }),
    box(15 - recoil * 5, 0, 16, 3, { fill: '#ffb3c0', ...EDGE }, 1.5),
    polygon(mirrored([15, 0, 7, 7, -6, 9, -18, 4.5], 'y'), {
      fill: linear([0, -9, 0, 9], '#7a2a4c', '#3d1029', '#1f0817'),
      stroke: '#ff6b86',
      lineWidth: 1,
    }),
    ...[-13, -9].map((x) => line([x - 1.5, -4, x + 1, 0, x - 1.5, 4], '#ff4d6d', 1.2)),
    shine(2, 0, 12, palette.hunter, 0.6 + pulse(phase) * 0.4),
    oval(2, 0, 5, 3.8, radial([1, 0, 5], '#fffbe0', '#ffb14d', '#ff2d55')),
    oval(2.5, 0, 1.1, 3, palette.ink),
  ],
};

/** A crescent about a saucer, with lights that chase round its rim. */
export const patroller: Hull = {
  color: palette.patroller,
  engines: [
    [-16, -10, 2.8],
    [-19, 0, 3.2],
    [-16, 10, 2.8],
  ],
  parts: ({ phase, sweep, recoil }) => [
    ...bothSides((side) => {
      const horn = 19 - sweep * 6;
      const outline = [-20, 0, -20, 0, -20, 17, -2, 28, horn, 19, horn, 19, 1, 18, -3, 0, -3, 0];
      return [
        polygon(onSide(side, outline, 'y'), {
          fill: linear([-18, 0, 14, side * 22], '#3c2283', '#8d55e8', '#ead6ff'),
          smooth: true,
          ...EDGE,
        }),
        line(onSide(side, [-14, 13, -5, 21, 6, 21.5], 'y'), '#f0e2ff90', 1),
        shine(horn - 1, side * 19, 5, '#f3c4ff', 0.3 + pulse(phase + side / 4) * 0.7),
      ];
    }),
    polygon(mirrored([28 - recoil * 8, 1.4, 12, 4.2], 'y'), {
      fill: linear([0, -4, 0, 4], '#efe4ff', '#6a4ab8'),
      ...EDGE,
    }),
    dot(0, 0, 15, { fill: radial([-4, -5, 22], '#8f74d6', '#40277f', '#1c1142'), ...EDGE }),
    ...around(8, (angle, index) => [
      dot(cos(angle) * 11.6, sin(angle) * 11.6, 1.6, {
        fill: '#ffe9ff',
        opacity: 0.2 + pulse(index / 4 - phase) * 0.8,
      }),
    ]),
    dot(0, 0, 8, { fill: radial([-2, -3, 11], '#fff3ff', '#e06bff', '#5a1fa8'), ...EDGE }),
    oval(-2.5, -3, 2.4, 1.4, { fill: '#ffffffc0', angle: -0.7 }),
  ],
};

/** An armoured gun with a turbine, and no eyes at all. */
export const sentry: Hull = {
  color: palette.sentry,
  engines: [
    [-20, -13, 3],
    [-20, 13, 3],
  ],
  parts: ({ phase, recoil }) => [
    ...bothSides((side) => [
      polygon(onSide(side, [14, 11, 9, 20, -14, 20, -21, 16, -21, 9], 'y'), {
        fill: linear([0, side * 9, 0, side * 21], '#ffc46b', '#c65a14'),
        ...EDGE,
      }),
      ...[-12, -5, 2].map((x) =>
        polygon(onSide(side, [x, 14.5, x + 3.4, 14.5, x + 5.4, 19, x + 2, 19], 'y'), '#2a1a17'),
      ),
    ]),
    box(17 - recoil * 8, 0, 20, 8, { fill: linear([0, -4, 0, 4], '#c9bfb8', '#4a403f'), ...EDGE }, 1.5),
    ...[20, 26].map((x) => box(x - recoil * 8, 0, 3.6, 11, { fill: '#ff9a3d', ...EDGE }, 1.5)),
    polygon(star(6, 17), { fill: linear([-10, -14, 10, 14], '#8a7b78', '#2d2529'), x: -2, ...EDGE }),
    dot(-2, 0, 10, '#1a1216'),
    shine(-2, 0, 13, palette.sentry, 0.7 + pulse(phase) * 0.3),
    ...around(3, (angle) => [
      ring(7, '#ffe1a8', 3, { x: -2, from: 0, to: 1, angle: angle + (phase * TAU) / 3 }),
    ]),
    dot(-2, 0, 3, '#fff6dd'),
  ],
};
