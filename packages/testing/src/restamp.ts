import { openReplay, record, type Game, type Replay } from '@tickwork/core';

/** Plays a replay's input as far as the game gets, and records that anew. */
export function rerecord(game: Game, source: string | Replay): Replay {
  // The checkpoints are what is being replaced, and a draft has none.
  const reader = openReplay(game, source, {
    budget: { operationsPerCheckpoint: Infinity, alive: Infinity },
  });
  const recording = record(reader.sim);
  try {
    reader.step(Infinity);
  } catch (error) {
    if (recording.replay().crash === undefined) throw error;
  }
  return recording.replay();
}

/** The same input, with the hashes and versions that the game gives now. It throws if the game does. */
export function restamp(game: Game, source: string | Replay): Replay {
  const replay = rerecord(game, source);
  if (replay.crash !== undefined)
    throw new Error(`The replay cannot be stamped, since the game threw ${replay.crash}`);
  return replay;
}
