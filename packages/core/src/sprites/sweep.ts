import { widened } from '../columns/widened';
import type { Store } from './store';

/** One straight part of a path: where it ends, and the move that leads there. */
export interface Leg {
  readonly x: number;
  readonly y: number;
  readonly moveX: number;
  readonly moveY: number;
}

/** One call of `move`. */
class Move {
  rows = 0;
  /** For each row its step along x and y, and then where that took it. */
  notes: Float64Array = new Float64Array(0);
  /** The groups that were collided with before any later move. */
  readonly collidedWith: Store[] = [];
}

/** The moves that each sprite of a swept group has made in this tick. They are never state. */
export class Sweep {
  private readonly moves: Move[] = [];
  /** While it is 0, sprites are taken to be moved by hand. */
  private moveCount = 0;
  /** Where each row that was spawned before the first move began. */
  private origins: Float64Array = new Float64Array(0);
  private firstSpawnedRow = 0;

  constructor(private readonly store: Store) {}

  beginTick(): void {
    this.moveCount = 0;
    this.firstSpawnedRow = this.store.length;
  }

  noteSpawn(row: number): void {
    if (this.moveCount > 0) return;
    if (2 * row + 2 > this.origins.length) this.origins = widened(this.origins, 3 * row + 16);
    this.origins[2 * row] = this.store.x[row];
    this.origins[2 * row + 1] = this.store.y[row];
  }

  /** Velocities are noted, since a rule may turn a sprite between its move and its collisions. */
  noteMove(): void {
    const { x, y, vx, vy, length } = this.store;
    const move = (this.moves[this.moveCount++] ??= new Move());
    if (move.notes.length < 4 * length) move.notes = new Float64Array(6 * length);
    move.rows = length;
    while (move.collidedWith.length > 0) move.collidedWith.pop();
    const { notes } = move;
    for (let row = 0; row < length; row++) {
      notes[4 * row] = vx[row];
      notes[4 * row + 1] = vy[row];
      notes[4 * row + 2] = x[row];
      notes[4 * row + 3] = y[row];
    }
  }

  /** Corrects a row's last move, which a wall has turned or cut short. */
  noteDetour(row: number, moveX: number, moveY: number): void {
    const { notes } = this.moves[this.moveCount - 1];
    notes[4 * row] = moveX;
    notes[4 * row + 1] = moveY;
  }

  noteCollision(others: readonly Store[]): void {
    if (this.moveCount === 0) return;
    const { collidedWith } = this.moves[this.moveCount - 1];
    for (const other of others) if (!collidedWith.includes(other)) collidedWith.push(other);
  }

  /** A row's last move along x, for an `axis` of 0, or along y, for 1. */
  moveOf(row: number, axis: 0 | 1): number {
    const { origins, store } = this;
    if (this.moveCount > 0) {
      const { rows, notes } = this.moves[this.moveCount - 1];
      return row < rows ? notes[4 * row + axis] : 0;
    }
    const atMuzzle =
      row >= this.firstSpawnedRow &&
      store.x[row] === origins[2 * row] &&
      store.y[row] === origins[2 * row + 1];
    return atMuzzle ? 0 : (axis === 0 ? store.vx : store.vy)[row];
  }

  /**
   * How many moves before the last have yet to be collided with all of `others`, or with anything if none is given.
   * A game that collides after each move thus meets nothing twice.
   */
  countEarlierMoves(others: readonly Store[] = []): number {
    let count = 0;
    for (; count < this.moveCount - 1; count++) {
      const { collidedWith } = this.moves[this.moveCount - 2 - count];
      if (collidedWith.length > 0 && others.every((other) => collidedWith.includes(other))) break;
    }
    return count;
  }

  /** A row's last move and so many before it, in order. Until it was spawned, it stands where it began. */
  pathOf(row: number, earlierMoves: number): Leg[] {
    const { x, y } = this.store;
    let leg = { x: x[row], y: y[row], moveX: this.moveOf(row, 0), moveY: this.moveOf(row, 1) };
    const path = [leg];
    for (let back = 1; back <= earlierMoves; back++) {
      const { rows, notes } = this.moves[this.moveCount - 1 - back];
      const at = 4 * row;
      leg =
        row < rows
          ? { x: notes[at + 2], y: notes[at + 3], moveX: notes[at], moveY: notes[at + 1] }
          : { x: leg.x - leg.moveX, y: leg.y - leg.moveY, moveX: 0, moveY: 0 };
      path.push(leg);
    }
    return path.reverse();
  }
}
