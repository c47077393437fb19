import type { Game } from '@tickwork/core';
import { netLimits } from '../protocol/limits';
import { writeMessage, type Change } from '../protocol/messages';
import { ticksIn } from '../protocol/time';

// A send costs more than a small game's tick, so ticks go out a few at a time: sooner when they hold a change.
const MS_BETWEEN_CHANGES = 33;
const MS_BETWEEN_MESSAGES = 66;

/** Gathers confirmed ticks into messages, and keeps the latest for clients that have missed them. */
export class TickStream {
  private changes: Change[] = [];
  private readonly kept: { readonly afterTick: number; readonly text: string }[] = [];
  private keptCharacters = 0;

  constructor(
    private readonly game: Game,
    private sentTick: number,
    private readonly broadcast: (text: string) => void,
  ) {}

  add(changes: readonly Change[]): void {
    this.changes.push(...changes);
  }

  flushIfDue(tick: number): void {
    const waitMs = this.changes.length > 0 ? MS_BETWEEN_CHANGES : MS_BETWEEN_MESSAGES;
    if (tick - this.sentTick >= ticksIn(waitMs, this.game)) this.flush(tick);
  }

  flush(tick: number, hash: string | null = null): void {
    const { changes, kept, sentTick } = this;
    if (tick === sentTick) return;
    const text = writeMessage(['t', tick, changes, hash]);
    this.changes = [];
    this.sentTick = tick;
    kept.push({ afterTick: sentTick, text });
    this.keptCharacters += text.length;
    const oldest = tick - ticksIn(netLimits.returnMs, this.game);
    while (kept.length > 1 && (kept[0].afterTick < oldest || this.keptCharacters > netLimits.catchUpRate))
      this.keptCharacters -= kept.shift()!.text.length;
    this.broadcast(text);
  }

  /** The messages that followed a tick, or null if they are not kept. */
  after(tick: number): string[] | null {
    if (tick === this.sentTick) return [];
    const first = this.kept.findIndex(({ afterTick }) => afterTick === tick);
    return first < 0 ? null : this.kept.slice(first).map(({ text }) => text);
  }
}
