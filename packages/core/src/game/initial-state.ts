import type { Game } from './definition';
import { layoutOf } from './layout';
import type { Schema, State } from './schema';

/** A fresh copy of a game's state as it is declared, before `start` has run. */
export function initialState<S extends Schema>(game: Game<S>): State<S> {
  const { adoptState, initialState } = layoutOf(game);
  return adoptState(initialState, null) as State<S>;
}
