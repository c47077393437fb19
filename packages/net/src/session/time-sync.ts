import { clamp, floor, max, min, round } from '@tickwork/core';
import { MOST_PING_MS } from '../protocol/messages';

const SAMPLES = 8;
const PING_MS = 500;
const FIRST_PINGS_MS = 100;
// Input is sent a tick and a frame earlier than it seems to need, since both are whole. A frame is taken to last
// as long as it has on average, within these bounds.
const SHORTEST_FRAME_MS = 1000 / 60;
const LONGEST_FRAME_MS = 50;
const FRAMES_AVERAGED = 20;
/** A spectator stays so far behind what has been sent, which arrives a few ticks at a time. */
const SPECTATOR_DELAY_MS = 100;
/** A session runs at most so much faster or slower than real time, */
const MOST_ADJUSTMENT = 0.1;
/** unless it is so far out of step. It then catches up at once, or runs at half speed. */
const OUT_OF_STEP_MS = 250;
/** The time in which a small error would be gone, if it went on shrinking as fast. */
const SETTLING_MS = 500;

/** The latest readings of something that jitters. */
class Samples {
  private readonly latest: number[] = [];
  private sorted: number[] = [];

  get count(): number {
    return this.latest.length;
  }

  add(sample: number): void {
    if (this.latest.push(sample) > SAMPLES) this.latest.shift();
    this.sorted = [...this.latest].sort((a, b) => a - b);
  }

  quantile(share: number): number | undefined {
    return this.sorted[floor(share * (this.count - 1))];
  }
}

/** Decides which tick a session should be at, so that its input reaches the room just in time. */
export class TimeSync {
  /** In ticks, with a fraction. */
  position = 0;
  private readonly ticksPerMs: number;
  private readonly roundTrips = new Samples();
  /** The room's tick when a ping arrived, less the session's time in ticks when it left. */
  private offsets = new Samples();
  private pingSentAtMs = -Infinity;
  private awaitingPong = false;
  private settled = false;
  private frameMs = SHORTEST_FRAME_MS;

  constructor(ticksPerSecond: number) {
    this.ticksPerMs = ticksPerSecond / 1000;
  }

  get pingMs(): number {
    return min(MOST_PING_MS, round(this.roundTrips.quantile(0.5) ?? 0));
  }

  /** Says whether to send a ping now. Only one is under way at a time, so a stall spoils only one sample. */
  startPing(nowMs: number): boolean {
    const waitMs = this.roundTrips.count < SAMPLES || this.offsets.count === 0 ? FIRST_PINGS_MS : PING_MS;
    if (this.awaitingPong || nowMs - this.pingSentAtMs < waitMs) return false;
    this.pingSentAtMs = nowMs;
    return (this.awaitingPong = true);
  }

  /** `roomTick` is null until play starts. */
  pong(nowMs: number, roomTick: number | null): void {
    if (!this.awaitingPong) return;
    this.awaitingPong = false;
    this.roundTrips.add(nowMs - this.pingSentAtMs);
    if (roomTick !== null) this.offsets.add(roomTick - this.pingSentAtMs * this.ticksPerMs);
  }

  /** A new socket may take another route, or lead to a room that was resumed. */
  reconnected(): void {
    this.offsets = new Samples();
    this.pingSentAtMs = -Infinity;
    this.awaitingPong = this.settled = false;
  }

  /** Moves on by a frame's time, a little more or less. `receivedTick` is the last that the room is known to have run. */
  advance(nowMs: number, elapsedMs: number, receivedTick: number, spectating: boolean): void {
    const { ticksPerMs } = this;
    this.frameMs += (clamp(elapsedMs, SHORTEST_FRAME_MS, LONGEST_FRAME_MS) - this.frameMs) / FRAMES_AVERAGED;
    const roundTrip = this.pingMs * ticksPerMs;
    const offset = this.offsets.quantile(spectating ? 0.2 : 0.8);
    // The tick that the room will have run when what is sent now arrives.
    const arrival = offset === undefined ? receivedTick + roundTrip : offset + nowMs * ticksPerMs;
    const target = spectating
      ? max(receivedTick - OUT_OF_STEP_MS * ticksPerMs, arrival - roundTrip) - SPECTATOR_DELAY_MS * ticksPerMs
      : max(receivedTick, arrival) + 1 + this.frameMs * ticksPerMs;
    const due = elapsedMs * ticksPerMs;
    const error = target - (this.position + due);
    const far = OUT_OF_STEP_MS * ticksPerMs;
    if (error > (this.settled ? far : 0)) this.position = target;
    else {
      const slowest = error < -far ? 0.5 : MOST_ADJUSTMENT;
      this.position +=
        due + clamp(error * min(1, elapsedMs / SETTLING_MS), -slowest * due, MOST_ADJUSTMENT * due);
    }
    this.settled = offset !== undefined;
  }

  /** Keeps the position among the ticks that can be shown. */
  confine(firstTick: number, lastTick: number): void {
    this.position = clamp(this.position, firstTick, lastTick + 1);
  }
}
