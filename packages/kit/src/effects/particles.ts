import { cos, floor, lerp, min, sin, TAU, type Effect, type Point } from '@tickwork/core';
import type { EffectOptions } from './options';

const MOST_PARTICLES = 200;

/** How a burst of particles looks and flies. */
export interface ParticleOptions<LookName extends string = never> extends EffectOptions {
  /** 10 by default, and at most 200. */
  readonly count?: number;
  /** A colour, or several to choose among. White by default. */
  readonly color?: string | readonly string[];
  /** A look to draw in place of a dot. */
  readonly look?: LookName;
  /** The diameter of a dot at first; 4 by default. A look has its own size. */
  readonly size?: number;
  /** How far the fastest flies; 30 by default. */
  readonly distance?: number;
  /** The middle of their directions, and the width of the fan about it, in radians. A full circle by default. */
  readonly angle?: number;
  readonly spread?: number;
  /** Pulls them down, in units a tick each tick. */
  readonly gravity?: number;
}

/**
 * A burst that flies apart from a point, slows, shrinks and fades. Reduced motion leaves it out. By default it lasts
 * 24 ticks.
 */
export function particles<LookName extends string = never>(
  at: Point,
  options: ParticleOptions<LookName> = {},
): Effect<NoInfer<LookName>> {
  const { ticks = 24, depth, whilePaused, count = 10, color = '#fff', look, size = 4 } = options;
  const { distance = 30, angle = 0, spread = TAU, gravity = 0 } = options;
  const colors = [color].flat();
  const shown = min(count, MOST_PARTICLES);
  const flown = (age: number): number => (age <= 0 ? 0 : distance * (age / ticks) * (2 - age / ticks));
  const fallen = (age: number): number => (age <= 0 ? 0 : (gravity * age * age) / 2);
  return {
    ticks,
    depth,
    whilePaused,
    draw(draw, { age, progress, playedAt, noise }) {
      const [opacity, scale] = [min(1, 2 - 2 * progress), 1 - progress / 2];
      const [reach, lastStep] = [flown(age), flown(age) - flown(age - 1)];
      const [drop, lastDrop] = [fallen(age), fallen(age) - fallen(age - 1)];
      for (let index = 0; index < shown; index++) {
        // Stratified sampling: each has its own slice of the fan, so that a few never clump on one side.
        const heading = angle + spread * ((index + noise(3 * index)) / shown - 0.5);
        const pace = lerp(0.4, 1, noise(3 * index + 1));
        const [across, down] = [cos(heading) * pace, sin(heading) * pace];
        const [x, y] = [at.x + across * reach, at.y + down * reach + drop];
        const [vx, vy] = [across * lastStep, down * lastStep + lastDrop];
        if (look !== undefined) {
          draw.picture(look, x, y, { vx, vy, scale, opacity, playedAt, decorative: true });
          continue;
        }
        const fill = colors[floor(noise(3 * index + 2) * colors.length)];
        draw.shape({
          type: 'circle',
          x,
          y,
          vx,
          vy,
          radius: (size * scale) / 2,
          fill,
          opacity,
          decorative: true,
        });
      }
    },
  };
}
