import type { GameEvent } from './events';

/** Ways to know an event again, from the surest to the loosest. A rollback may move it in time, or change its payload. */
const KEYS: readonly ((event: GameEvent) => string)[] = [
  ({ name, tick, payload }) => `${name} ${tick} ${JSON.stringify(payload)}`,
  ({ name, payload }) => `${name} ${JSON.stringify(payload)}`,
  ({ name }) => name,
];

/** Tells the events that a rollback has only played again from those that are new. */
export class EventMatcher {
  /** Events that were told, and whose ticks have been taken back. */
  private undone: readonly GameEvent[] = [];

  /** `graceTicks` is how long an event that was taken back may still turn up. */
  constructor(private readonly graceTicks: number) {}

  /** Of the events `played` up to `tick`, those that are not among the ones `undone` now or lately. */
  findNew(undone: readonly GameEvent[], played: readonly GameEvent[], tick: number): readonly GameEvent[] {
    if (undone.length === 0 && this.undone.length === 0) return played;
    let told = [...this.undone, ...undone];
    let fresh = played;
    for (const keyOf of KEYS) {
      if (told.length === 0 || fresh.length === 0) break;
      const byKey = new Map<string, GameEvent[]>();
      // Backward, so that the earliest is the first to be popped.
      for (const event of told.reverse()) {
        const key = keyOf(event);
        if (!byKey.get(key)?.push(event)) byKey.set(key, [event]);
      }
      fresh = fresh.filter((event) => !byKey.get(keyOf(event))?.pop());
      told = [...byKey.values()].flat().sort((a, b) => a.tick - b.tick);
    }
    this.undone = told.filter((event) => event.tick > tick - this.graceTicks);
    return fresh;
  }
}
