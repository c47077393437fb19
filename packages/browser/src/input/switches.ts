import type { Point } from '@tickwork/core';

interface Edge {
  readonly name: string;
  readonly down: boolean;
  readonly at?: Point;
}

/** Past this many waiting changes the oldest are applied unseen, so that input cannot lag without end. */
const MOST_WAITING = 32;

/**
 * Keys, buttons and fingers, as the ticks see them. A switch changes at most once a tick and changes keep their
 * order, so every tap is seen, however short, and two quick ones are seen as two.
 */
export class Switches {
  /** Asked at each press. A switch that is refused counts as up until it is pressed anew. */
  admit: (name: string) => boolean = () => true;
  private readonly refused = new Set<string>();
  private readonly held = new Set<string>();
  private readonly latest = new Set<string>();
  private readonly edges: Edge[] = [];

  get waiting(): boolean {
    return this.edges.length > 0;
  }

  set(name: string, down: boolean, at?: Point): void {
    if (!down) this.refused.delete(name);
    if (this.latest.has(name) === down || this.refused.has(name)) return;
    if (down && !this.admit(name)) return void this.refused.add(name);
    this.latest[down ? 'add' : 'delete'](name);
    if (this.edges.push({ name, down, at }) > MOST_WAITING) this.applyOldest();
  }

  releaseAll(): void {
    this.refused.clear();
    for (const name of this.latest) this.set(name, false);
  }

  /** Moves on a tick. Returns where the pointer was pressed or released, if that is due or still waits. */
  advance(): Point | undefined {
    const changed: Edge[] = [];
    while (this.waiting && !changed.some(({ name }) => name === this.edges[0].name))
      changed.push(this.applyOldest());
    return [...changed, ...this.edges].find(({ at }) => at)?.at;
  }

  /** Forgets the taps that no tick has seen, and keeps what is held now. */
  settle(): void {
    while (this.waiting) this.applyOldest();
  }

  isDown(name: string): boolean {
    return this.held.has(name);
  }

  private applyOldest(): Edge {
    const edge = this.edges.shift()!;
    this.held[edge.down ? 'add' : 'delete'](edge.name);
    return edge;
  }
}
