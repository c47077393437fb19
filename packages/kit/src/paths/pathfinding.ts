import { abs, floor, max, min, type Point } from '@tickwork/core';
import { hasClearance } from '../sight/line-of-sight';
import { cellAt, cellCentre, SOLID, type TileMap } from '../tiles/tile-map';

// Whole costs in nearly the ratio of 1 to the root of 2, so that the frontier is a ring of buckets and not a heap.
const STRAIGHT = 5;
const DIAGONAL = 7;
/** More than one step can add to an estimate of the total, which is two diagonals. */
const BUCKETS = 16;
/** The order of these settles ties, so it is part of every replay. The straight steps come first. */
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

/** Memory that searches share, so that a short one on a huge map is cheap. Costs are all 0 between them. */
let sharedCosts = /* @__PURE__ */ new Int32Array(0);
let sharedSteps = /* @__PURE__ */ new Uint8Array(0);
let sharedReached = /* @__PURE__ */ new Int32Array(0);

/** How a path may run. */
export interface PathOptions {
  /** Whether it may step diagonally, as by default. It never cuts the corner of a solid cell. */
  readonly diagonal?: boolean;
}

/** A* from `start`. It leaves in `sharedSteps` the step by which each cell was reached. */
function search(
  { columns, rows, blocking }: TileMap,
  start: number,
  goal: number,
  diagonal: boolean,
): boolean {
  if (sharedCosts.length < blocking.length) {
    sharedCosts = new Int32Array(blocking.length);
    sharedSteps = new Uint8Array(blocking.length);
    sharedReached = new Int32Array(blocking.length);
  }
  const costs = sharedCosts;
  const steps = sharedSteps;
  const goalColumn = goal % columns;
  const goalRow = floor(goal / columns);
  const shorterAxisCost = diagonal ? DIAGONAL - STRAIGHT : STRAIGHT;
  const estimate = (column: number, row: number): number => {
    const across = abs(column - goalColumn);
    const down = abs(row - goalRow);
    return STRAIGHT * max(across, down) + shorterAxisCost * min(across, down);
  };
  const buckets: number[][] = [];
  while (buckets.length < BUCKETS) buckets.push([]);
  const reached = sharedReached;
  reached[0] = start;
  let reachedCount = 1;
  costs[start] = 1;
  let total = 1 + estimate(start % columns, floor(start / columns));
  buckets[total % BUCKETS].push(start);
  for (let waiting = 1; waiting > 0; waiting--) {
    while (buckets[total % BUCKETS].length === 0) total++;
    const cell = buckets[total % BUCKETS].pop()!;
    if (cell === goal) break;
    const column = cell % columns;
    const row = (cell - column) / columns;
    if (costs[cell] + estimate(column, row) !== total) continue;
    for (let step = 0; step < (diagonal ? 8 : 4); step++) {
      const nextColumn = column + STEP_X[step];
      const nextRow = row + STEP_Y[step];
      if (nextColumn < 0 || nextRow < 0 || nextColumn >= columns || nextRow >= rows) continue;
      const next = nextRow * columns + nextColumn;
      const cost = costs[cell] + (step < 4 ? STRAIGHT : DIAGONAL);
      if (blocking[next] === SOLID || (costs[next] !== 0 && costs[next] <= cost)) continue;
      if (step >= 4 && (blocking[cell + STEP_X[step]] === SOLID || blocking[next - STEP_X[step]] === SOLID))
        continue;
      if (costs[next] === 0) reached[reachedCount++] = next;
      costs[next] = cost;
      steps[next] = step;
      buckets[(cost + estimate(nextColumn, nextRow)) % BUCKETS].push(next);
      waiting++;
    }
  }
  const found = costs[goal] !== 0;
  for (let index = 0; index < reachedCount; index++) costs[reached[index]] = 0;
  return found;
}

/**
 * The centres of the cells on a shortest way between two points, both ends included, or `null` if there is none.
 * The same question always has the same answer.
 */
export function findPath(map: TileMap, from: Point, to: Point, options: PathOptions = {}): Point[] | null {
  const start = cellAt(map, from);
  const goal = cellAt(map, to);
  if (start < 0 || goal < 0 || map.blocking[start] === SOLID || map.blocking[goal] === SOLID) return null;
  if (!search(map, start, goal, options.diagonal ?? true)) return null;
  const path = [cellCentre(map, goal)];
  for (let cell = goal; cell !== start;) {
    cell -= STEP_Y[sharedSteps[cell]] * map.columns + STEP_X[sharedSteps[cell]];
    path.push(cellCentre(map, cell));
  }
  return path.reverse();
}

/** How many cells of a path `wayToward` tries, which bounds its cost on a long straight. */
const LOOK_AHEAD = 12;

/**
 * The point that a body no wider than a cell should head straight for on its way to `to`: that point itself, if
 * nothing is in between. `null` if there is no way. Keep it in two fields, and ask again a few times a second.
 */
export function wayToward(map: TileMap, from: Point, to: Point, radius: number): Point | null {
  if (hasClearance(map, from, to, radius)) return { x: to.x, y: to.y };
  const path = findPath(map, from, to);
  if (path === null) return null;
  if (path.length === 1) return { x: to.x, y: to.y };
  const last = min(path.length - 1, LOOK_AHEAD);
  let index = 1;
  while (index < last && hasClearance(map, from, path[index + 1], radius)) index++;
  return path[index];
}

/**
 * For every cell, the number of straight steps to the cell of `origin`, or -1 where there is no way.
 * One call tells what can be reached, and guides any number of walkers to one goal.
 */
export function distanceField(map: TileMap, origin: Point): Int32Array {
  const { columns, blocking } = map;
  const field = new Int32Array(blocking.length).fill(-1);
  const queue = new Int32Array(blocking.length);
  let end = 0;
  const visit = (cell: number, steps: number): void => {
    if (cell < 0 || cell >= field.length || field[cell] >= 0 || blocking[cell] === SOLID) return;
    field[cell] = steps;
    queue[end++] = cell;
  };
  visit(cellAt(map, origin), 0);
  for (let head = 0; head < end; head++) {
    const cell = queue[head];
    const steps = field[cell] + 1;
    if ((cell + 1) % columns !== 0) visit(cell + 1, steps);
    if (cell % columns !== 0) visit(cell - 1, steps);
    visit(cell + columns, steps);
    visit(cell - columns, steps);
  }
  return field;
}
