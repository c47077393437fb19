import { floor, min, wrap } from '../math/exact';
import type { Shape } from './shapes';

/** How something looks, as data. A host can replace any look, by name, with an image, and no hash changes. */
export interface Look {
  /** The box, about the origin, that holds all of every frame. A look is drawn at this size times its scale. */
  readonly width: number;
  readonly height: number;
  /** Fill the sprite's rectangle instead, whatever its size. */
  readonly stretch?: boolean;
  /** Each frame is shapes in the order of painting. */
  readonly frames: readonly (readonly Shape[])[];
  /** 6 by default. */
  readonly ticksPerFrame?: number;
  /** Stay on the last frame instead of looping. */
  readonly once?: boolean;
}

/** A look that fills its sprite's rectangle with one colour. */
export function block(fill: string): Look {
  return { width: 16, height: 16, stretch: true, frames: [[{ type: 'rect', width: 16, height: 16, fill }]] };
}

/** A look that fills the ellipse in its sprite's rectangle with one colour. */
export function disc(fill: string): Look {
  return { width: 32, height: 32, stretch: true, frames: [[{ type: 'circle', radius: 16, fill }]] };
}

/** Whether a look stretches and is made of circles alone, as a {@link disc} is. */
export function isDisc({ stretch = false, frames }: Look): boolean {
  const shapes = stretch ? frames.flat() : [];
  return shapes.length > 0 && shapes.every(({ type }) => type === 'circle');
}

/** How many ticks one pass through a look's frames takes. */
export function lookTicks({ frames, ticksPerFrame = 6 }: Look): number {
  return frames.length * ticksPerFrame;
}

/** Which of `count` frames shows when a look has been playing for `age` ticks. */
export function frameAt(
  { ticksPerFrame = 6, once }: Pick<Look, 'ticksPerFrame' | 'once'>,
  count: number,
  age: number,
): number {
  const frame = floor(age / ticksPerFrame);
  if (!once) return wrap(frame, count);
  return frame < 0 ? 0 : min(frame, count - 1);
}
