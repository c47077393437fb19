import { max, min, type Draw, type Point } from '@tickwork/core';

/** How a camera keeps several things in view. */
export interface KeepInViewOptions {
  /** How much of the world shows beyond each of them, at the least. The default is 64. */
  readonly margin?: number;
  /** The zoom while they all fit. The default is 1. */
  readonly zoom?: number;
  /** The size of the world, outside which the camera tries to show nothing. */
  readonly within?: { readonly width: number; readonly height: number };
}

/**
 * Aims the camera between some points, and zooms out as far as it must to show them all. It suits players who share
 * a screen. Call it in place of `draw.camera`, before any other layer begins. With no points it does nothing.
 */
export function keepInView(
  draw: Pick<Draw, 'camera' | 'safeArea'>,
  points: Iterable<Point>,
  { margin = 64, zoom = 1, within }: KeepInViewOptions = {},
): void {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of points)
    [left, right, top, bottom] = [min(left, x), max(right, x), min(top, y), max(bottom, y)];
  if (left > right) return;
  const { width, height } = draw.safeArea;
  const fitting = min(zoom, width / (right - left + 2 * margin), height / (bottom - top + 2 * margin));
  draw.camera((left + right) / 2, (top + bottom) / 2, fitting, within);
}
