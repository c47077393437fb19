import type { Store } from './store';

/** The move that each sprite of a swept group has made in this tick. It is never state. */
export class Sweep {
  /** Once `move` has run, its step for each row. Until then, where each newly spawned row began. */
  private notes: Float64Array = new Float64Array(0);
  /** How many rows `move` moved, or -1 while it has not run, when sprites are taken to be moved by hand. */
  private movedRows = -1;
  private firstSpawnedRow = 0;

  constructor(private readonly store: Store) {}

  beginTick(): void {
    this.movedRows = -1;
    this.firstSpawnedRow = this.store.length;
  }

  noteSpawn(row: number): void {
    if (this.movedRows < 0) this.note(row, this.store.x[row], this.store.y[row]);
  }

  /** Velocities are noted, since a rule may turn a sprite between its move and its collisions. */
  noteMove(): void {
    const { vx, vy, length } = this.store;
    for (let row = length - 1; row >= 0; row--) this.note(row, vx[row], vy[row]);
    this.movedRows = length;
  }

  /** A row's move along x, for an `axis` of 0, or along y, for 1. */
  moveOf(row: number, axis: 0 | 1): number {
    const { notes, store } = this;
    if (this.movedRows >= 0) return row < this.movedRows ? notes[2 * row + axis] : 0;
    const atMuzzle =
      row >= this.firstSpawnedRow && store.x[row] === notes[2 * row] && store.y[row] === notes[2 * row + 1];
    return atMuzzle ? 0 : (axis === 0 ? store.vx : store.vy)[row];
  }

  private note(row: number, x: number, y: number): void {
    if (2 * row >= this.notes.length) {
      const { notes } = this;
      (this.notes = new Float64Array(3 * row + 16)).set(notes);
    }
    this.notes[2 * row] = x;
    this.notes[2 * row + 1] = y;
  }
}
