import { abs, ceil, clamp, floor, hypot, max, min, type Rectangle } from '@tickwork/core';
import { blockingAt, LEDGE, SOLID, type TileMap } from './tile-map';

/** A rectangle with a velocity; any sprite is one. */
export interface MovingBody extends Rectangle {
  vx: number;
  vy: number;
}

/** Which sides of a box a move pressed against something. `down` is standing on the ground. */
export interface BlockedSides {
  readonly left: boolean;
  readonly right: boolean;
  readonly up: boolean;
  readonly down: boolean;
}

/** In cells. An edge that rounding has put this far into a cell still only touches it. */
const SKIN = 1e-7;

/** The grid line at which the leading edge of a box is stopped on one axis, or `null` if it moves freely. */
function stopLine(map: TileMap, box: MovingBody, vertical: boolean): number | null {
  const { cellSize } = map;
  const move = (vertical ? box.vy : box.vx) / cellSize;
  if (move === 0) return null;
  const way = move > 0 ? 1 : -1;
  const edge = (vertical ? box.y + (way * box.height) / 2 : box.x + (way * box.width) / 2) / cellSize;
  const middle = (vertical ? box.x : box.y) / cellSize;
  const half = (vertical ? box.width : box.height) / 2 / cellSize;
  const lines = vertical ? map.rows : map.columns;
  const first = way > 0 ? max(ceil(edge - SKIN), 0) : min(floor(edge + SKIN), lines);
  for (let line = first; line >= 0 && line <= lines && (line - edge) * way <= abs(move); line += way) {
    const ahead = way > 0 ? line : line - 1;
    for (let beside = floor(middle - half + SKIN); beside < middle + half - SKIN; beside++) {
      const met = vertical ? blockingAt(map, beside, ahead) : blockingAt(map, ahead, beside);
      if (met === SOLID || (met === LEDGE && vertical && way > 0)) return line * cellSize;
    }
  }
  return null;
}

/**
 * Moves a box by its velocity, across and then down, in place of `group.move()`. At any speed it stops flush with a
 * solid cell and slides along it. Its velocity into the cell is lost, or reversed and multiplied by `bounce`.
 */
export function moveBox(map: TileMap, box: MovingBody, bounce = 0): BlockedSides {
  const { vx, vy } = box;
  const wall = stopLine(map, box, false);
  box.x = wall === null ? box.x + vx : wall + (vx > 0 ? -box.width : box.width) / 2;
  const level = stopLine(map, box, true);
  box.y = level === null ? box.y + vy : level + (vy > 0 ? -box.height : box.height) / 2;
  // Subtracting from 0 avoids -0.
  if (wall !== null) box.vx = 0 - vx * bounce;
  if (level !== null) box.vy = 0 - vy * bounce;
  return {
    left: wall !== null && vx < 0,
    right: wall !== null && vx > 0,
    up: level !== null && vy < 0,
    down: level !== null && vy > 0,
  };
}

/** Pushes a circle out of the solid cell that it is deepest in. Returns its speed into that cell, or -1 if it is in none. */
function pushOut(map: TileMap, circle: MovingBody, bounce: number): number {
  const { cellSize } = map;
  const { x, y } = circle;
  const radius = circle.width / 2;
  let nearest = radius - SKIN * cellSize;
  let normalX = 0;
  let normalY = 0;
  for (let row = floor((y - radius) / cellSize); row * cellSize < y + radius; row++) {
    for (let column = floor((x - radius) / cellSize); column * cellSize < x + radius; column++) {
      if (blockingAt(map, column, row) !== SOLID) continue;
      const dx = x - clamp(x, column * cellSize, (column + 1) * cellSize);
      const dy = y - clamp(y, row * cellSize, (row + 1) * cellSize);
      const away = hypot(dx, dy);
      if (away === 0 || away >= nearest) continue;
      nearest = away;
      normalX = dx / away;
      normalY = dy / away;
    }
  }
  if (normalX === 0 && normalY === 0) return -1;
  circle.x += normalX * (radius - nearest);
  circle.y += normalY * (radius - nearest);
  const impact = max(0, -(circle.vx * normalX + circle.vy * normalY));
  circle.vx += normalX * impact * (1 + bounce);
  circle.vy += normalY * impact * (1 + bounce);
  return impact;
}

/**
 * Like {@link moveBox} for a circle whose diameter is its width, which slips round corners and ignores ledges.
 * Returns the speed at which it struck a solid cell, or 0.
 */
export function moveCircle(map: TileMap, circle: MovingBody, bounce = 0): number {
  if (!(circle.width > 0)) throw new Error('moveCircle needs a width above 0: use castRay for a point');
  // Steps shorter than the radius keep the centre out of every cell, so that the way out is never in doubt.
  const steps = ceil(hypot(circle.vx, circle.vy) / (circle.width * 0.4));
  let hardest = 0;
  for (let step = 0; step < steps; step++) {
    circle.x += circle.vx / steps;
    circle.y += circle.vy / steps;
    for (let pushes = 0; pushes < 4; pushes++) {
      const impact = pushOut(map, circle, bounce);
      if (impact < 0) break;
      hardest = max(hardest, impact);
    }
  }
  return hardest;
}
