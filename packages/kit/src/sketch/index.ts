import { around, bothSides, mirrored, onSide, outlined, pair, place, times } from './arrange';
import { blob, box, curve, dot, halo, line, oval, polygon, ring, star } from './figures';
import { linear, radial } from './gradients';
import { burst, loop, once, still } from './looks';

export type { Drawing } from './arrange';

/**
 * Short ways to write art as shapes. A look's frames are drawn when first shown, so a simulation never pays for them.
 * A look's `size` is a number or `[width, height]`. Its `draw` gets a phase from 0 up to 1, and the frame's number.
 *
 * @example
 * const { dot, loop } = sketch;
 * const art = { spark: loop(16, 8, 4, (phase) => dot(0, 0, 2 + phase * 6, 'gold')) };
 */
export const sketch = {
  // Looks
  still,
  loop,
  once,
  burst,
  // Shapes
  dot,
  oval,
  box,
  polygon,
  blob,
  line,
  curve,
  ring,
  halo,
  // Points
  star,
  mirrored,
  onSide,
  // Paints
  linear,
  radial,
  // Arrangements
  place,
  pair,
  bothSides,
  around,
  outlined,
  times,
} as const;
