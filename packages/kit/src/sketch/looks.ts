import type { Look } from '@tickwork/core';
import { flatten, times, type Drawing } from './arrange';

/** The side of a square, or a width and a height. */
type Size = number | readonly [width: number, height: number];
/** Draws one frame. Its phase goes from 0 up to, but not including, 1. */
type DrawFrame = (phase: number, frame: number) => Drawing;

/** Its frames are drawn when first asked for, since a server never asks and a page asks for few. */
function lazyLook(size: Size, draw: () => Drawing[], pace?: Pick<Look, 'ticksPerFrame' | 'once'>): Look {
  const [width, height] = typeof size === 'number' ? [size, size] : size;
  let frames: Look['frames'] | undefined;
  return {
    width,
    height,
    ...pace,
    get frames(): Look['frames'] {
      return (frames ??= draw().map(flatten));
    },
  };
}

function drawFrames(count: number, draw: DrawFrame): Drawing[] {
  return times(count, (frame) => draw(frame / count, frame));
}

/** A look of one frame, drawn about its centre. */
export function still(size: Size, draw: () => Drawing): Look {
  return lazyLook(size, () => [draw()]);
}

/** A look whose frames repeat. */
export function loop(size: Size, count: number, ticksPerFrame: number, draw: DrawFrame): Look {
  return lazyLook(size, () => drawFrames(count, draw), { ticksPerFrame });
}

/** A look that plays once, and stays on its last frame. */
export function once(size: Size, count: number, ticksPerFrame: number, draw: DrawFrame): Look {
  return lazyLook(size, () => drawFrames(count, draw), { ticksPerFrame, once: true });
}

/** A look that plays once, and leaves nothing. */
export function burst(size: Size, count: number, ticksPerFrame: number, draw: DrawFrame): Look {
  return lazyLook(size, () => [...drawFrames(count, draw), []], { ticksPerFrame, once: true });
}
