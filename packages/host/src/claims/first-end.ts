import { floor, min } from '@tickwork/core';
import type { Desync, ReplayCursor } from '@tickwork/core/internal';

/** Plays a replay until its game first ends, and leaves the simulation there. */
export function playToFirstEnd(cursor: ReplayCursor): Desync | null {
  const { sim, log } = cursor;
  let playingTick = sim.tick;
  let playingSteps = sim.work.steps;
  const hasEnded = (): boolean => {
    if (sim.status !== 'playing') return true;
    playingTick = sim.tick;
    playingSteps = sim.work.steps;
    return false;
  };
  const desync = cursor.compare(log.lastTick, { until: hasEnded });
  if (desync || !hasEnded()) return desync;

  const reached = sim.snapshot();
  const jumped = sim.work.steps === playingSteps;
  // The checkpoint after the end is the one that covers the last of the play.
  const later = cursor.compare(min(cursor.checkpointFrom(sim.tick), log.lastTick));
  sim.restore(reached);
  // A status that reads the time can change within ticks that a skip jumped over. Only the time differs among those.
  for (let endedTick = sim.tick; jumped && endedTick - playingTick > 1;) {
    sim.engine.passQuietly(playingTick + floor((endedTick - playingTick) / 2) - sim.tick);
    if (hasEnded()) endedTick = sim.tick;
    else sim.engine.passQuietly(endedTick - sim.tick);
  }
  return later;
}
