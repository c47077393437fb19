import type { Effect } from '@tickwork/core';

// Both go on in a pause, which would otherwise hold the whole picture askew or discoloured.

/**
 * Jolts all but the interface by up to `distance` units, less and less. Reduced motion leaves it out. By default it
 * lasts 16 ticks.
 */
export function shakeScreen(distance: number, { ticks = 16 }: { readonly ticks?: number } = {}): Effect {
  return { ticks, whilePaused: true, draw: (draw, { progress }) => draw.shake(distance * (1 - progress)) };
}

/**
 * Washes the screen with a colour that fades from `opacity`, 0.3 by default. Reduced motion leaves it out. By default
 * it lasts 16 ticks.
 */
export function flashScreen(
  color: string,
  { ticks = 16, opacity = 0.3 }: { readonly ticks?: number; readonly opacity?: number } = {},
): Effect {
  return {
    ticks,
    whilePaused: true,
    draw: (draw, { progress }) => draw.flash(color, opacity * (1 - progress)),
  };
}
