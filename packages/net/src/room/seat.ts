import type { Frame } from '@tickwork/core/internal';
import { takeInput, type QueuedInput } from '../protocol/input-queue';
import { netLimits } from '../protocol/limits';
import type { Client } from './client';

export interface Owner {
  readonly token: string;
  /** The session whose input the seat last took. */
  session: string | null;
  client: Client | null;
  /** How long it has been without a client. */
  awayMs: number;
}

/** A place in a room. Its sequence numbers run on from owner to owner, so that none is taken for another's. */
export class Seat {
  owner: Owner | null = null;
  /** Its input in the last tick, or null if it was empty. */
  frame: Frame | null = null;
  /** The sequence number of the last change that has been played. */
  played = 0;
  private readonly queue: QueuedInput[] = [];

  constructor(
    readonly index: number,
    private readonly idle: Frame,
  ) {}

  get received(): number {
    return this.played + this.queue.length;
  }

  /** The game must see one player leave before the next one joins. */
  get vacated(): boolean {
    return this.frame === null && this.queue.length === 0;
  }

  /** Returns false if the queue is full, which a session never lets happen. */
  enqueue(tick: number, frame: Frame): boolean {
    if (this.queue.length >= netLimits.unconfirmedInputs) return false;
    this.queue.push({ sequence: this.received + 1, tick, frame });
    return true;
  }

  /** Settles its input for a tick, and says whether a session would need to be told. */
  play(tick: number): boolean {
    const { owner, queue, frame: before } = this;
    if (queue.length === 0 && (owner === null || owner.awayMs >= netLimits.dropMs)) {
      this.frame = null;
      return before !== null;
    }
    const { frame, taken } = takeInput(before ?? this.idle, queue, 0, tick);
    this.frame = frame;
    this.played += taken;
    if (taken > 0) queue.splice(0, taken);
    return taken > 0 || before === null;
  }
}
