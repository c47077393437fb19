import { cos, PI, pow, sin, TAU } from '@tickwork/core';

/** Turns the share of a move's time that has passed into the share of its way. */
export type Easing = (progress: number) => number;

/** Exact at both ends and level beyond them, so that a caller need not clamp. */
function clamped(curve: Easing): Easing {
  return (progress) => (progress <= 0 ? 0 : progress >= 1 ? 1 : curve(progress));
}

/** The curve that starts as `curve` ends. */
function reversed(curve: Easing): Easing {
  return clamped((progress) => 1 - curve(1 - progress));
}

/** `curve` for the first half, and its reverse for the second. */
function mirrored(curve: Easing): Easing {
  return clamped((progress) => (progress < 0.5 ? curve(2 * progress) / 2 : 1 - curve(2 - 2 * progress) / 2));
}

/** Makes `back` overshoot by a tenth. */
const OVERSHOOT = 1.70158;

const quad: Easing = (t) => t * t;
const cubic: Easing = (t) => t * t * t;
const back: Easing = (t) => t * t * (t + OVERSHOOT * (t - 1));

/** A fall and three bounces, each a parabola half as long, and so a quarter as high, as the one before. */
function bounce(progress: number): number {
  const t = progress * 2.75;
  if (t < 1) return t * t;
  const [peakAt, height] = t < 2 ? [1.5, 1 / 4] : t < 2.5 ? [2.25, 1 / 16] : [2.625, 1 / 64];
  return 1 - height + (t - peakAt) * (t - peakAt);
}

/** Penner's easing curves, with the same result on every engine. `in` starts slowly, and `out` ends slowly. */
export const ease = /* @__PURE__ */ (() => ({
  linear: clamped((t) => t),
  inQuad: clamped(quad),
  outQuad: reversed(quad),
  inOutQuad: mirrored(quad),
  inCubic: clamped(cubic),
  outCubic: reversed(cubic),
  inOutCubic: mirrored(cubic),
  inOutSine: clamped((t) => (1 - cos(t * PI)) / 2),
  inBack: clamped(back),
  outBack: reversed(back),
  outElastic: clamped((t) => 1 + pow(2, -10 * t) * sin(((10 * t - 0.75) * TAU) / 3)),
  outBounce: clamped(bounce),
}))();
