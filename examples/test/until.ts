import { setTimeout as sleep } from 'node:timers/promises';

/** Only a test that is going to fail waits this long. */
const PATIENCE_MS = 30_000;

/** Asks again and again until the answer is truthy, and gives it. To throw, as a page does while it loads, is a no. */
export async function until<T>(ask: () => T | Promise<T>, what = String(ask)): Promise<T> {
  let cause: unknown;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Waited in vain for ${what}`, { cause });
}
