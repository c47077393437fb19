import type { Effect, Point } from '@tickwork/core';
import type { EffectOptions } from './options';

/** How a look is placed. It lasts one pass through its frames unless `ticks` says otherwise. */
export interface PlayLookOptions extends EffectOptions {
  readonly angle?: number;
  readonly scale?: number;
  /** From the point, or from the sprite's centre. */
  readonly offset?: Point;
}

/** Plays a look once, such as an explosion: at a point, or on the sprite with this id for as long as that lives. */
export function playLook<LookName extends string>(
  look: LookName,
  at: Point | number,
  { ticks, depth, whilePaused, angle, scale, offset = { x: 0, y: 0 } }: PlayLookOptions = {},
): Effect<NoInfer<LookName>> {
  return {
    ticks: ticks ?? look,
    depth,
    whilePaused,
    draw(draw, { playedAt, sprite }) {
      const [place, follow] = typeof at === 'number' ? [sprite(at), at] : [at, undefined];
      if (place)
        draw.picture(look, place.x + offset.x, place.y + offset.y, { angle, scale, playedAt, follow });
    },
  };
}
