import { median, type Reading } from '../job';

export const FRAME_MS = 1000 / 60;
/** One way: to the other player for a peer-to-peer entrant, and to the room for Tickwork. */
export const DELAY_MS = 100;

const WARM_UP_MS = 1000;
const BATCH_FRAMES = 240;
const BATCHES = 9;

/** Two players in the swarm, each of whom steers an enemy. */
export interface Match {
  /** Moves on all that is not a player's machine. It is not timed. */
  carry(frame: number): void;
  /** One frame on one player's machine. */
  play(player: number, frame: number): void;
  /** The first player's tick, and the bytes that it has sent. */
  progress(): { readonly tick: number; readonly uploaded: number };
}

/** It changes five times a second, at other moments for each player. */
export function steering(player: number, frame: number): number {
  return (Math.floor((frame + 5 * player) / 12) % 3) - 1;
}

/** Returns the milliseconds that a frame took on a player's machine. */
function run(match: Match, firstFrame: number, frames: number): number {
  let total = 0;
  for (let frame = firstFrame; frame < firstFrame + frames; frame++) {
    match.carry(frame);
    const start = performance.now();
    match.play(0, frame);
    match.play(1, frame);
    total += performance.now() - start;
  }
  return total / frames / 2;
}

/** The median time of a frame, the bytes sent in a second, and the frames that had no tick. */
export function measure(match: Match): Record<'frame' | 'upload' | 'lost', Reading> {
  let warmFrames = 0;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; warmFrames += BATCH_FRAMES)
    run(match, warmFrames, BATCH_FRAMES);
  const before = match.progress();
  const times = Array.from({ length: BATCHES }, (_, batch) =>
    run(match, warmFrames + batch * BATCH_FRAMES, BATCH_FRAMES),
  );
  const { tick, uploaded } = match.progress();
  const frames = BATCHES * BATCH_FRAMES;
  return {
    frame: { value: median(times) },
    upload: { value: (uploaded - before.uploaded) / (frames / 60) },
    lost: { value: Math.max(0, frames - (tick - before.tick)) },
  };
}
