import type { Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { shine } from './palette';

const { dot, linear, mirrored, oval, polygon, still } = sketch;

/** A six-sided prism that stands out of the rock at a point. */
function crystal(x: number, y: number, angle: number, length: number): Shape[] {
  const half = 2.5 + length * 0.13;
  const shoulder = length - half * 1.3;
  const place = { x, y, angle };
  return [
    polygon(mirrored([0, half * 0.8, shoulder, half, length, 0], 'y'), {
      fill: linear([0, 0, length, 0], '#1b4f8a', '#35c9c9'),
      ...place,
      stroke: '#0c0c2a',
    }),
    polygon([0, -half * 0.8, shoulder, -half, length, 0, shoulder, half * 0.3, 0, half * 0.2], {
      fill: linear([0, 0, length, 0], '#2f9fbf', '#9ffbea'),
      ...place,
    }),
    polygon([shoulder, -half, length, 0, shoulder, -half * 0.1], { fill: '#f2fffc', ...place }),
  ];
}

/** How far a landmark reaches from its centre. */
export const LANDMARK_RADIUS = 24;

/** Strewn over the rock at any size, across the tiles, so that their grid does not show. */
export const landmarks = {
  crater: still(56, () => [
    oval(0, 0, 24, 22, linear([-17, -17, 17, 17], '#a58c8a', '#6b5a72', '#4c4160')),
    oval(0, 0, 19.5, 17.5, linear([-14, -14, 14, 14], '#2e2946', '#3b3352', '#c9a892')),
    oval(1.5, 2, 15, 13, linear([-11, -11, 11, 11], '#352e4c', '#62526c')),
    dot(6, 4, 2.4, '#3b3352'),
  ]),
  crystals: still(72, () => [
    shine(0, 0, 36, '#5ff2dc', 0.5),
    ...crystal(2, 12, -0.85, 30),
    ...crystal(-6, 14, -1.72, 41),
    ...crystal(-6, 17, -2.6, 18),
    ...crystal(3, 19, -1.2, 16),
  ]),
};
