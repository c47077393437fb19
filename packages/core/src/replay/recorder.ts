import { takeSnapshot, type Snapshot } from '../engine/snapshot';
import { noWork, type Work } from '../engine/work';
import type { Frame } from '../input/frame';
import { weighJson } from '../json/size';
import { limits } from '../limits';
import { max } from '../math/exact';
import type { Journal, Simulation } from '../sim/simulation';
import { AppendList } from './append-list';
import { BLOCK_RUNS } from './block';
import type { Replay } from './format';
import { historyFrom, writeReplay, type History } from './history';
import { InputLog } from './input-log';

/** The share of a replay's limits at which a recording is full. The rest is for what came since it was measured. */
const FULL = 0.9;
/** Heavy play and long skips get a checkpoint well before a budget would ask for one. */
const CHECKPOINT_OPERATIONS = limits.replayOperationsPerCheckpoint / 8;

/** What a history takes of the limits on a replay's work. A command counts as a step. */
type Load = Pick<Work, 'steps' | 'timersFired' | 'spriteTicks'>;

/** Where a recording stands. A snapshot holds one, so a branch that play has left lives only as long as that does. */
interface Position extends History {
  readonly recorder: Recorder;
  readonly load: Readonly<Load>;
  /** Where the history will begin once it is full. */
  readonly halfway: { readonly origin: Snapshot; readonly load: Readonly<Load> } | null;
}

interface Bookmark extends Position {
  /** The work since the last checkpoint. */
  readonly operations: number;
}

function addLoad(load: Load, to: Load, from: Load): Load {
  return {
    steps: load.steps + to.steps - from.steps,
    timersFired: load.timersFired + to.timersFired - from.timersFired,
    spriteTicks: load.spriteTicks + to.spriteTicks - from.spriteTicks,
  };
}

/** The one recording. Before its replay would be too long to open, it drops the older half of it. */
export class Recorder implements Journal {
  /** Called when the history has changed in any other way than by growing. */
  onRewrite: (() => void) | null = null;
  private position: Position;
  /** The simulation's work when the position's load was last brought up to date, less the commands since. */
  private counted: Load;
  private operationsAtCheckpoint: number;
  private readonly headerCharacters: number;
  private finished: Replay | null = null;

  constructor(
    private readonly sim: Simulation,
    past: History | undefined,
    private readonly checkpointTicks = 120,
  ) {
    if (sim.journal) throw new Error('This simulation is being recorded already: stop that recording first');
    this.position = this.positionAfter(past ?? this.emptyHistory());
    // A past was played by this simulation, as a rule, so its work counts.
    this.counted = past ? noWork() : { ...sim.work };
    this.operationsAtCheckpoint = sim.work.operations;
    this.headerCharacters = weighJson([sim.seed, sim.config]);
    sim.journal = this;
  }

  get history(): History {
    return this.position;
  }

  append(frame: Frame | null, ticks: number): void {
    const { sim } = this;
    const { log } = this.position;
    const commands = frame === null ? 0 : frame.orders.length;
    const since = sim.tick - log.checkpoints.last![0];
    const due =
      (frame === null) !== log.skipping ||
      (frame !== null && since >= this.checkpointTicks) ||
      sim.work.operations - this.operationsAtCheckpoint > CHECKPOINT_OPERATIONS;
    if (due && since > 0) this.addCheckpoint();
    if (due || commands > 0 || log.recent.length === BLOCK_RUNS) this.keepWithinLimits();
    this.position.log.append(frame, ticks);
    this.counted.steps -= commands;
  }

  bookmark(): Bookmark {
    const operations = this.sim.work.operations - this.operationsAtCheckpoint;
    return { ...this.position, load: this.load(), log: this.position.log.copy(), operations };
  }

  jumped(bookmark: unknown): void {
    const mark = bookmark as Bookmark | null | undefined;
    const known = mark?.recorder === this;
    this.position = known ? { ...mark, log: mark.log.copy() } : this.positionAfter(this.emptyHistory());
    this.counted = { ...this.sim.work };
    this.operationsAtCheckpoint = this.sim.work.operations - (known ? mark.operations : 0);
    this.onRewrite?.();
  }

  replay(): Replay {
    return this.finished ?? writeReplay(this.sim, this.position);
  }

  stop(): void {
    this.detach();
    this.finished = this.replay();
  }

  /** Leaves the simulation free, and keeps no replay. */
  detach(): void {
    if (this.sim.journal === this) this.sim.journal = null;
  }

  private emptyHistory(): History {
    const { sim } = this;
    const log = new InputLog(sim.engine.layout.input, sim.tick, new AppendList([[sim.tick, sim.hash()]]));
    return historyFrom(sim, takeSnapshot(sim.engine, undefined), log, sim.tick === 0 && sim.untouched);
  }

  private positionAfter({ origin, writeStart, log }: History): Position {
    return { origin, writeStart, log, recorder: this, load: noWork(), halfway: null };
  }

  private load(): Load {
    return addLoad(this.position.load, this.sim.work, this.counted);
  }

  private addCheckpoint(): void {
    const { sim } = this;
    const { checkpoints } = this.position.log;
    if (checkpoints.last![0] < sim.tick) checkpoints.push([sim.tick, sim.hash()]);
    this.operationsAtCheckpoint = sim.work.operations;
  }

  private keepWithinLimits(): void {
    const { position, sim } = this;
    const { log, halfway } = position;
    const load = this.load();
    const share = max(
      log.characters / max(1, limits.replayBytes - this.headerCharacters),
      load.steps / limits.replaySteps,
      load.timersFired / limits.replayTimersFired,
      load.spriteTicks / limits.replaySpriteTicks,
    );
    if (share < (halfway ? FULL : FULL / 2)) return;
    if (halfway) {
      const { origin } = halfway;
      const rest = this.positionAfter(historyFrom(sim, origin, log.slice(origin.tick, log.lastTick)));
      this.position = { ...rest, load: addLoad(position.load, noWork(), halfway.load) };
      this.onRewrite?.();
    } else {
      this.addCheckpoint();
      this.position = { ...position, halfway: { origin: takeSnapshot(sim.engine, undefined), load } };
    }
  }
}
