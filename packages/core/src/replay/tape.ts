import { holdTheSame, writeInput, type Frame, type InputReader } from '../input/reader';
import { min } from '../math/exact';
import type { Simulation } from '../sim/simulation';
import { clone } from '../values/plain';
import { replaySpan, type Checkpoint, type Replay, type Run } from './format';

/** Whether a tick of `next` belongs to the same run as the ticks of `frame` before it. */
function continues(frame: Frame | null, next: Frame | null): boolean {
  if (frame === null || next === null) return frame === next;
  return frame.orders.length === 0 && next.orders.length === 0 && holdTheSame(frame.held, next.held);
}

/** A stretch of play in memory: the input of each tick, in runs, and hashes along the way. */
export class Tape {
  /** For each run, its input, or null for a skip, and the tick at which it ends. */
  readonly frames: (Frame | null)[] = [];
  readonly ends: number[] = [];
  private lastPlayed = 0;

  constructor(
    public firstTick: number,
    public checkpoints: Checkpoint[],
  ) {}

  /** An empty tape that starts where a simulation stands. */
  static at(sim: Simulation): Tape {
    return new Tape(sim.tick, [[sim.tick, sim.hash()]]);
  }

  static read(reader: InputReader, replay: Replay): Tape {
    const tape = new Tape(replaySpan(replay).first, [...replay.checkpoints]);
    replay.inputs.forEach(([ticks, input], index) =>
      tape.append(input === 'skip' ? null : reader.read(input, `inputs[${index}][1]`), ticks),
    );
    return tape;
  }

  get lastTick(): number {
    return this.ends[this.ends.length - 1] ?? this.firstTick;
  }

  ticksOf(run: number): number {
    return this.ends[run] - (this.ends[run - 1] ?? this.firstTick);
  }

  append(frame: Frame | null, ticks: number): void {
    const { frames, ends } = this;
    if (frames.length > 0 && continues(frames[frames.length - 1], frame)) ends[ends.length - 1] += ticks;
    else {
      ends.push(this.lastTick + ticks);
      frames.push(frame);
    }
  }

  /** Appends what `sim` is about to do, after a hash if so many ticks have passed or a skip starts or ends here. */
  record(sim: Simulation, frame: Frame | null, ticks: number, checkpointTicks = 120): void {
    const { frames, checkpoints } = this;
    const since = sim.tick - checkpoints[checkpoints.length - 1][0];
    const wasSkipping = frames[frames.length - 1] === null;
    if (since > 0 && (frame === null ? !wasSkipping : wasSkipping || since >= checkpointTicks))
      checkpoints.push([sim.tick, sim.hash()]);
    this.append(frame, ticks);
  }

  /** Appends another tape, which starts where this one ends, as far as `tick`. */
  splice({ frames, ends, checkpoints }: Tape, tick: number): void {
    for (let run = 0; this.lastTick < tick; run++)
      this.append(frames[run], min(ends[run], tick) - this.lastTick);
    for (const checkpoint of checkpoints)
      if (checkpoint[0] <= tick && checkpoint[0] > this.checkpoints.at(-1)![0])
        this.checkpoints.push(checkpoint);
  }

  /** Plays a simulation's next tick, or its next quiet stretch up to the tick `limit`. */
  playNext(sim: Simulation, limit: number): void {
    const run = this.runAfter(sim.tick);
    const frame = this.frames[run];
    if (frame !== null) sim.play(frame);
    else sim.skip(sim.engine.quietTicks(min(limit, this.ends[run]) - sim.tick) || 1);
  }

  dropAfter(tick: number): void {
    const kept = tick > this.firstTick ? this.runAfter(tick - 1) + 1 : 0;
    this.frames.length = this.ends.length = kept;
    if (kept > 0) this.ends[kept - 1] = tick;
    this.checkpoints = this.checkpoints.filter(([at]) => at <= tick);
  }

  /** Makes the tape start where a simulation, that is part of the way through it, stands. */
  dropBefore(sim: Simulation): void {
    const dropped = this.runAfter(sim.tick);
    this.frames.splice(0, dropped);
    this.ends.splice(0, dropped);
    this.firstTick = sim.tick;
    this.checkpoints = [[sim.tick, sim.hash()], ...this.checkpoints.filter(([at]) => at > sim.tick)];
  }

  /** The input as a replay stores it. */
  runs(): Run[] {
    return this.frames.map((frame, run) => [
      this.ticksOf(run),
      frame ? clone(writeInput(frame.held, frame.orders)) : 'skip',
    ]);
  }

  /** The run that holds the step from `tick` to the next. It is nearly always next to the last one asked for. */
  private runAfter(tick: number): number {
    const { ends } = this;
    let run = min(this.lastPlayed, ends.length);
    while (run > 0 && ends[run - 1] > tick) run--;
    while (run < ends.length && ends[run] <= tick) run++;
    return (this.lastPlayed = run);
  }
}
