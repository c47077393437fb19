import {
  autoplay,
  createRandom,
  createSim,
  openReplay,
  record as startRecording,
  stringifyReplay,
  verifyReplay,
} from 'tickwork';
import { syncTest } from 'tickwork/testing';
import { pong } from '../../../examples/pong/game';
import type { Workload } from '../job';

/** A match that lasts as long as is asked, with input that changes on most ticks. */
function endlessMatch(ticks: number): string {
  const sim = createSim(pong, { config: { winningScore: 1e9 } });
  const recording = startRecording(sim);
  autoplay(sim, ticks);
  return stringifyReplay(recording.replay());
}

export const record: Workload = (ticks) => ({ run: () => endlessMatch(ticks) });

export const verify: Workload = (ticks) => {
  const text = endlessMatch(ticks);
  return { run: () => verifyReplay(pong, text) };
};

export const sync: Workload = (ticks) => {
  const text = endlessMatch(ticks);
  return { run: () => syncTest(pong, text) };
};

export const seek: Workload = (ticks) => {
  const reader = openReplay(pong, endlessMatch(ticks));
  const random = createRandom('seek');
  reader.seek(ticks);
  return { run: () => reader.seek(random.int(0, ticks)) };
};
