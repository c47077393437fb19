import { abs, max, min, type Point } from '@tickwork/core';
import { BucketQueue } from './bucket-queue';
import { ALL_STEPS, DIAGONAL, STEP_X, STEP_Y, STRAIGHT, STRAIGHT_STEPS, type Graph } from './graph';
import type { Terrain } from './terrain';

/** Memory that searches share, so that a short one on a huge map is cheap. Costs are all 0 between them. */
let sharedCosts = /* @__PURE__ */ new Int32Array(0);
let sharedSteps = /* @__PURE__ */ new Uint8Array(0);
let sharedReached = /* @__PURE__ */ new Int32Array(0);
const queue = /* @__PURE__ */ new BucketQueue();

/** A search that has met this share of the map asks if there is a way at all, which then costs it little more. */
const SHARE_BEFORE_FLOODING = 1 / 16;

/** It leaves in `sharedSteps` the step by which each node was reached. */
function search({ graph, regions }: Terrain, start: number, goal: number, diagonal: boolean): boolean {
  const { columns, offsets, size } = graph;
  if (sharedCosts.length < size) {
    sharedCosts = new Int32Array(size);
    sharedSteps = new Uint8Array(size);
    sharedReached = new Int32Array(size);
  }
  const costs = sharedCosts;
  const arrivals = sharedSteps;
  const reached = sharedReached;
  const goalColumn = goal % columns;
  const goalRow = (goal - goalColumn) / columns;
  const allowed = diagonal ? ALL_STEPS : STRAIGHT_STEPS;
  const shorterAxisCost = diagonal ? DIAGONAL - STRAIGHT : STRAIGHT;
  const estimate = (across: number, down: number): number =>
    STRAIGHT * max(abs(across), abs(down)) + shorterAxisCost * min(abs(across), abs(down));
  let patience = (size * SHARE_BEFORE_FLOODING) | 0;
  let reachedCount = 1;
  reached[0] = start;
  costs[start] = 1;
  const firstTotal = 1 + estimate((start % columns) - goalColumn, ((start / columns) | 0) - goalRow);
  queue.restart(firstTotal, graph.dearestStep + DIAGONAL);
  queue.push(start, firstTotal);
  for (let node = queue.pop(); node >= 0 && node !== goal; node = queue.pop()) {
    const row = (node / columns) | 0;
    const across = node - row * columns - goalColumn;
    const down = row - goalRow;
    const costSoFar = costs[node];
    if (costSoFar + estimate(across, down) !== queue.priority) continue;
    if (patience-- === 0) {
      regions.flood(goal);
      if (regions.areKnownApart(start, goal)) break;
    }
    for (let step = 0, steps = graph.stepsFrom(node) & allowed; steps !== 0; step++, steps >>= 1) {
      if ((steps & 1) === 0) continue;
      const next = node + offsets[step];
      const cost = costSoFar + (step < 4 ? STRAIGHT : DIAGONAL) * graph.costOf(next);
      if (costs[next] === 0) reached[reachedCount++] = next;
      else if (costs[next] <= cost) continue;
      costs[next] = cost;
      arrivals[next] = step;
      queue.push(next, cost + estimate(across + STEP_X[step], down + STEP_Y[step]));
    }
  }
  const found = costs[goal] !== 0;
  for (let index = 0; index < reachedCount; index++) costs[reached[index]] = 0;
  if (!found && !regions.areKnownApart(start, goal)) regions.flood(start);
  return found;
}

function trace(graph: Graph, start: number, goal: number): Point[] {
  const path = [graph.centreOf(goal)];
  for (let node = goal; node !== start;) {
    node -= graph.offsets[sharedSteps[node]];
    path.push(graph.centreOf(node));
  }
  return path.reverse();
}

/** A*: the centres of the nodes on a cheapest way between two, or `null` if there is none or the goal is -1. */
export function cheapestPath(
  terrain: Terrain,
  start: number,
  goal: number,
  diagonal: boolean,
): Point[] | null {
  if (goal < 0 || terrain.regions.areKnownApart(start, goal)) return null;
  return search(terrain, start, goal, diagonal) ? trace(terrain.graph, start, goal) : null;
}
