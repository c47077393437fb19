import { cos, createRandom, sin, TAU, type Look } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette } from './palette';

const { curve, dot, halo, once, polygon, times } = sketch;

interface Spark {
  readonly angle: number;
  readonly reach: number;
  readonly size: number;
}

function scatter(seed: string, radius: number, count: number): Spark[] {
  const random = createRandom(seed);
  return times(count, (at) => ({
    angle: (TAU * (at + random.range(-0.4, 0.4))) / count,
    reach: radius * random.range(0.5, 0.95),
    size: random.range(1.6, 3.2),
  }));
}

/** A flash, a fireball, a shock ring, sparks and drifting embers, which play once. */
export function explosion(color: string, radius: number, sparkCount: number): Look {
  return once(radius * 2, 12, 3, (phase, frame) => {
    const sparks = scatter(color, radius, sparkCount);
    const left = 1 - phase;
    const spread = 1 - 0.75 * left * left * left;
    const ring = radius * 0.78 * spread;
    const flash = radius * 0.8 * (1 - frame / 4);
    const burst = sparks.flatMap(({ angle, reach }, at) => {
      const length = (flash * reach * (at % 2 === 0 ? 0.45 : 1.2)) / radius;
      return [cos(angle) * length, sin(angle) * length];
    });
    return [
      halo(0, 0, radius * (0.6 + 0.35 * spread), color, left * left),
      ...sparks
        .filter((_, at) => at % 3 === 0)
        .map(({ angle, reach }) =>
          halo(
            cos(angle) * reach * spread * 0.55,
            sin(angle) * reach * spread * 0.55,
            radius * 0.42,
            color,
            left * 0.75,
          ),
        ),
      dot(0, 0, ring, { stroke: color, lineWidth: 5 * left * left, opacity: left * left }),
      ...sparks.map(({ angle, reach, size }, at) => {
        const [x, y] = [cos(angle) * reach * spread, sin(angle) * reach * spread];
        if (at % 2 === 0) return dot(x, y, size * left, { fill: color, glow: 4 });
        const tail = 1 - 0.45 * left * left;
        return curve([x * tail, y * tail, x, y], '#fff3d6', size * left * 0.7, { opacity: left });
      }),
      ...(flash > 0
        ? [
            polygon(burst, { fill: '#fff3d6', stroke: color, lineWidth: 2, glow: 10 }),
            halo(0, 0, flash, palette.white),
          ]
        : []),
    ];
  });
}
