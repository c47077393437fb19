import type { InputError } from '../errors';
import { overBudget } from './budget';

/** Reading the clock after every tick would add much to the cost of a small game's. */
const CALLS_BETWEEN_READINGS = 16;

/** Starts the clock. The function gives a refusal once that much time has passed. */
export function timeLimit(milliseconds: number): () => InputError | undefined {
  // eslint-disable-next-line tickwork/deterministic -- the time can refuse a replay, but never reaches a game
  const { now } = Date;
  const deadline = now() + milliseconds;
  let calls = 0;
  return () =>
    ++calls % CALLS_BETWEEN_READINGS === 0 && now() > deadline
      ? overBudget(`more than ${milliseconds}`, 'milliseconds', milliseconds)
      : undefined;
}
