// These functions use only operations that every engine rounds alike. Their bits are part of the replay
// format: any change to a result, even a more accurate one, needs a new engine version.
import { abs, isFinite, isSame, PI, round, sqrt, type Point } from './exact';
import { reduceHugeAngle } from './huge-angle';

// A quarter turn in three parts; the first two are short enough that their multiples are exact.
const QUARTER_HIGH = 1.5707963267341256;
const QUARTER_MIDDLE = 6.077100506303966e-11;
const QUARTER_LOW = 2.0222662487959506e-21;
const LARGEST_PLAIN_ANGLE = 1e6;
const ROOT_3 = 1.7320508075688772;

/** The sine of `quarters` quarter turns plus `x`, where `x` is within an eighth of a turn of 0. */
function sineNear(quarters: number, x: number): number {
  const s = x * x;
  let value: number;
  if (quarters & 1) {
    const tail =
      1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200 - s * (1 / 20922789888000))));
    value = 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * tail)));
  } else {
    const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000)));
    value = x - x * s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail)));
  }
  return quarters & 2 ? -value : value;
}

function shiftedSine(angle: number, extraQuarters: number): number {
  if (abs(angle) <= LARGEST_PLAIN_ANGLE) {
    const quarters = round(angle * (2 / PI));
    const rest = angle - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
    return sineNear(quarters + extraQuarters, rest);
  }
  if (!isFinite(angle)) return NaN;
  const { quarters, rest } = reduceHugeAngle(angle);
  return sineNear(quarters + extraQuarters, rest);
}

/** The sine of an angle in radians. Replaces `Math.sin`. */
export function sin(angle: number): number {
  return angle === 0 ? angle : shiftedSine(angle, 0);
}

/** The cosine of an angle in radians. Replaces `Math.cos`. */
export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

/** The tangent of an angle in radians. Replaces `Math.tan`. */
export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

/** The arctangent of a ratio from 0 to 1. */
function shallowAngle(ratio: number): number {
  // Turning back by 30 degrees keeps the series short.
  const turned = ratio > 2 - ROOT_3;
  const x = turned ? (ratio * ROOT_3 - 1) / (ROOT_3 + ratio) : ratio;
  const s = x * x;
  const tail = 1 / 15 - s * (1 / 17 - s * (1 / 19 - s * (1 / 21 - s * (1 / 23 - s * (1 / 25)))));
  const angle =
    x - x * s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * (1 / 13 - s * tail))))));
  return turned ? angle + PI / 6 : angle;
}

/** The direction of the vector `(x, y)`, from `-PI` to `PI`. Replaces `Math.atan2`. */
export function atan2(y: number, x: number): number {
  const rise = abs(y);
  const run = abs(x);
  let angle: number;
  if (rise === run) angle = rise === 0 ? 0 : PI / 4;
  else angle = rise < run ? shallowAngle(rise / run) : PI / 2 - shallowAngle(run / rise);
  if (x < 0 || isSame(x, -0)) angle = PI - angle;
  return y < 0 || isSame(y, -0) ? -angle : angle;
}

/** The angle whose tangent is `ratio`. Replaces `Math.atan`. */
export function atan(ratio: number): number {
  return atan2(ratio, 1);
}

/** The angle whose sine is `ratio`. Replaces `Math.asin`. */
export function asin(ratio: number): number {
  return atan2(ratio, sqrt((1 - ratio) * (1 + ratio)));
}

/** The angle whose cosine is `ratio`. Replaces `Math.acos`. */
export function acos(ratio: number): number {
  return atan2(sqrt((1 - ratio) * (1 + ratio)), ratio);
}

/** The direction from one point to another: 0 is right, and angles grow clockwise on screen. */
export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The point that lies so far from another, in a direction. It undoes `angleTo` and `distance`. */
export function pointFrom(from: Point, angle: number, distance: number): Point {
  return { x: from.x + cos(angle) * distance, y: from.y + sin(angle) * distance };
}
