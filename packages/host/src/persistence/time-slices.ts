import { min, type Sim } from '@tickwork/core';
import { untyped } from '@tickwork/core/internal';

// Every host has it, though the language itself does not.
declare function setTimeout(callback: () => void, ms: number): unknown;

/** Reading the time after every tick would double the cost of a small game's. */
const TICKS_BETWEEN_READINGS = 16;

// eslint-disable-next-line tickwork/deterministic -- where a slice ends changes no state
const elapsedMs = (): number => Date.now();

/** Skips so many ticks, or as many of them as take about `withinMs`. */
export function skipWithin(sim: Sim, ticks: number, withinMs: number): void {
  if (withinMs === Infinity) return sim.skip(ticks);
  const { engine } = untyped(sim);
  const [end, deadline] = [sim.tick + ticks, elapsedMs() + withinMs];
  while (sim.tick < end) {
    const left = end - sim.tick;
    sim.skip(min(left, engine.quietTicks(left) + TICKS_BETWEEN_READINGS));
    if (elapsedMs() >= deadline) return;
  }
}

/** Lets the thread's other work run. */
export function yieldThread(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 0));
}
