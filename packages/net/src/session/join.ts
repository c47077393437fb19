import type { Game, Schema } from '@tickwork/core';
import { GameSession } from './session';
import type { Session, SessionOptions } from './types';

/** Joins a room as a player, or as a spectator. The seed and the config come from the room. */
export function joinRoom<S extends Schema>(game: Game<S>, options: SessionOptions): Session<S> {
  return new GameSession(game, options) as object as Session<S>;
}
