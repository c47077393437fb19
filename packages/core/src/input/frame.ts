import type { PlainRecord } from '../values/plain';
import type { AnyInput } from './any-input';
import type { Pointer } from './controls';

/** The value of every control of a game, and of the pointer. Frozen, since recordings and snapshots share it with rules. */
export type Held = Readonly<Record<string, boolean | number | Pointer | null>>;

export interface Order {
  readonly type: string;
  readonly payload: PlainRecord;
}

/** Input for one tick, validated and quantised. It never changes, so it can be kept and played again. */
export interface Frame {
  readonly held: Held;
  /** In a frame of several seats, those of them all. */
  readonly orders: readonly Order[];
  /** Null in the frame of one seat. Played as it is, such a frame is seat 0's. */
  readonly seats: SeatFrames | null;
}

/** A frame for each seat up to the last that is taken, and null for an empty one. */
export type SeatFrames = readonly (Frame | null)[];

export const NO_ORDERS: readonly Order[] = [];

/** The shortest input that reads as these controls and orders. */
export function writeInput(held: Held, orders: readonly Order[] = NO_ORDERS): AnyInput {
  const input: PlainRecord = {};
  for (const name in held) if (held[name]) input[name] = held[name];
  if (orders.length > 0) input.commands = orders.map(({ type, payload }) => ({ type, ...payload }));
  return input;
}

/** The shortest input that reads as this frame. */
export function writeFrame({ held, orders, seats }: Frame): AnyInput {
  return seats ? { players: seats.map((seat) => seat && writeFrame(seat)) } : writeInput(held, orders);
}

export function holdTheSame(one: Held, other: Held): boolean {
  if (one === other) return true;
  for (const name in one) if (one[name] !== other[name] && name !== 'pointer') return false;
  const [a, b] = [one.pointer, other.pointer] as (Pointer | null)[];
  return a === b || (a !== null && b !== null && a.x === b.x && a.y === b.y && a.down === b.down);
}

/** Whether two frames have the same seats, hold the same controls, and give no orders. */
export function repeats(frame: Frame | null, next: Frame | null): boolean {
  if (frame === null || next === null) return frame === next;
  if (frame.orders.length > 0 || next.orders.length > 0) return false;
  const [seats, nextSeats] = [frame.seats, next.seats];
  if (seats === null || nextSeats === null) return seats === nextSeats && holdTheSame(frame.held, next.held);
  return seats.length === nextSeats.length && seats.every((each, seat) => repeats(each, nextSeats[seat]));
}
