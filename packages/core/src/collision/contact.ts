import { abs, max, min, sqrt } from '../math/exact';
import { HALF_HEIGHT, HALF_WIDTH, Y, type Bodies } from './bodies';

/** The contact time of two bodies that do not touch. */
export const NEVER = 2;

/** When a point that moves from `(x, y)` by `(dx, dy)` is first inside a box around the origin. */
function enterBox(
  x: number,
  y: number,
  dx: number,
  dy: number,
  halfWidth: number,
  halfHeight: number,
): number {
  let enter = 0;
  let leave = 1;
  if (dx !== 0) {
    const edge = dx > 0 ? halfWidth : -halfWidth;
    enter = max(enter, (-edge - x) / dx);
    leave = min(leave, (edge - x) / dx);
  } else if (!(abs(x) < halfWidth)) return NEVER;
  if (dy !== 0) {
    const edge = dy > 0 ? halfHeight : -halfHeight;
    enter = max(enter, (-edge - y) / dy);
    leave = min(leave, (edge - y) / dy);
  } else if (!(abs(y) < halfHeight)) return NEVER;
  return enter < leave ? enter : NEVER;
}

/** When a point that moves from `(x, y)` by `(dx, dy)` is first inside a circle around the origin. */
function enterCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside < 0) return 0;
  const closing = -(x * dx + y * dy);
  const discriminant = closing * closing - (dx * dx + dy * dy) * outside;
  if (!(closing > 0 && discriminant > 0)) return NEVER;
  const time = outside / (closing + sqrt(discriminant));
  return time < 1 ? time : NEVER;
}

/** The same for a box with half sizes `(flatX, flatY)` that is grown by `radius`, which rounds its corners. */
function enterRounded(
  x: number,
  y: number,
  dx: number,
  dy: number,
  flatX: number,
  flatY: number,
  radius: number,
): number {
  if (flatX === 0 && flatY === 0) return enterCircle(x, y, dx, dy, radius);
  return min(
    enterBox(x, y, dx, dy, flatX + radius, flatY),
    enterBox(x, y, dx, dy, flatX, flatY + radius),
    enterCircle(x - flatX, y - flatY, dx, dy, radius),
    enterCircle(x + flatX, y - flatY, dx, dy, radius),
    enterCircle(x - flatX, y + flatY, dx, dy, radius),
    enterCircle(x + flatX, y + flatY, dx, dy, radius),
  );
}

/**
 * The fraction of their moves at which two bodies first strictly overlap, or NEVER. The second is taken as
 * still and grown by the first, which leaves a moving point against a box with rounded corners.
 */
export function contactTime(
  firsts: Bodies,
  a: number,
  firstRound: boolean,
  seconds: Bodies,
  b: number,
  secondRound: boolean,
): number {
  const { shapes: first, swept } = firsts;
  const { shapes: second } = seconds;
  const dx = swept ? firsts.moves[a << 1] - seconds.moves[b << 1] : 0;
  const dy = swept ? firsts.moves[(a << 1) | Y] - seconds.moves[(b << 1) | Y] : 0;
  a <<= 2;
  b <<= 2;
  const x = first[a] - second[b] - dx;
  const y = first[a | Y] - second[b | Y] - dy;
  const halfWidth = first[a | HALF_WIDTH] + second[b | HALF_WIDTH];
  const halfHeight = first[a | HALF_HEIGHT] + second[b | HALF_HEIGHT];
  const boxTime = enterBox(x, y, dx, dy, halfWidth, halfHeight);
  if (boxTime === NEVER || !(firstRound || secondRound)) return boxTime;
  const radius = (firstRound ? first[a | HALF_WIDTH] : 0) + (secondRound ? second[b | HALF_WIDTH] : 0);
  return enterRounded(x, y, dx, dy, halfWidth - radius, halfHeight - radius, radius);
}
