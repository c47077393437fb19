import type { Game } from '../game/definition';
import { layoutOf } from '../game/layout';
import type { Schema, State } from '../game/schema';
import type { ReadonlyWorld } from '../game/world';
import type { Engine } from './engine';

/** The definition that a world runs, for rules that are written to serve any game. */
export function gameOf(w: ReadonlyWorld): Game {
  return (w as ReadonlyWorld & { readonly $engine: Engine }).$engine.game;
}

/** A fresh copy of a game's state as it is declared, before `start` has run. */
export function initialState<S extends Schema>(game: Game<S>): State<S> {
  const { adoptState, initialState } = layoutOf(game);
  return adoptState(initialState, null) as State<S>;
}
