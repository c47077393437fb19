import type { Graph } from './graph';

/** Tells in constant time whether two nodes of one row or column have only nodes of their own cost between them. */
export class Runs {
  /** For each node, the label of its run, or 0 until that is first met. */
  private readonly labels: Int32Array;

  constructor(
    private readonly graph: Graph,
    /** The step that leads along a run: 0 for rows, 1 for columns. */
    private readonly step: number,
  ) {
    this.labels = new Int32Array(graph.size);
  }

  /** The first node must fit. */
  areJoined(node: number, other: number): boolean {
    return (this.labels[node] || this.label(node)) === this.labels[other];
  }

  private label(start: number): number {
    const { graph, labels } = this;
    const cost = graph.costOf(start);
    for (let step = this.step; step < 4; step += 2) {
      for (let node = start; graph.costOf(node) === cost; node += graph.offsets[step]) {
        labels[node] = start + 1;
        if ((graph.stepsFrom(node) & (1 << step)) === 0) break;
      }
    }
    return start + 1;
  }
}
