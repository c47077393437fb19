import { ceil, floor, min, wrap, type Point } from '../math/exact';
import type { Shape } from './shapes';

/** Where one frame is in an image, in pixels. The width and height are those of the frame when it is upright. */
export interface ImageBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** For a frame that is in another image than the look's own. */
  readonly src?: string;
  /** The image holds it turned a quarter clockwise. */
  readonly rotated?: boolean;
  /** The part of the look's box that it fills, from that box's top left corner. The default is all of it. */
  readonly into?: readonly [left: number, top: number, width: number, height: number];
}

/** The image that a look's frames are cut from. Only a host that draws ever loads it. */
export interface LookImage {
  /** A URL, which may be a `data:` one, or the path of a file in the project's `public` folder. */
  readonly src: string;
  /** One for each of the look's frames. */
  readonly boxes: readonly ImageBox[];
  /** Scale it with no smoothing. */
  readonly pixelated?: boolean;
  /** A colour key, as `#rrggbb`: pixels of exactly this colour are clear. */
  readonly transparent?: string;
}

/** How something looks, as data. A host can replace any look, by name, with an image, and no hash changes. */
export interface Look {
  /** The box, about the origin, that holds all of every frame. A look is drawn at this size times its scale. */
  readonly width: number;
  readonly height: number;
  /** Fill the sprite's rectangle instead, whatever its size. */
  readonly stretch?: boolean;
  /** Each frame is shapes in the order of painting. */
  readonly frames: readonly (readonly Shape[])[];
  /** Shown in place of the shapes, once it has loaded. A frame with neither is a magenta box. */
  readonly image?: LookImage;
  /** The point of the box that lies on a sprite's position, from 0 to 1 each way. The default is the middle. */
  readonly anchor?: Point;
  /** 6 by default. */
  readonly ticksPerFrame?: number;
  /** The ticks of each frame, in place of `ticksPerFrame`. */
  readonly durations?: readonly number[];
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
export function isDisc(look: Look): boolean {
  // Reading `frames` draws a sketched look, which a server should be spared.
  const shapes = look.stretch ? look.frames.flat() : [];
  return shapes.length > 0 && shapes.every(({ type }) => type === 'circle');
}

function sum(durations: readonly number[]): number {
  return durations.reduce((total, ticks) => total + ticks, 0);
}

/** Durations such as a third of a tick do not add up exactly, and must not push a frame to the next tick. */
const ROUNDING = 1e-9;

/** How many ticks one pass through a look's frames takes. */
export function lookTicks({ frames, ticksPerFrame = 6, durations }: Look): number {
  return durations ? ceil(sum(durations) - ROUNDING) : frames.length * ticksPerFrame;
}

/** Which of `count` frames shows when a look has been playing for `age` ticks. */
export function frameAt(
  { ticksPerFrame = 6, durations, once }: Pick<Look, 'ticksPerFrame' | 'durations' | 'once'>,
  count: number,
  age: number,
): number {
  let frame = floor(age / ticksPerFrame);
  if (durations) {
    let left = once ? age + ROUNDING : wrap(age + ROUNDING, sum(durations));
    for (frame = 0; frame < count - 1 && left >= durations[frame]; frame++) left -= durations[frame];
  }
  if (!once) return wrap(frame, count);
  return frame < 0 ? 0 : min(frame, count - 1);
}
