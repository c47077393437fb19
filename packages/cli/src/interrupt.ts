import { setImmediate as nextTurn } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Holds off Ctrl+C and its kind until a write is done, so that no draft is left. At any other time nothing listens,
 * which lets them end even a game that is stuck in a loop.
 */
export async function uninterrupted<T>(write: () => T): Promise<T> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (held = signal);
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    return write();
  } finally {
    // Signals arrive as the event loop polls, which it is sure to do between two turns.
    await nextTurn();
    await nextTurn();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}

/** Waits for Ctrl+C or its kind. A second one ends the process at once. */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    function stop(): void {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    }
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
