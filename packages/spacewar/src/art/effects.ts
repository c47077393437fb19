import { cos, createRandom, PI, sin, TAU, type Look, type Shape } from '@tickwork/core';
import { ease, sketch } from '@tickwork/kit';
import { faded, palette, pulse, shine } from './palette';

const { burst, line, linear, loop, mirrored, oval, polygon, ring, star, times } = sketch;

/** Streaks that fly out within `spread` of the direction `toward`. */
export function sparks(
  count: number,
  reach: number,
  color: string,
  phase: number,
  spread = PI,
  toward = 0,
): Shape[] {
  const random = createRandom(`sparks ${count}`);
  return times(count, () => {
    const head = reach * random.range(0.45, 1) * ease.outCubic(0.1 + phase * 0.9);
    const angle = toward + random.range(-spread, spread);
    return line([head * (0.6 + phase * 0.38), 0, head, 0], color, 2.2 - phase * 1.4, {
      angle,
      opacity: 1 - phase * phase,
    });
  });
}

function bolt(color: string, radius: number, tail: number): Look {
  return loop([tail * 2 + 4, radius * 8], 4, 2, (phase) => [
    polygon(
      mirrored([0, radius, -tail * (0.85 + pulse(phase) * 0.15), 0], 'y'),
      linear([0, 0, -tail, 0], color, faded(color, 0)),
    ),
    shine(0, 0, radius * (3 + pulse(phase) * 0.6), color),
    oval(-1, 0, radius * 1.6, radius, color),
    oval(0, 0, radius * 1.1, radius * 0.62, '#ffffff'),
  ]);
}

function taken(color: string): Look {
  return burst(110, 8, 3, (phase) => [
    shine(0, 0, 40, color, 1 - phase),
    ring(14 + ease.outCubic(phase) * 36, color, 4 * (1 - phase)),
    ...sparks(10, 50, '#ffffff', phase),
  ]);
}

function firework(color: string): Look {
  return burst(150, 14, 4, (phase) => [
    shine(0, 0, 60, color, 0.6 * (1 - phase) * (1 - phase)),
    ...sparks(40, 72, color, phase),
    ...sparks(14, 40, '#ffffff', phase),
  ]);
}

export const effects = {
  heroShot: bolt(palette.hero, 5.5, 56),
  hunterShot: bolt(palette.hunter, 4.2, 34),
  patrollerShot: bolt(palette.patroller, 4.5, 24),
  sentryShot: bolt(palette.sentry, 6, 26),
  /** Sprays to the right, back the way that the shot came. */
  shipHit: burst(120, 8, 3, (phase) => [
    shine(0, 0, 38 - phase * 12, '#ffd9a0', 1 - phase),
    ring(27, '#ffffff', 5 * (1 - phase), { x: -14, from: -0.6 - phase, to: 0.6 + phase, opacity: 1 - phase }),
    polygon(star(7, 22 * (1 - phase), 7 * (1 - phase)), { fill: '#ffffff', angle: phase }),
    ...sparks(12, 56, '#ffd45c', phase, 1.2),
  ]),
  rockHit: burst(90, 8, 3, (phase) => [
    ...times(5, (index) =>
      shine(
        cos(2 + index * 0.57) * phase * 22,
        sin(2 + index * 0.57) * phase * 22,
        9 + phase * 10,
        '#b9b2c4',
        0.7 * (1 - phase),
      ),
    ),
    shine(0, 0, 20 * (1 - phase), '#fff2cf'),
    ...sparks(8, 38, '#ffd9a0', phase, 1.2, PI),
  ]),
  fizzle: burst(40, 5, 3, (phase) => [
    shine(0, 0, 14, palette.calm, 0.7 * (1 - phase)),
    ring(4 + phase * 12, palette.calm, 1, { opacity: 1 - phase }),
  ]),
  warp: burst(180, 12, 4, (phase) => [
    shine(0, 0, 30 + pulse(phase) * 40, '#9fb8ff', pulse(phase * 0.9 + 0.05)),
    ...[1, 0.6].map((size) =>
      ring(20 + 64 * size * (1 - phase), '#cfe0ff', 2.5, {
        opacity: pulse(phase),
        dash: [16, 9],
        angle: phase * TAU * 0.2,
      }),
    ),
    polygon(star(4, 80 * pulse(phase), 4), { fill: '#ffffff', opacity: 1 - phase }),
  ]),
  healthTaken: taken(palette.health),
  ammoTaken: taken(palette.ammo),
  goldFirework: firework(palette.ammo),
  blueFirework: firework(palette.hero),
};
