import { cos, PI, type Effect } from '@tickwork/core';
import type { EffectOptions } from './options';

type Timing = Omit<EffectOptions, 'depth'>;

/**
 * Turns the sprite with this id one colour, white by default, which fades back to its look. By default it lasts 8
 * ticks.
 */
export function flashSprite(
  id: number,
  { ticks = 8, whilePaused, color = '#fff' }: Timing & { readonly color?: string } = {},
): Effect {
  return {
    ticks,
    whilePaused,
    draw: (draw, { progress }) => draw.accent(id, { flash: { color, opacity: 1 - progress } }),
  };
}

/**
 * Makes the sprite with this id wider and flatter by `amount`, and springs it back. A negative one stretches it. By
 * default it lasts 12 ticks.
 */
export function squashSprite(
  id: number,
  { ticks = 12, whilePaused, amount = 0.3 }: Timing & { readonly amount?: number } = {},
): Effect {
  return {
    ticks,
    whilePaused,
    draw(draw, { progress }) {
      const swing = amount * (1 - progress) * cos(1.5 * PI * progress);
      const scaleX = swing >= 0 ? 1 + swing : 1 / (1 - swing);
      draw.accent(id, { scaleX, scaleY: 1 / scaleX });
    },
  };
}
