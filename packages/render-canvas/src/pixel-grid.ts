import { ceil, floor, max } from '@tickwork/core';

/** Rounding error must not make an edge that lies on a boundary flicker between two pixels. */
const TOLERANCE = 1 / 256;

/** A run of whole pixels along one axis. */
export interface Span {
  readonly centre: number;
  readonly size: number;
}

/** The nearest edge between pixels. */
export function snap(pixels: number): number {
  return floor(pixels + 0.5 + TOLERANCE);
}

/** The size of something that moves. It is the same wherever that is, and leaves no gap before a neighbour. */
export function coveringSize(pixels: number): number {
  return max(1, ceil(pixels - TOLERANCE));
}

/**
 * The pixels of something that stands still in a layer, from `start` past the layer's `origin`. Its edges are snapped
 * apart from the origin, so that neighbours share an edge and a moving camera changes no size.
 */
export function fixedSpan(origin: number, start: number, size: number): Span {
  const pixels = max(1, snap(start + size) - snap(start));
  return { centre: snap(origin) + snap(start) + pixels / 2, size: pixels };
}

/** The copies of something that fill a view, with one of them starting at `origin`. */
export function repeatedSpans(origin: number, size: number, viewStart: number, viewSize: number): Span[] {
  const first = floor((viewStart - 1 - origin) / size);
  const length = ceil((viewSize + 2) / size) + 1;
  return Array.from({ length }, (_, copy) => fixedSpan(origin, (first + copy) * size, size));
}
