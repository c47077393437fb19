// Bound once, because reading a global costs hundreds of nanoseconds inside Jest's sandbox.
export const abs = Math.abs;
export const ceil = Math.ceil;
export const clz32 = Math.clz32;
export const floor = Math.floor;
export const imul = Math.imul;
export const max = Math.max;
export const min = Math.min;
export const round = Math.round;
export const sign = Math.sign;
export const sqrt = Math.sqrt;
export const trunc = Math.trunc;
export const isFinite = Number.isFinite;
export const isInteger = Number.isSafeInteger;
export const isSame = Object.is;

/** Half a turn, in radians. */
export const PI = 3.141592653589793;
/** A full turn, in radians. */
export const TAU = 6.283185307179586;

/** `value`, held between `low` and `high`. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** The point a `fraction` of the way from `from` to `to`. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** `value` moved toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value < target ? min(value + step, target) : max(value - step, target);
}

/** `value` wrapped into `[0, size)`. */
export function wrap(value: number, size: number): number {
  if (value > 0 && value < size) return value;
  // The remainder is slow, and a value that has just left the range needs none.
  const rest =
    value >= size && value < 2 * size ? value - size : value > -size && value < 0 ? value : value % size;
  if (rest >= 0) return rest + 0;
  // Adding the size to a tiny negative rest rounds to the size itself.
  const raised = rest + size;
  return raised > 0 && raised < size ? raised : raised % size;
}

/** The same direction as `angle`, in `[-PI, PI)`. */
export function wrapAngle(angle: number): number {
  return angle >= -PI && angle < PI ? angle : wrap(angle + PI, TAU) - PI;
}

/** The length of the vector `(x, y)`. Replaces `Math.hypot`. */
export function hypot(x: number, y: number): number {
  const square = x * x + y * y;
  if (square > 1e-290 && square < 1e290) return sqrt(square);
  if (abs(x) === Infinity || abs(y) === Infinity) return Infinity;
  const longer = max(abs(x), abs(y));
  if (longer === 0) return 0;
  const ratio = min(abs(x), abs(y)) / longer;
  return longer * sqrt(1 + ratio * ratio);
}

/** A position; any sprite is one. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The distance between two points. */
export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y);
}
