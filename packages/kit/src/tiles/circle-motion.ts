import { abs, ceil, clamp, floor, hypot, max, type Point, type MovingBody } from '@tickwork/core';
import { overlapsSolid, SKIN } from './body';
import { squeezesThrough } from './gaps';
import { mayMeetSlope, slopeAt, wayFromSlope } from './slope-shape';
import { blockingAt, isSolidAt, SOLID, type TileMap } from './tile-map';

// These four are in widths of the circle.
/** Shorter than the radius, which keeps the centre out of every cell, so that the way out is never in doubt. */
const STEP = 0.4;
/** A circle that cannot take a step this short is wedged. */
const SHORTEST_STEP = 1 / 256;
/** How deep a move may leave a circle in a cell. Between two corners, pushes only close in on the way out. */
const SLOP = 1 / 1024;
/** The speed past which a bounce above 1 adds no more. Shut in a room, a ball would reach any speed within a tick. */
const TOP_SPEED = 100;

/** The way from the nearest solid cell or slope to the centre, if that is nearer than `reach`. */
function fromNearestCell(map: TileMap, { x, y }: Point, reach: number): Point | undefined {
  const { cellSize } = map;
  let nearest = reach - SKIN * cellSize;
  let way: Point | undefined;
  for (let row = floor((y - reach) / cellSize); row * cellSize < y + reach; row++) {
    for (let column = floor((x - reach) / cellSize); column * cellSize < x + reach; column++) {
      const slope = slopeAt(map, column, row);
      if (!slope && blockingAt(map, column, row) !== SOLID) continue;
      const fromSlope = slope && wayFromSlope(slope, x / cellSize - column, y / cellSize - row);
      const dx = fromSlope
        ? fromSlope.x * cellSize
        : x - clamp(x, column * cellSize, (column + 1) * cellSize);
      const dy = fromSlope ? fromSlope.y * cellSize : y - clamp(y, row * cellSize, (row + 1) * cellSize);
      const away = hypot(dx, dy);
      if (away === 0 || away >= nearest) continue;
      nearest = away;
      way = { x: dx, y: dy };
    }
  }
  return way;
}

/** Pushes a circle out of the solid cells that it is in, the deepest first. Returns its greatest speed into one. */
function pushOut(map: TileMap, circle: MovingBody, bounce: number): number {
  const radius = circle.width / 2;
  let hardest = 0;
  for (let pushes = 0; pushes < 4; pushes++) {
    const way = fromNearestCell(map, circle, radius);
    if (!way) break;
    const away = hypot(way.x, way.y);
    const normalX = way.x / away;
    const normalY = way.y / away;
    circle.x += normalX * (radius - away);
    circle.y += normalY * (radius - away);
    const impact = max(0, -(circle.vx * normalX + circle.vy * normalY));
    const gain = 1 + limitBounce(circle, bounce);
    circle.vx += normalX * impact * gain;
    circle.vy += normalY * impact * gain;
    hardest = max(hardest, impact);
  }
  return hardest;
}

function limitBounce({ vx, vy, width }: MovingBody, bounce: number): number {
  return bounce > 1 ? clamp((TOP_SPEED * width) / hypot(vx, vy), 1, bounce) : bounce;
}

/** Whether a solid cell reaches into the box around two points, grown by `margin`. */
function isSolidBetween(map: TileMap, from: Point, to: Point, margin: number): boolean {
  const width = abs(to.x - from.x) + 2 * margin;
  const height = abs(to.y - from.y) + 2 * margin;
  return overlapsSolid(map, (from.x + to.x) / 2, (from.y + to.y) / 2, width, height);
}

/** Whether a circle that stepped to `stepped`, and was pushed to where it is, got there through a wall or a gap. */
function hasTunnelled(map: TileMap, circle: MovingBody, from: Point, stepped: Point): boolean {
  // A circle that a door has closed on may walk out.
  if (isSolidAt(map, from)) return false;
  const touch = 2 * SKIN * map.cellSize;
  return (
    isSolidBetween(map, from, stepped, touch) ||
    isSolidBetween(map, from, circle, touch) ||
    squeezesThrough(map, from, circle, circle.width)
  );
}

function isSunk(map: TileMap, centre: Point, width: number): boolean {
  return fromNearestCell(map, centre, width * (0.5 - SLOP)) !== undefined;
}

/** Makes one of so many `parts` of a move, in halves if it must. Returns the speed at which it struck a cell, or 0. */
function step(map: TileMap, circle: MovingBody, bounce: number, maySink: boolean, parts: number): number {
  const { x, y, vx, vy, width } = circle;
  const from = { x, y };
  const stepped = { x: (circle.x = x + vx / parts), y: (circle.y = y + vy / parts) };
  const isClear =
    !isSolidBetween(map, from, stepped, width / 2) &&
    !mayMeetSlope(map, { x, y, width, height: width }, vx / parts, vy / parts);
  if (isClear) return 0;
  const speed = hypot(vx, vy);
  if (speed / parts < width) {
    const impact = pushOut(map, circle, bounce);
    if (!hasTunnelled(map, circle, from, stepped) && (maySink || !isSunk(map, circle, width))) return impact;
  }
  Object.assign(circle, { x, y, vx, vy });
  if (speed / parts >= SHORTEST_STEP * width)
    return max(step(map, circle, bounce, maySink, 2 * parts), step(map, circle, bounce, maySink, 2 * parts));
  const rebound = limitBounce(circle, bounce);
  circle.vx = 0 - vx * rebound;
  circle.vy = 0 - vy * rebound;
  return speed;
}

function takeSteps(map: TileMap, circle: MovingBody, bounce: number, maySink: boolean): number {
  const steps = ceil(hypot(circle.vx, circle.vy) / (circle.width * STEP));
  if (steps === Infinity) throw new Error('moveCircle needs a finite velocity');
  let hardest = 0;
  for (let taken = 0; taken < steps; taken++)
    hardest = max(hardest, step(map, circle, bounce, maySink, steps));
  return hardest;
}

/**
 * Like {@link moveBox} for a circle whose diameter is its width, which slips round corners and ignores ledges. Returns
 * the speed at which it struck a solid cell, or 0. It stops at a gap that is narrower than itself. A `bounce` above 1
 * speeds it up, to at most 100 of its widths a tick.
 */
export function moveCircle(map: TileMap, circle: MovingBody, bounce = 0): number {
  const { x, y, vx, vy, width } = circle;
  if (!(width > 0)) throw new Error('moveCircle needs a width above 0: use castRay for a point');
  const impact = takeSteps(map, circle, bounce, true);
  if (!isSunk(map, circle, width) || isSunk(map, { x, y }, width)) return impact;
  // Mostly a later step frees what an earlier one left in a cell. Where none did, each step must end clear.
  Object.assign(circle, { x, y, vx, vy });
  return takeSteps(map, circle, bounce, false);
}
