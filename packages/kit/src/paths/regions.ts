import { max, min } from '@tickwork/core';
import type { Graph } from './graph';

/** The first and last columns and rows of some nodes. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The connected components of a graph. Each is flooded when it is first asked for. */
export class Regions {
  /** For each node, its region's label, or 0 if that has not been flooded. */
  private labels: Int32Array | null = null;
  private readonly bounds: Bounds[] = [];

  constructor(private readonly graph: Graph) {}

  /** Whether what has been flooded so far shows that there is no way between two nodes. */
  areKnownApart(one: number, other: number): boolean {
    return this.labels !== null && this.labels[one] !== this.labels[other];
  }

  /** Floods the region of a node that fits, unless that has been done, and gives its bounds. */
  flood(start: number): Bounds {
    const { graph } = this;
    const { columns, offsets } = graph;
    const labels = (this.labels ??= new Int32Array(graph.size));
    if (labels[start] !== 0) return this.bounds[labels[start] - 1];
    const bounds = { left: columns, top: graph.rows, right: 0, bottom: 0 };
    const label = (labels[start] = this.bounds.push(bounds));
    for (const waiting = [start]; waiting.length > 0;) {
      const node = waiting.pop()!;
      const column = node % columns;
      const row = (node - column) / columns;
      bounds.left = min(bounds.left, column);
      bounds.right = max(bounds.right, column);
      bounds.top = min(bounds.top, row);
      bounds.bottom = max(bounds.bottom, row);
      const steps = graph.stepsFrom(node);
      // A diagonal step joins nothing that two straight ones do not.
      for (let step = 0; step < 4; step++) {
        const next = node + offsets[step];
        if ((steps & (1 << step)) === 0 || labels[next] !== 0) continue;
        labels[next] = label;
        waiting.push(next);
      }
    }
    return bounds;
  }
}
