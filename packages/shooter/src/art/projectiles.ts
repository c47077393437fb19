import { cos, sin, TAU, type Look, type Shape } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import { palette, PRESENT_COLORS } from './palette';

const { curve, dot, halo, linear, loop, mirrored, polygon, still, times } = sketch;

/** A bullet of the player's. Like all bullets it is drawn flying up, about the part that hits. */
export function bolt(color: string, width: number): Look {
  return still([16, 44], () => [
    polygon(mirrored([0, -10, width, -4, 0, 22]), {
      fill: linear([0, -10, 0, 22], color, `${color}c0`, `${color}00`),
      glow: 5,
    }),
    polygon(mirrored([0, -9, width * 0.45, -4, 0, 8]), palette.white),
  ]);
}

/** An enemy's bullet: a hot core with a dark rim, which reads against any backdrop. */
export function spore(color: string, tail: number): Look {
  return loop(2 * tail, 4, 4, (phase) => [
    polygon([-4, 0, 4, 0, 0, tail], linear([0, 0, 0, tail], `${color}c0`, `${color}00`)),
    halo(0, 0, 12.5 + sin(TAU * phase), color),
    dot(0, 0, 5.4, { fill: color, stroke: '#2a0620', lineWidth: 0.8 }),
    dot(0, 0, 3.1 + 0.4 * sin(TAU * phase), '#fff8e8'),
  ]);
}

/** As many rays as the gun has bullets. */
function rays(count: number, reach: number): Shape[] {
  return times(count, (at) => {
    const angle = (at - (count - 1) / 2) * 0.45;
    const [x, y] = [sin(angle), -cos(angle)];

    return curve([x * 4, 7 + y * 4, x * reach, 7 + y * reach], palette.white, 1.9);
  });
}

const chevron = (y: number): Shape =>
  polygon(mirrored([0, y - 4, 6, y + 1, 6, y + 4, 0, y - 0.6]), palette.white);

const icons = (): Drawing[] => [
  [polygon(mirrored([0, -9, 5, -1, 1.6, -2, 1.6, 8]), palette.white)],
  rays(3, 13.5),
  rays(5, 11.5),
  [chevron(-3.5), chevron(2.5)],
  [polygon([2.5, -8, -5, 1.5, -0.6, 1.5, -2.5, 8, 5, -1.8, 0.6, -1.8], palette.white)],
];

const HEXAGON = mirrored([0, -14, 12.2, -7, 12.2, 7, 0, 14]);

/** A present: a hexagonal capsule, unlike anything that does harm, with a sign of what it gives. */
export function capsule(present: number): Look {
  const color = PRESENT_COLORS[present];
  return loop(48, 12, 4, (phase) => [
    halo(0, 0, 22 + 2 * sin(TAU * phase), color, 0.6),
    polygon(HEXAGON, palette.panel),
    polygon(HEXAGON, {
      fill: linear([0, -14, 0, 14], `${color}20`, `${color}80`),
      stroke: color,
      lineWidth: 2,
    }),
    icons()[present],
    ...[0, TAU / 2].map((lag) =>
      dot(18 * cos((TAU * phase) / 2 + lag), 18 * sin((TAU * phase) / 2 + lag), 1.4, color),
    ),
  ]);
}
