import { boardOf, type Board } from '../board';
import type { TowerDefenseDraw, TowerDefenseView } from '../schema';

/** What the parts of the view draw from. */
export interface ViewContext {
  readonly w: TowerDefenseView;
  readonly draw: TowerDefenseDraw;
  readonly board: Board;
}

export function contextOf(w: TowerDefenseView, draw: TowerDefenseDraw): ViewContext {
  return { w, draw, board: boardOf(w) };
}
