import type { Snapshot } from '@tickwork/core';
import { copyAt, type Frame, type Simulation } from '@tickwork/core/internal';

/** The confirmed ticks from one checkpoint to the next, kept so that both ends can play a desync again. */
export interface Segment {
  readonly start: Snapshot;
  readonly frames: Frame[];
}

/** Plays a segment on a copy of a simulation, which it yields after each tick. It stops short if the game throws. */
export function* playSegment(sim: Simulation, { start, frames }: Segment): Generator<Simulation> {
  const copy = copyAt(sim, start);
  for (const frame of frames) {
    try {
      copy.play(frame);
    } catch {
      return;
    }
    yield copy;
  }
}

/** Empty for state that has no hash, such as one with a NaN. */
export function hashOrNothing(sim: Simulation): string {
  try {
    return sim.hash();
  } catch {
    return '';
  }
}
