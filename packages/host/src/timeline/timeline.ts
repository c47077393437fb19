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
  describeDesync,
  leadsTo,
  loadedHistory,
  loadReplay,
  Recorder,
  untyped,
  type History,
  type ReplayCursor,
  type Simulation,
} from '@tickwork/core/internal';
import { SeekIndex } from './seek-index';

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

/** What a timeline shows: a simulation that is being recorded, or a replay that is only being watched. */
type Source =
  | { readonly head: Simulation; readonly recorder: Recorder }
  | { readonly head: null; readonly replay: Replay; readonly versionProblem: string | undefined };

class SeekableRun implements Omit<Timeline, 'sim'> {
  sim!: Simulation;
  private source!: Source;
  private index!: SeekIndex;
  /** Plays the past, for `sim` to show. */
  private viewer: ReplayCursor | null = null;

  get live(): boolean {
    return this.sim === this.source.head;
  }
  get firstTick(): number {
    return this.index.history.log.firstTick;
  }
  get lastTick(): number {
    return this.index.history.log.lastTick;
  }
  get readyTick(): number {
    return this.index.readyTick;
  }
  get marks(): Timeline['marks'] {
    return this.index.marks.ticks;
  }
  get keyframeBytes(): number {
    return this.index.keyframes.bytes;
  }
  get problem(): string | null {
    const { crash, desync } = this.index;
    if (crash) return `tick ${crash.tick}: ${String(crash.error)}`;
    return this.versionProblem ?? (desync && describeDesync(desync));
  }
  private get versionProblem(): string | undefined {
    return this.source.head ? undefined : this.source.versionProblem;
  }

  watch(game: Game, replay: Replay): void {
    const viewer = (this.viewer = loadReplay(game, replay));
    this.index = new SeekIndex(viewer.sim, loadedHistory(viewer), viewer.guard?.bounds);
    // The viewer goes only where the index has been, within the budget.
    viewer.guard = null;
    this.sim = viewer.sim;
    this.source = { head: null, replay, versionProblem: versionDifference(game, replay) };
  }

  record(head: Simulation, past: History | undefined): void {
    const recorder = new Recorder(head, past);
    this.source = { head, recorder };
    recorder.onRewrite = () => {
      const { history } = recorder;
      if (history.origin === this.index?.history.origin) this.index.follow(history);
      else this.index = new SeekIndex(head, history);
      this.viewer = null;
      this.sim = head;
    };
    recorder.onRewrite();
  }

  prepare(steps: number): boolean {
    this.index.advance(this.lastTick, steps);
    return !this.index.crash && this.readyTick < this.lastTick;
  }

  seek(tick: number): void {
    const { index } = this;
    index.cursor.checkTick(tick);
    if (this.goLiveAt(tick)) return;
    index.advance(tick);
    const reachable = min(tick, index.readyTick);
    this.viewer ??= index.cursorBefore(reachable);
    this.viewer.seek(reachable, index.keyframes);
    this.sim = this.viewer.sim;
  }

  step(): boolean {
    const next = this.sim.tick + 1;
    if (this.live || next > this.lastTick) return false;
    this.index.advance(next);
    if (next > this.readyTick) return false;
    this.viewer!.advance(next);
    this.goLiveAt(next);
    return true;
  }

  takeOver(): void {
    if (this.live) return;
    const { sim } = this;
    const { history, desync } = this.index;
    // What led here may not play again to the same hashes, and the replay must then not hold it.
    const repeats = !this.versionProblem && (desync?.tick ?? Infinity) > sim.tick;
    this.stop();
    this.record(sim, repeats ? { ...history, log: history.log.slice(this.firstTick, sim.tick) } : undefined);
  }

  replay(): Replay {
    const { source } = this;
    return source.head ? source.recorder.replay() : source.replay;
  }

  stop(): void {
    if (this.source.head) this.source.recorder.detach();
  }

  private goLiveAt(tick: number): boolean {
    const { head } = this.source;
    if (head === null || head.failure || tick !== head.tick) return false;
    this.sim = head;
    return true;
  }
}

/**
 * Starts a timeline that records a simulation, in place of `record`. `past` is taken as its history if it
 * leads exactly here. It follows a `restore` and an `arrange` as any recording does.
 */
export function createTimeline<S extends Schema>(sim: Sim<S>, past?: Replay): Timeline<S> {
  const simulation = untyped(sim);
  const run = new SeekableRun();
  const resumed = past && leadsTo(simulation, past);
  run.record(
    simulation,
    resumed ? loadedHistory(loadReplay(simulation.game, past, { budget: { alive: Infinity } })) : undefined,
  );
  return run as object as Timeline<S>;
}

/** Opens a replay as a timeline, at its first tick. A malformed one is an `InputError`. */
export function openTimeline<S extends Schema>(game: Game<S>, source: string | Replay): Timeline<S> {
  const run = new SeekableRun();
  run.watch(game, parseReplay(source));
  return run as object as Timeline<S>;
}
