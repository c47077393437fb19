import { cos, PI, sin, TAU, type Look, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { faded, palette, pulse, shine } from './palette';

const { around, box, curve, dot, line, linear, loop, mirrored, polygon, radial, ring, star, still } = sketch;

const EDGE = { stroke: palette.ink, lineWidth: 1.5 };

function pickup(color: string, corners: number, emblem: Shape[]): Look {
  return loop(76, 12, 5, (phase) => [
    shine(0, 0, 30 + pulse(phase) * 7, color, 0.6),
    ...around(3, (angle) => [
      ring(24, color, 2, { from: 0, to: 1.1, angle: angle + (phase * TAU) / 3, opacity: 0.8 }),
    ]),
    polygon(star(corners, 18), {
      fill: linear([0, -16, 0, 16], '#27365c', '#0b1230'),
      stroke: color,
      lineWidth: 2,
    }),
    ...emblem,
  ]);
}

function shell(x: number): Shape {
  return polygon([0, -10, 2.6, -5, 2.6, 8, -2.6, 8, -2.6, -5], {
    fill: linear([0, -10, 0, 8], '#fffbe6', palette.ammo, '#e0902a'),
    x,
  });
}

function gateFrame(color: string, phase: number): Shape[] {
  return [
    ring(54, palette.ink, 14),
    ring(54, linear([-50, -50, 50, 50], '#b4c2de', '#39456b'), 10),
    ring(49, color, 2),
    ...around(6, (angle, index) => [
      polygon(mirrored([44, 5, 50, 10, 64, 8, 73, 3], 'y'), {
        fill: linear([44, 0, 72, 0], '#2b365a', '#8494bb'),
        angle,
        ...EDGE,
      }),
      shine(cos(angle) * 58, sin(angle) * 58, 11, color, 0.4 + pulse(phase - index / 6) * 0.6),
      dot(cos(angle) * 58, sin(angle) * 58, 2.6, '#ffffff'),
    ]),
  ];
}

/** The wheel of the station, which the view turns. */
function baseWheel(color: string): Look {
  return still(180, () => [
    ...around(6, (angle) => [
      line([20, 0, 58, 0], '#20243f', 9, { angle }),
      line([24, 0, 54, 0], faded(color, 190), 1.5, { angle }),
    ]),
    ring(58, palette.ink, 17),
    ring(58, '#4b5278', 13),
    ring(53.5, '#7f88b3', 2),
    ring(59, '#ffe9b8', 2.5, { dash: [3, 4.4] }),
    ...around(6, (angle, index) =>
      index % 2 === 0
        ? [
            polygon(mirrored([46, 9, 52, 15, 70, 13, 86, 4], 'y'), {
              fill: linear([46, -14, 70, 14], '#9aa3cc', '#343a5e'),
              angle,
              ...EDGE,
            }),
            polygon(mirrored([57, 7, 68, 6, 79, 1.5], 'y'), { fill: color, angle }),
          ]
        : [
            polygon(mirrored([49, 7, 70, 9, 73, 5], 'y'), { fill: '#2c3152', angle, ...EDGE }),
            line([66, -4, 66, 4], color, 2.5, { angle }),
          ],
    ),
  ]);
}

function baseCore(color: string): Look {
  return loop(110, 10, 7, (phase) => [
    polygon(star(8, 33), { fill: linear([-24, -24, 24, 24], '#8b94c0', '#262b4a'), angle: PI / 8, ...EDGE }),
    dot(0, 0, 23, '#12152b'),
    shine(0, 0, 40 + pulse(phase) * 14, color, 0.8),
    ...around(4, (angle) => [ring(19, color, 2.5, { from: 0, to: 0.9, angle: angle - (phase * TAU) / 4 })]),
    dot(0, 0, 11 + pulse(phase) * 2, radial([0, 0, 13], '#ffffff', '#ffffff', color)),
  ]);
}

export const objects = {
  healthPickup: pickup(palette.health, 8, [
    box(0, 0, 20, 7, palette.health, 1.5),
    box(0, 0, 7, 20, palette.health, 1.5),
    box(0, 0, 5, 5, '#eafff4', 1.5),
  ]),
  ammoPickup: pickup(palette.ammo, 6, [shell(-7), shell(0), shell(7)]),
  gateLocked: loop(156, 6, 12, (phase) => [
    dot(0, 0, 50, '#1a0a18c0'),
    ...[-32, -16, 0, 16, 32].map((y) =>
      line([-44 + (y * y) / 110, y, 44 - (y * y) / 110, y], palette.danger, 2, {
        opacity: 0.3 + pulse(phase + y / 80) * 0.4,
      }),
    ),
    ring(9, '#ffd0d6', 4, { y: -7 }),
    box(0, 6, 28, 22, { fill: '#ffd0d6', ...EDGE }, 1.5),
    dot(0, 5, 3.4, palette.ink),
    ...gateFrame(palette.danger, 0.5),
  ]),
  gateOpen: loop(200, 12, 3, (phase) => [
    shine(0, 0, 100, palette.hero, 0.7),
    dot(0, 0, 50, radial([0, 0, 50], '#ffffff', '#4de1ff', '#1a56d6', '#141a66')),
    ...around(5, (angle) =>
      curve([3, 0, 12, 9, 10, 26, -10, 38, -32, 35], '#e6fcffb0', 2.5, { angle: angle - (phase * TAU) / 5 }),
    ),
    ...gateFrame(palette.hero, phase),
  ]),
  baseWheel: baseWheel(palette.hunter),
  baseCore: baseCore(palette.hunter),
  capturedWheel: baseWheel(palette.hero),
  capturedCore: baseCore(palette.hero),
  baseShield: still(210, () => [
    dot(0, 0, 100, radial([0, 0, 100], '#ff4d6d00', '#ff4d6d00', '#ff4d6d08', '#ff4d6d14', '#ff4d6d60')),
    ring(100, '#ff8fa3', 1.5),
    ...around(18, (angle) => [
      polygon(star(6, 9), {
        fill: '#ff4d6d18',
        x: cos(angle) * 89,
        y: sin(angle) * 89,
        angle,
        stroke: '#ff8fa350',
      }),
    ]),
  ]),
};
