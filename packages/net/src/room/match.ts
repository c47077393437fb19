import { min, record, type Recording, type Replay } from '@tickwork/core';
import { writeFrame, writeInput, type InputReader, type Simulation } from '@tickwork/core/internal';
import { CHECKPOINT_TICKS, writeMessage, type Change, type Greeting } from '../protocol/messages';
import { createSecret } from '../protocol/secret';
import { hashOrNothing, playSegment, type Segment } from '../protocol/segment';
import { mostPredictedTicks } from '../protocol/time';
import type { Seat } from './seat';
import { TickStream } from './tick-stream';

/** A desync is looked into if it is reported within so many checkpoints. */
const SEGMENTS_KEPT = 4;

/** A room's simulation, and all that it tells clients of it. */
export class Match {
  readonly recording: Recording;
  private readonly reader: InputReader;
  private readonly timeline = createSecret();
  private readonly stream: TickStream;
  private readonly segments: Segment[];
  /** The last tick that was played to its end. */
  private tick: number;

  constructor(
    readonly id: string,
    readonly sim: Simulation,
    past: Replay | undefined,
    private readonly seats: readonly Seat[],
    broadcast: (text: string) => void,
  ) {
    this.tick = sim.tick;
    this.reader = sim.engine.layout.input;
    this.recording = record(sim, { past });
    this.stream = new TickStream(sim.game, sim.tick, broadcast);
    this.segments = [{ start: sim.snapshot(), frames: [] }];
  }

  /** Checks a seat's input and queues it. Returns false if the seat has too much waiting. */
  offer(seat: Seat, tick: number, input: unknown): boolean {
    const latest = this.tick + mostPredictedTicks(this.sim.game);
    return seat.enqueue(min(tick, latest), this.reader.readSeat(input, seat.index));
  }

  /** A tick that throws is never sent. */
  step(): void {
    const { sim, seats, segments } = this;
    const tick = this.tick + 1;
    const changes: Change[] = [];
    for (const seat of seats)
      if (seat.play(tick))
        changes.push([tick, seat.index, seat.frame && writeFrame(seat.frame), seat.played]);
    const frame = this.reader.join(seats.map((seat) => seat.frame));
    sim.play(frame);
    const hash = tick % CHECKPOINT_TICKS === 0 ? sim.hash() : undefined;
    this.tick = tick;
    this.stream.add(changes);
    segments.at(-1)!.frames.push(frame);
    if (hash === undefined) return;
    const oldest = segments.length > SEGMENTS_KEPT ? segments.shift() : undefined;
    segments.push({ start: sim.snapshot(oldest?.start), frames: [] });
    this.stream.flush(tick, hash);
  }

  flush(): void {
    this.stream.flush(this.tick);
  }

  flushIfDue(): void {
    this.stream.flushIfDue(this.tick);
  }

  /** The messages that bring a client up to date: the ticks that it lacks if they are kept, or else the state. */
  catchUp(has: Greeting['has']): string[] {
    this.flush();
    const missed = has?.timeline === this.timeline ? this.stream.after(has.tick) : null;
    if (missed) return missed;
    const { id: match, timeline, tick } = this;
    const seats = this.seats.map(({ frame, played }): [Change[2], number] => [
      frame && writeInput(frame.held),
      played,
    ]);
    return [writeMessage(['state', { match, timeline, tick, save: this.sim.save(), seats }])];
  }

  /** Given a client's hashes up to a checkpoint, a message with the room's state at the first that differs. */
  evidence(checkpoint: number, hashes: readonly string[]): string[] {
    const segment = this.segments.find(({ start, frames }) => start.tick + frames.length === checkpoint);
    if (!segment || hashes.length === 0) return [];
    for (const copy of playSegment(this.sim, segment)) {
      const theirs = hashes[hashes.length - 1 - (checkpoint - copy.tick)];
      if (theirs === undefined) continue;
      const ours = hashOrNothing(copy);
      if (ours && ours !== theirs) return [writeMessage(['evidence', copy.save()])];
    }
    return [];
  }
}
