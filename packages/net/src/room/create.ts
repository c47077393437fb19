import { createSim, loadSim, parseReplay, type Game, type Schema, type SimOptions } from '@tickwork/core';
import { untyped } from '@tickwork/core/internal';
import { createSecret } from '../protocol/secret';
import { GameRoom } from './room';
import { readRoom, restoreSeating } from './stored';
import type { Room } from './types';

function typedRoom<S extends Schema>(room: Room): Room<S> {
  return room as object as Room<S>;
}

/** Opens a room for one match. Play starts once the game's `minPlayers` have joined. */
export function createRoom<S extends Schema>(game: Game<S>, options: NoInfer<SimOptions<S>> = {}): Room<S> {
  return typedRoom(new GameRoom(createSecret(), untyped(createSim(game, options))));
}

/**
 * Goes on from the text of `room.store()`, as after a restart. Each player gets the same seat on connecting again,
 * goes back to the stored tick, and sends again the input that the room has lost.
 */
export function resumeRoom<S extends Schema>(game: Game<S>, text: string): Room<S> {
  const stored = readRoom(text);
  const sim = untyped(loadSim(game, stored.save));
  const room = new GameRoom(stored.match, sim, parseReplay(stored.replay));
  restoreSeating(room.seating, stored, sim.engine.layout.input);
  return typedRoom(room);
}
