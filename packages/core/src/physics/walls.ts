import type { Rectangle } from '../sprites/types';

/** A rectangle with a velocity; any sprite is one. */
export interface MovingBody extends Rectangle {
  vx: number;
  vy: number;
}

/** Solid ground, for `moveGroup`, `w.separate` and the traces. `wallsOf(map)` makes it from a tile map. */
export interface Walls {
  /** Moves a box, or a `round` body as wide, by its velocity. A wall stops it, and changes that velocity. */
  move(body: MovingBody, round: boolean, bounce: number): void;
  /**
   * Visits each solid cell that a box may meet, with its corners: x and y in turn, clockwise on screen. `visit` returns
   * the fraction of the move that is still of interest. Returns how many cells it looked at.
   */
  search(body: Readonly<MovingBody>, visit: (cell: number, corners: readonly number[]) => number): number;
}
