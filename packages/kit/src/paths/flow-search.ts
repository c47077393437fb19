import { derived, type Point } from '@tickwork/core';
import { BucketQueue } from './bucket-queue';
import { ALL_STEPS, DIAGONAL, STRAIGHT, STRAIGHT_STEPS, type Graph } from './graph';
import { nearestReachableNode, nodesOver } from './nearest';
import type { Bounds } from './regions';
import { Runs } from './runs';
import type { Terrain } from './terrain';

const runsOf = /* @__PURE__ */ derived((graph: Graph) => ({
  across: new Runs(graph, 0),
  down: new Runs(graph, 1),
}));

/** In place of a step, at a node where ways end. */
const NO_STEP = 8;

/**
 * Dijkstra's search outward from a goal's cell. It pauses as soon as it has settled the node that was asked about.
 * Nodes are settled in one order wherever it pauses, so no answer depends on earlier questions.
 */
export class FlowSearch {
  /** For each node, 1 more than the cost of its way, or 0 before it is met. */
  private readonly costs: Int32Array;
  /** For each node, the step by which the search came to it. */
  private readonly arrivals: Uint8Array;
  /** For each settled node, 1 more than a node further along its way to which it can go straight. Otherwise 0. */
  private readonly shortcuts: Int32Array;
  private readonly queue = new BucketQueue();
  private readonly goalNodes: Bounds;
  private readonly graph: Graph;
  private readonly across: Runs;
  private readonly down: Runs;

  constructor(
    readonly terrain: Terrain,
    /** The centre of the goal's cell. */
    private readonly goal: Point,
    private readonly diagonal: boolean,
    private readonly nearest: boolean,
  ) {
    const graph = (this.graph = terrain.graph);
    this.costs = new Int32Array(graph.size);
    this.arrivals = new Uint8Array(graph.size);
    this.shortcuts = new Int32Array(graph.size);
    ({ across: this.across, down: this.down } = runsOf(graph));
    this.queue.restart(1, graph.dearestStep);
    const { left, top, right, bottom } = (this.goalNodes = nodesOver(graph, goal));
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        if (graph.fits(column, row)) this.addEnd(row * graph.columns + column);
  }

  /** Whether there is a way from a node that fits. Ask this before anything else about the node. */
  reaches(node: number): boolean {
    return this.shortcuts[node] !== 0 || this.settle(node) || (this.nearest && this.settleCutOff(node));
  }

  /** The length of a node's way, in straight steps over plain cells. */
  costFrom(node: number): number {
    return (this.costs[node] - 1) / STRAIGHT;
  }

  /** The node to head for. Beside a wall it is a neighbour, which draws a body clear of the corners. */
  nextFrom(node: number): number {
    if (this.graph.stepsFrom(node) === ALL_STEPS) return this.shortcuts[node] - 1;
    return this.parentOf(node);
  }

  coversGoal(column: number, row: number): boolean {
    const { left, top, right, bottom } = this.goalNodes;
    return column >= left && column <= right && row >= top && row <= bottom;
  }

  private parentOf(node: number): number {
    const step = this.arrivals[node];
    return step === NO_STEP ? node : node - this.graph.offsets[step];
  }

  private addEnd(node: number): void {
    this.costs[node] = 1;
    this.arrivals[node] = NO_STEP;
    this.queue.push(node, 1);
  }

  /** Regions share no node, so the search of one that is cut off can use the same arrays. */
  private settleCutOff(node: number): boolean {
    const end = nearestReachableNode(this.terrain, node, this.goal, this.goal);
    if (end < 0) return false;
    this.queue.restart(1, this.graph.dearestStep);
    this.addEnd(end);
    return this.settle(node);
  }

  private settle(wanted: number): boolean {
    const { graph, queue, costs, arrivals, shortcuts } = this;
    const { offsets } = graph;
    const allowed = this.diagonal ? ALL_STEPS : STRAIGHT_STEPS;
    for (let node = queue.pop(); node >= 0; node = queue.pop()) {
      if (shortcuts[node] !== 0) continue;
      shortcuts[node] = this.findShortcut(node) + 1;
      const weight = graph.costOf(node);
      const straight = costs[node] + STRAIGHT * weight;
      const diagonal = costs[node] + DIAGONAL * weight;
      for (let step = 0, steps = graph.stepsFrom(node) & allowed; steps !== 0; step++, steps >>= 1) {
        if ((steps & 1) === 0) continue;
        const next = node + offsets[step];
        const cost = step < 4 ? straight : diagonal;
        if (costs[next] !== 0 && costs[next] <= cost) continue;
        costs[next] = cost;
        arrivals[next] = step;
        queue.push(next, cost);
      }
      if (node === wanted) return true;
    }
    return false;
  }

  /**
   * As in Theta*, a node takes over its parent's shortcut if it can. Here it can when the whole rectangle between them
   * is open and of one cost. Every cell on a line through that is nearer the goal, so a walker never goes round in circles.
   */
  private findShortcut(node: number): number {
    const parent = this.parentOf(node);
    if (parent === node || !this.diagonal) return parent;
    const shortcut = this.shortcuts[parent] - 1;
    // If the parent took the shortcut over, its rectangle is open, and only the new row and column need a look.
    if (shortcut === this.parentOf(parent) && !this.hasOpenSides(parent, shortcut)) return parent;
    return this.hasOpenSides(node, shortcut) ? shortcut : parent;
  }

  /** Whether the two sides of the rectangle that meet at `node` are open, and cost what the opposite corner does. */
  private hasOpenSides(node: number, opposite: number): boolean {
    const { graph } = this;
    const width = (opposite % graph.columns) - (node % graph.columns);
    return (
      this.across.areJoined(node, node + width) &&
      this.down.areJoined(node, opposite - width) &&
      graph.costOf(node) === graph.costOf(opposite)
    );
  }
}
