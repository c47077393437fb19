import {
  min,
  parseReplay,
  versionDifference,
  type Game,
  type Replay,
  type Schema,
  type Sim,
} from '@tickwork/core';
import {
  checkUnrecorded,
  describeDesync,
  leadsTo,
  loadReplay,
  ReplayCursor,
  Tape,
  untyped,
  writeReplay,
  type Frame,
  type Journal,
  type Simulation,
} from '@tickwork/core/internal';
import { Scout } from './scout';

/** An hour of a pointer that never rests is 216,000 runs. Past this many, or as many hashes, the oldest fifth goes. */
const MOST_RUNS = 250_000;

/** A run that can be seen at any of its ticks, and played on from any. The past is shown on a copy. */
export interface Timeline<S extends Schema = Schema> {
  /** The simulation at the tick that was last sought. Step it only while `live`. */
  readonly sim: Sim<S>;
  /** Whether `sim` is the one being played and recorded, at the last tick. */
  readonly live: boolean;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Up to here seeking is quick, and `marks` is complete. */
  readonly readyTick: number;
  /** The ticks at which each event came, at most 2,048 for each. */
  readonly marks: ReadonlyMap<string, readonly number[]>;
  /** Why playing the run again does not give what was recorded, as far as `readyTick`. */
  readonly problem: string | null;
  /** The memory in its keyframes. */
  readonly keyframeBytes: number;
  /** Moves `readyTick` on by at most so many steps, for a host's idle time. Returns whether there is more to do. */
  prepare(steps: number): boolean;
  /** Goes to a tick with no events. Where the game throws on the way, it stops at the tick before. */
  seek(tick: number): void;
  /** Plays the next tick of the past, with its events. Returns false if there is none. */
  step(): boolean;
  /** Drops all that comes after the present tick, and goes live there. */
  takeOver(): void;
  /** The whole run, wherever in it `sim` stands. */
  replay(): Replay;
  /** Leaves the simulation free for another recording. The timeline is then of no more use. */
  stop(): void;
}

class Traveller implements Journal, Omit<Timeline, 'sim'> {
  sim!: Simulation;
  private scout!: Scout;
  /** Whether the first keyframe is the game's own start, so that a replay needs no save. */
  private fromStart = false;
  /** The simulation at the last tick, unless this is a replay that is only being watched. */
  private head: Simulation | null = null;
  private viewer: ReplayCursor | null = null;
  private versionProblem: string | undefined;
  private watched: Replay | null = null;

  get live(): boolean {
    return this.sim === this.head;
  }
  get firstTick(): number {
    return this.scout.tape.firstTick;
  }
  get lastTick(): number {
    return this.scout.tape.lastTick;
  }
  get readyTick(): number {
    return this.scout.readyTick;
  }
  get marks(): Timeline['marks'] {
    return this.scout.marks.ticks;
  }
  get keyframeBytes(): number {
    return this.scout.keyframes.bytes;
  }
  get problem(): string | null {
    const { crash, desync } = this.scout;
    if (crash) return `tick ${crash.tick}: ${String(crash.error)}`;
    return this.versionProblem ?? (desync && describeDesync(desync));
  }

  load(game: Game, replay: Replay): void {
    const { sim, tape, budget } = (this.viewer = loadReplay(game, replay));
    this.scout = new Scout(sim, tape, budget);
    this.sim = sim;
    this.fromStart = replay.start === undefined;
    this.versionProblem = versionDifference(game, replay);
    this.watched = replay;
  }

  /** Starts anew from where a simulation stands. */
  begin(sim: Simulation): void {
    this.scout = new Scout(sim, Tape.at(sim), null);
    this.fromStart = sim.tick === 0 && sim.untouched;
    this.versionProblem = undefined;
    this.follow(sim);
  }

  follow(sim: Simulation): void {
    this.stop();
    this.sim = this.head = sim;
    this.viewer = this.watched = null;
    // A budget guards against a file, and play may go on for ever.
    this.scout.cursor.budget = null;
    sim.journal = this;
  }

  append(frame: Frame | null, ticks: number): void {
    const { tape } = this.scout;
    const { ends, checkpoints } = tape;
    if (this.live && (ends.length > MOST_RUNS || checkpoints.length > MOST_RUNS)) {
      this.scout.dropBefore(
        min(ends[MOST_RUNS / 5] ?? Infinity, checkpoints[MOST_RUNS / 5]?.[0] ?? Infinity),
      );
      this.fromStart &&= tape.firstTick === 0;
      this.viewer = null;
    }
    tape.record(this.head!, frame, ticks);
  }

  bookmark(): null {
    return null;
  }

  jumped(): void {
    this.begin(this.head!);
  }

  prepare(steps: number): boolean {
    this.scout.advance(this.lastTick, steps);
    return !this.scout.crash && this.readyTick < this.lastTick;
  }

  seek(tick: number): void {
    const { scout } = this;
    scout.cursor.checkTick(tick);
    if (this.goLiveAt(tick)) return;
    scout.advance(tick);
    const reachable = min(tick, scout.readyTick);
    this.viewer ??= new ReplayCursor(scout.copyBefore(reachable), scout.tape);
    this.viewer.seek(reachable, scout.keyframes);
    this.sim = this.viewer.sim;
  }

  step(): boolean {
    const next = this.sim.tick + 1;
    if (this.live || next > this.lastTick) return false;
    this.scout.advance(next);
    if (next > this.readyTick) return false;
    this.viewer!.advance(next);
    this.goLiveAt(next);
    return true;
  }

  takeOver(): void {
    const { sim, scout } = this;
    if (this.live) return;
    // What led here cannot be played again to the same hashes, so the replay must not hold it.
    if (this.versionProblem || (scout.desync?.tick ?? Infinity) <= sim.tick) return this.begin(sim);
    scout.dropAfter(sim.tick);
    this.follow(sim);
  }

  replay(): Replay {
    if (this.watched) return this.watched;
    const start = this.fromStart ? undefined : this.scout.copyBefore(this.firstTick).save();
    return writeReplay(this.head!, start, this.scout.tape);
  }

  stop(): void {
    if (this.head?.journal === this) this.head.journal = null;
  }

  private goLiveAt(tick: number): boolean {
    const { head } = this;
    if (head === null || head.failure || tick !== head.tick) return false;
    this.sim = head;
    return true;
  }
}

/**
 * Starts a timeline that records a simulation, in place of `record`. `past` is taken as its history if it
 * leads exactly here. After a `restore` or an `arrange`, the timeline starts anew from the result.
 */
export function createTimeline<S extends Schema>(sim: Sim<S>, past?: Replay): Timeline<S> {
  const simulation = untyped(sim);
  checkUnrecorded(simulation);
  const traveller = new Traveller();
  if (!past || !leadsTo(simulation, past)) traveller.begin(simulation);
  else {
    traveller.load(simulation.game, past);
    traveller.follow(simulation);
  }
  return traveller as object as Timeline<S>;
}

/** Opens a replay as a timeline, at its first tick. A malformed one is an `InputError`. */
export function openTimeline<S extends Schema>(game: Game<S>, source: string | Replay): Timeline<S> {
  const traveller = new Traveller();
  traveller.load(game, parseReplay(source));
  return traveller as object as Timeline<S>;
}
