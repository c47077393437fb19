import type { Effect, Point } from '@tickwork/core';
import type { EffectOptions } from './options';

/** How a trail looks. Its `ticks` are how long each piece stays, and so how long the trail is. */
export interface TrailOptions<LookName extends string = never> extends EffectOptions {
  /** White by default. */
  readonly color?: string;
  /** At its head; 4 by default. */
  readonly width?: number;
  /** A look to leave as an afterimage, in place of a line, and its angle. */
  readonly look?: LookName;
  readonly angle?: number;
}

/**
 * One piece of a trail: the move of `(vx, vy)` that has just ended at `(x, y)`, which thins or fades away. Emit its
 * event in each tick of the flight. Reduced motion leaves it out. By default it lasts 12 ticks.
 */
export function trail<LookName extends string = never>(
  { x, y, vx, vy }: Point & { readonly vx: number; readonly vy: number },
  { ticks = 12, depth, whilePaused, color = '#fff', width = 4, look, angle }: TrailOptions<LookName> = {},
): Effect<NoInfer<LookName>> {
  return {
    ticks,
    depth,
    whilePaused,
    draw(draw, { age, progress, playedAt }) {
      // Between ticks the sprite is still on its way, and the newest piece must not run ahead of it.
      const motion = { ...(age === 0 && { vx, vy }), decorative: true };
      const left = 1 - progress;
      if (look !== undefined)
        return draw.picture(look, x, y, { ...motion, angle, playedAt, opacity: left / 2 });
      // Opaque, since translucent pieces would show a bead wherever two overlap.
      const line = { open: true, stroke: color, lineWidth: width * left };
      draw.shape({ type: 'path', points: [x - vx, y - vy, x, y], ...line, ...motion });
    },
  };
}
