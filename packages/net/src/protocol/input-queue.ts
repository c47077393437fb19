import { limits, type Pointer } from '@tickwork/core';
import type { Frame, Held } from '@tickwork/core/internal';

/** A change of one seat's input. */
export interface QueuedInput {
  /** Counts the changes of this seat, from 1. */
  readonly sequence: number;
  /** The tick that it is meant for. */
  readonly tick: number;
  readonly frame: Frame;
}

/** The part of a control's value in which `pressed`, `released` and `pushed` see a change. */
function levelOf(value: Held[string]): number {
  if (typeof value === 'number') return value >= 0.5 ? 1 : value <= -0.5 ? -1 : 0;
  return (typeof value === 'boolean' ? value : value?.down) ? 1 : 0;
}

/** One tick's input with every press, release and command of two in a row, or null if they need a tick each. */
export function mergeInputs(before: Held, first: Frame, second: Frame): Frame | null {
  if (first.orders.length + second.orders.length > limits.commandsPerTick) return null;
  for (const name in before) {
    const level = levelOf(first.held[name]);
    if (level === levelOf(before[name])) continue;
    if (level !== levelOf(second.held[name])) return null;
    if (name !== 'pointer') continue;
    // A click counts where it was made.
    const [from, to] = [first.held.pointer, second.held.pointer] as (Pointer | null)[];
    if (from?.x !== to?.x || from?.y !== to?.y) return null;
  }
  return first.orders.length === 0 ? second : { ...second, orders: [...first.orders, ...second.orders] };
}

/** What a seat goes on holding after a frame. */
export function heldOn(frame: Frame): Frame {
  return frame.orders.length === 0 ? frame : { ...frame, orders: [] };
}

/**
 * A seat's input for a tick, from its last frame and the queue from `start` on, and how many entries that takes. The
 * room and the seat's own session both use it, so that a guess is right whenever input arrives in time.
 */
export function takeInput(
  last: Frame,
  queue: readonly QueuedInput[],
  start: number,
  tick: number,
): { frame: Frame; taken: number } {
  let frame = heldOn(last);
  let end = start;
  for (; end < queue.length && queue[end].tick <= tick; end++) {
    const merged = mergeInputs(last.held, frame, queue[end].frame);
    if (merged === null) break;
    frame = merged;
  }
  return { frame, taken: end - start };
}
