import { limits } from '../limits';
import type { Effect } from '../scene/effect';

/** About what an entry and a small payload take in memory. */
const ENTRY_BYTES = 128;

/** When events happened. All those of one tick share one. */
interface Timestamp {
  readonly tick: number;
  readonly time: number;
  /** Whether the tick left the game paused. */
  paused: boolean;
}

export interface LoggedEvent {
  readonly payload: unknown;
  readonly at: Timestamp;
  /** How many events of its name came before it in its tick. */
  readonly ordinal: number;
  /** Made when it is first drawn, so that a simulation that nobody watches runs none of its effects' code. */
  effects: readonly Effect<string>[] | null;
}

/** Lists only ever grow, or are replaced, so a snapshot shares each one and notes how long it was. */
export type EventLogSnapshot = readonly (readonly [name: string, list: LoggedEvent[], length: number])[];

/** The latest events that have effects. Each name has its own bound, so that a flood of one pushes out no other. */
export class EventLog {
  /** False where nothing will ever be drawn. */
  enabled = true;
  private readonly lists = new Map<string, LoggedEvent[]>();
  private now: Timestamp | null = null;

  add(name: string, payload: unknown, { tick, time }: { tick: number; time: number }): void {
    let list = this.lists.get(name);
    if (list === undefined || list.length >= 2 * limits.effectsPerEvent)
      this.lists.set(name, (list = this.latest(name)));
    const last = list.at(-1);
    const ordinal = last?.at.tick === tick ? last.ordinal + 1 : 0;
    list.push({ payload, at: (this.now ??= { tick, time, paused: false }), ordinal, effects: null });
  }

  endTick(paused: boolean): void {
    if (this.now !== null) this.now.paused = paused;
    this.now = null;
  }

  /** Oldest first. */
  latest(name: string): LoggedEvent[] {
    return this.lists.get(name)?.slice(-limits.effectsPerEvent) ?? [];
  }

  clear(): void {
    if (this.lists.size > 0) this.lists.clear();
  }

  get byteLength(): number {
    let entries = 0;
    for (const list of this.lists.values()) entries += list.length;
    return entries * ENTRY_BYTES;
  }

  snapshot(): EventLogSnapshot {
    const snapshot = [];
    for (const [name, list] of this.lists) snapshot.push([name, list, list.length] as const);
    return snapshot;
  }

  restore(snapshot: EventLogSnapshot): void {
    this.clear();
    for (const [name, list, length] of snapshot) this.lists.set(name, list.slice(0, length));
  }
}
