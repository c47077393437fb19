import { lerp } from '@tickwork/core';
import type { Easing } from './ease';

/** A move from one number to another. It is plain numbers, so state can hold one. */
export interface Tween {
  readonly from: number;
  readonly to: number;
  /** The time at which it leaves `from`. */
  readonly startedAt: number;
  readonly ticks: number;
}

/** Where a move is at `time`: exactly `from` until it starts, and exactly `to` once its ticks have passed. */
export function tween(time: number, { from, to, startedAt, ticks }: Tween, easing?: Easing): number {
  if (time >= startedAt + ticks) return to;
  if (time <= startedAt) return from;
  const progress = (time - startedAt) / ticks;
  return lerp(from, to, easing ? easing(progress) : progress);
}
