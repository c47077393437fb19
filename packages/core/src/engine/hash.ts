import { writeInput } from '../input/frame';
import { hashTable } from '../columns/table-hash';
import { Hasher } from '../values/hasher';
import { countValues } from '../values/count';
import type { Engine } from './engine';
import { COSTS } from './work';

/** Stored in replays. Raise it with any change to the hash, the math, the generator or the order of collisions. */
export const ENGINE_VERSION = 1;

export function hashEngine(engine: Engine): string {
  const hasher = new Hasher();
  const { c, s0, s1, s2 } = engine.random.getState();
  hasher.value([engine.tick, engine.time, engine.paused, engine.nextId, c, s0, s1, s2], ['engine']);
  // Seat 0 alone hashes as the only seat does, so a game that declares seats keeps its one-player replays.
  const { seats } = engine;
  const alone = seats === null || seats.frames.length === 1 || engine.tick === 0;
  hasher.value(alone ? writeInput(engine.held) : seats.write(), ['input']);
  hasher.value(engine.state, ['state']);
  for (const store of engine.stores) hashTable(store, hasher);
  engine.timers.settle();
  hashTable(engine.timers.table, hasher);
  return hasher.digest();
}

/** Counts the hashing of a replay's checkpoint as work. A host's own calls of `hash` are not the game's. */
export function chargeForHash({ meter, spriteCount, timers, state }: Engine): void {
  meter.charge((spriteCount + timers.table.length) * COSTS.hashedSprite + countValues(state) * COSTS.value);
}
