import { abs, ceil, floor, max, min, type MovingBody } from '@tickwork/core';
import { SKIN } from './body';
import { slide } from './box-sweep';
import { mayMeetSlope, slopeAt } from './slope-shape';
import type { TileMap } from './tile-map';

/** In cells. How far a box may be from a surface and still stand on it. */
const TOUCH = 4 * SKIN;

/** The first and last of some columns or rows. */
type Range = readonly [first: number, last: number];

/** The least y of the slopes in some cells, under a box that reaches `half` to each side of `x`, or `Infinity`. */
function surfaceUnder(map: TileMap, columns: Range, rows: Range, x: number, half: number): number {
  let surface = Infinity;
  for (let row = max(rows[0], 0); row <= min(rows[1], map.rows - 1) && surface === Infinity; row++) {
    for (let column = max(columns[0], 0); column <= min(columns[1], map.columns - 1); column++) {
      const slope = slopeAt(map, column, row);
      if (!slope) continue;
      const [left, right] = slope;
      const share = (left > right ? x - half : x + half) / map.cellSize - column;
      // The ends are exact, so that a slope meets the ground beside it with no step.
      const height = share < 2 * SKIN ? left : share > 1 - 2 * SKIN ? right : left + (right - left) * share;
      surface = min(surface, (row + 1 - height) * map.cellSize);
    }
  }
  return surface;
}

function columnsOf({ cellSize }: TileMap, { x, width }: MovingBody): Range {
  const first = floor((x - width / 2) / cellSize + SKIN);
  return [first, max(first, ceil((x + width / 2) / cellSize - SKIN) - 1)];
}

/** Moves a box up or down among cells and slopes, and says whether it was stopped. */
export function moveVertically(map: TileMap, box: MovingBody, move: number, ledges: boolean): boolean {
  const { y } = box;
  const stopped = slide(map, box, true, move, ledges);
  if (!map.slopeOfTile || move === 0) return stopped;
  const { cellSize } = map;
  const half = box.height / 2;
  const columns = columnsOf(map, box);
  if (move > 0) {
    const rows: Range = [floor(y / cellSize), floor((box.y + half) / cellSize)];
    const rest = surfaceUnder(map, columns, rows, box.x, box.width / 2) - half;
    if (!(rest <= box.y)) return stopped;
    box.y = max(rest, min(y, box.y));
    return true;
  }
  // From beneath, a slope is as flat as any ceiling.
  const highestRow = max(floor((box.y - half) / cellSize), 0);
  for (let row = min(floor((y - half) / cellSize + SKIN), map.rows) - 1; row >= highestRow; row--) {
    if (surfaceUnder(map, columns, [row, row], box.x, box.width / 2) === Infinity) continue;
    box.y = (row + 1) * cellSize + half;
    return true;
  }
  return stopped;
}

/** Lifts a box that was placed partly in a slope onto it. */
export function liftOntoSlope(map: TileMap, box: MovingBody): void {
  if (!map.slopeOfTile) return;
  const bottom = box.y + box.height / 2;
  const rows: Range = [floor(box.y / map.cellSize + SKIN), floor(bottom / map.cellSize)];
  const depth = bottom - surfaceUnder(map, columnsOf(map, box), rows, box.x, box.width / 2);
  if (depth > TOUCH * map.cellSize) moveVertically(map, box, -depth, false);
}

/** The column that an edge is in, or is about to enter. */
function columnAhead({ cellSize }: TileMap, x: number, way: number): number {
  return way > 0 ? floor(x / cellSize + SKIN) : ceil(x / cellSize - SKIN) - 1;
}

/** How far an edge goes before it enters another of the map's columns, or leaves the map. */
function distanceToLine(map: TileMap, x: number, way: number): number {
  const column = columnAhead(map, x, way);
  const line = way > 0 ? max(column + 1, 0) : min(column, map.columns);
  return line < 0 || line > map.columns ? Infinity : abs(line * map.cellSize - x);
}

/** A move across in which neither side of the box changes its column, so that the ground under it is straight. */
function stepAcross(map: TileMap, box: MovingBody, move: number, ledges: boolean, leastY: number): boolean {
  const { cellSize } = map;
  const { x, y } = box;
  const way = move > 0 ? 1 : -1;
  const half = box.width / 2;
  const bottom = y + box.height / 2;
  const touch = TOUCH * cellSize;
  const front = columnAhead(map, x + way * half, way);
  const back = columnAhead(map, x - way * half, way);
  const rows: Range = [floor((y - box.height / 2) / cellSize + SKIN), floor(bottom / cellSize + SKIN)];
  const frontBefore = surfaceUnder(map, [front, front], rows, x, half);
  const isEntering = front !== columnAhead(map, x + way * half, -way);
  if (isEntering && frontBefore < bottom - touch) return true;
  // The box rises or sinks half way along, where it is over every column that the step will touch.
  if (slide(map, box, false, move / 2, ledges)) return true;
  const frontAfter = surfaceUnder(map, [front, front], rows, x + move, half);
  const rise = min(bottom, frontBefore) - frontAfter;
  if (rise > 0) {
    moveVertically(map, box, -min(rise, max(y - leastY, 0)), ledges);
    const shortfall = rise - (y - box.y);
    if (shortfall > touch) {
      box.x = x + move * max(0, 1 - shortfall / (frontBefore - frontAfter));
      return true;
    }
  } else if (box.vy >= 0) {
    const columns: Range = [min(front, back), max(front, back)];
    if (abs(surfaceUnder(map, columns, rows, x, half) - bottom) <= touch)
      slide(map, box, true, max(surfaceUnder(map, columns, rows, x + move, half) - bottom, 0), ledges);
  }
  box.x += move / 2;
  return false;
}

/**
 * Moves a box across, and says whether it was stopped. It climbs the slopes that it meets, though not past `leastY`,
 * and keeps to one that falls away under it unless it is on its way up.
 */
export function moveAcross(
  map: TileMap,
  box: MovingBody,
  move: number,
  ledges: boolean,
  leastY = -Infinity,
): boolean {
  if (!mayMeetSlope(map, box, move, 0)) return slide(map, box, false, move, ledges);
  const way = move > 0 ? 1 : -1;
  for (let left = abs(move); left > 0;) {
    const step = min(
      left,
      min(distanceToLine(map, box.x - box.width / 2, way), distanceToLine(map, box.x + box.width / 2, way)),
    );
    if (stepAcross(map, box, way * step, ledges, leastY)) return true;
    left -= step;
  }
  return false;
}
