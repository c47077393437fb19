import { InputError, max } from '@tickwork/core';
import { holdTheSame, writeFrame, type Frame, type Held } from '@tickwork/core/internal';
import { heldOn, mergeInputs, takeInput, type QueuedInput } from '../protocol/input-queue';
import { netLimits } from '../protocol/limits';
import { costOf, type ClientMessage, type Welcome } from '../protocol/messages';
import { TokenBucket } from '../protocol/token-bucket';

/** Room for the rest of a message, and for pings and reports within the rate. */
const MOST_CHARACTERS = netLimits.clientMessage - 100;
const RATE = netLimits.clientRate * 0.8;
/** Confirmed changes are kept too, since a room that is resumed has forgotten the latest. */
const MOST_KEPT = 4 * netLimits.unconfirmedInputs;

function lengthOf(frame: Frame): number {
  return JSON.stringify(writeFrame(frame)).length;
}

/** The changes of a session's own input, on their way from the player to a confirmed tick. */
export class OwnInput {
  private unsent: Frame[] = [];
  private sent: QueuedInput[] = [];
  private sequence = 0;
  /** The sequence number that the last guess reached. */
  private guessed = 0;
  private latest: Frame;
  private lastSent: Held;
  private readonly rate = new TokenBucket(RATE, RATE);

  constructor(private readonly idle: Frame) {
    this.latest = idle;
    this.lastSent = idle.held;
  }

  /** Whether some change is missing from the last guess, as after a stall or a drop. */
  get overdue(): boolean {
    return this.unsent.length > 0 || this.guessed < this.sequence;
  }

  /** Takes what the player does now. With `taps` false, only commands and what is held last will count. */
  add(frame: Frame, taps: boolean): void {
    if (frame.orders.length === 0 && holdTheSame(frame.held, this.latest.held)) return;
    const length = frame.orders.length > 0 ? lengthOf(frame) : 0;
    if (length > MOST_CHARACTERS) {
      const problem = `found ${length} characters, expected at most ${MOST_CHARACTERS} in one tick's input online`;
      throw new InputError(problem, { path: 'input.commands' });
    }
    this.latest = heldOn(frame);
    if (!taps) this.unsent = this.unsent.filter(({ orders }) => orders.length > 0);
    this.queue(frame);
  }

  advance(elapsedMs: number): void {
    this.rate.refill(elapsedMs);
  }

  /** Takes back what the room has not received, to send it again. What is held is sent in any case. */
  welcomed({ seat, received, known }: Welcome): void {
    const lost = known ? this.sent.filter(({ sequence }) => sequence > received) : [];
    const again = [...lost.map(({ frame }) => frame), ...this.unsent, this.latest];
    this.sent = known ? this.sent.filter(({ sequence }) => sequence <= received) : [];
    this.sequence = received;
    this.lastSent = (this.sent.at(-1)?.frame ?? this.idle).held;
    this.unsent = [];
    if (seat !== null) for (const frame of again) this.queue(frame);
  }

  /** The next change as a message, if there is one and the room's limits allow it. `confirmed` is a sequence number. */
  send(tick: number, confirmed: number): ClientMessage | null {
    const { unsent, sent, rate } = this;
    if (unsent.length === 0 || rate.empty || this.sequence - confirmed >= netLimits.unconfirmedInputs)
      return null;
    const frame = unsent.shift()!;
    const input = writeFrame(frame);
    rate.spend(costOf(JSON.stringify(input)));
    this.lastSent = frame.held;
    if (sent.push({ sequence: ++this.sequence, tick, frame }) > MOST_KEPT) sent.shift();
    return ['i', tick, input];
  }

  /** What the room should make of this seat's input in a tick, after `last` and the change numbered `sequence`. */
  guess(last: Frame | null, sequence: number, tick: number): { frame: Frame; sequence: number } {
    const { sent } = this;
    const start = max(0, sent.length - (this.sequence - sequence));
    const { frame, taken } = takeInput(last ?? this.idle, sent, start, tick);
    this.guessed = taken > 0 ? sent[start + taken - 1].sequence : sequence;
    return { frame, sequence: this.guessed };
  }

  private queue(frame: Frame): void {
    const { unsent } = this;
    const last = unsent.at(-1);
    const merged = last && mergeInputs(unsent.at(-2)?.held ?? this.lastSent, last, frame);
    if (merged && (merged.orders.length === 0 || lengthOf(merged) <= MOST_CHARACTERS))
      unsent[unsent.length - 1] = merged;
    else if (unsent.push(frame) > netLimits.offlineInputs) unsent.shift();
  }
}
