import { abs } from '@tickwork/core';
import type { GameEvent } from './events';

/** Beyond so many pairs, events of one name are paired in order, without comparing them. */
const MOST_COMPARED = 4096;

/** The events that were told and taken back, and those that were played, which are not yet known to be the same. */
interface Unpaired {
  readonly told: Set<GameEvent>;
  readonly played: Set<GameEvent>;
}

/** Pairs off events with equal keys, the earliest first. */
function pairByKey({ told, played }: Unpaired, keyOf: (event: GameEvent) => string): void {
  if (told.size === 0 || played.size === 0) return;
  const byKey = new Map<string, GameEvent[]>();
  for (const event of [...told].reverse()) {
    const key = keyOf(event);
    if (!byKey.get(key)?.push(event)) byKey.set(key, [event]);
  }
  for (const event of played) {
    const earlier = byKey.get(keyOf(event))?.pop();
    if (earlier && told.delete(earlier)) played.delete(event);
  }
}

/** Each field that differs counts for more than any distance in time, and an early field for more than a late one. */
function distance(one: GameEvent, other: GameEvent): number {
  const others = Object.values(other.payload as object);
  return Object.values(one.payload as object).reduce<number>(
    (sum, value, index) =>
      sum + (JSON.stringify(value) === JSON.stringify(others[index]) ? 0 : 1 + 1 / (index + 2)),
    abs(one.tick - other.tick) / 1e6,
  );
}

/** Pairs off events of one name, the most alike first. */
function pairByLikeness({ told, played }: Unpaired): void {
  if (told.size * played.size > MOST_COMPARED) return;
  const pairs = [...told].flatMap((earlier) =>
    [...played].flatMap((event) =>
      event.name === earlier.name ? [{ earlier, event, distance: distance(earlier, event) }] : [],
    ),
  );
  for (const { earlier, event } of pairs.sort((a, b) => a.distance - b.distance))
    if (played.has(event) && told.delete(earlier)) played.delete(event);
}

/** Tells new events from those that a rollback has only played again, perhaps at another time or place. */
export class EventMatcher {
  /** Events that were told, and whose ticks have been taken back. */
  private undone: readonly GameEvent[] = [];

  /** Of the events `played`, those that were not `undone` now or before. Any up to `expiredTick` are then forgotten. */
  findNew(
    undone: readonly GameEvent[],
    played: readonly GameEvent[],
    expiredTick: number,
  ): readonly GameEvent[] {
    if (undone.length === 0 && this.undone.length === 0) return played;
    const unpaired = { told: new Set([...this.undone, ...undone]), played: new Set(played) };
    pairByKey(unpaired, (event) => JSON.stringify(event));
    pairByLikeness(unpaired);
    pairByKey(unpaired, ({ name }) => name);
    this.undone = [...unpaired.told].filter((event) => event.tick > expiredTick);
    return [...unpaired.played];
  }
}
