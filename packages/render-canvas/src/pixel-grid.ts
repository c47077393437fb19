import { ceil, floor, max } from '@tickwork/core';

/** Rounding error must not make an edge that lies on a boundary flicker between two pixels. */
const TOLERANCE = 1 / 256;
/** What `snap` adds before it rounds down. */
export const SNAP_BIAS = 0.5 + TOLERANCE;

/** A backdrop's copies are at least this many pixels each way, which bounds how many there are. */
const LEAST_COPY = 4;

/** A run of pixels along one axis. */
export interface Span {
  readonly centre: number;
  readonly size: number;
}

/** The nearest edge between pixels. */
export function snap(pixels: number): number {
  return floor(pixels + SNAP_BIAS);
}

/** The size of something that moves. It is the same wherever that is, and leaves no gap before a neighbour. */
export function coveringSize(pixels: number): number {
  return max(1, ceil(pixels - TOLERANCE));
}

/** The pixels of something that moves, with its `centre` so far past its layer's `origin`. */
export function movingSpan(origin: number, centre: number, size: number): Span {
  return { centre: origin + centre, size };
}

/**
 * The same for something that stands still. Its edges are snapped apart from the origin, so that neighbours share
 * an edge and a moving camera changes no size.
 */
export function fixedSpan(origin: number, centre: number, size: number): Span {
  const start = snap(centre - size / 2);
  const pixels = max(1, snap(centre + size / 2) - start);
  return { centre: snap(origin) + start + pixels / 2, size: pixels };
}

/** The copies of something that fill a view, with one of them about `centre`. */
export function repeatedSpans(centre: number, size: number, viewStart: number, viewSize: number): Span[] {
  const step = max(size, LEAST_COPY);
  const origin = centre - step / 2;
  const first = floor((viewStart - 1 - origin) / step);
  const length = ceil((viewSize + 2) / step) + 1;
  return Array.from({ length }, (_, copy) => fixedSpan(origin, (first + copy + 0.5) * step, step));
}
