import { abs, type Point, type Rectangle } from '@tickwork/core';

/** Whether a point is in an area, or at most `margin` outside it. */
export function isInArea({ x, y, width, height }: Rectangle, point: Point, margin = 0): boolean {
  return abs(point.x - x) <= width / 2 + margin && abs(point.y - y) <= height / 2 + margin;
}
