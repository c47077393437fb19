import { writeHeader } from '../saves/header';
import type { Schema } from '../game/schema';
import type { Frame } from '../input/reader';
import { ENGINE_VERSION } from '../engine/hash';
import { untyped, type Journal, type Simulation } from '../sim/simulation';
import type { Sim } from '../sim/types';
import { hashValue } from '../values/hasher';
import { replaySpan, type Checkpoint, type Replay } from './format';
import { Tape } from './tape';

/** Notes every step and skip of a simulation, and follows it back through `restore`. */
export interface Recording {
  /** The run so far. Recording goes on. */
  replay(): Replay;
  /** Ends the recording; `replay` then gives the run up to here. */
  stop(): void;
}

// Each restore starts a branch, so that a snapshot holds its place even after play has gone back and taken another
// way. A branch leaves the one before it at its tape's first tick.
interface Branch {
  readonly before: Branch | null;
  readonly start: string | undefined;
  readonly tape: Tape;
}

interface Bookmark {
  readonly recorder: Recorder;
  readonly branch: Branch;
  readonly checkpoint: Checkpoint;
}

/** The hash of a simulation, or why it has none: a rule threw, or its state holds a NaN. */
function endOf(sim: Simulation): { hash: string; crash?: undefined } | { hash?: undefined; crash: string } {
  if (sim.failure) return { crash: String(sim.failure.error) };
  try {
    return { hash: sim.hash() };
  } catch (error) {
    return { crash: String(error) };
  }
}

/** The replay of a tape that ends where `sim` stands. */
export function writeReplay(sim: Simulation, start: string | undefined, tape: Tape): Replay {
  const { hash, crash } = endOf(sim);
  const checkpoints = [...tape.checkpoints];
  if (hash && checkpoints.at(-1)![0] < sim.tick) checkpoints.push([sim.tick, hash]);
  return {
    ...writeHeader('replay', sim.game, sim.seed, sim.config),
    engineVersion: ENGINE_VERSION,
    ...(start !== undefined && { start: JSON.parse(start) }),
    ...(crash !== undefined && { crash }),
    inputs: tape.runs(),
    checkpoints,
  };
}

/** Whether a replay is of this very game, seed and config, and ends as the simulation stands. */
export function leadsTo(sim: Simulation, past: Replay): boolean {
  const { hash, crash } = endOf(sim);
  return (
    past.game === sim.game.id &&
    past.gameVersion === sim.game.version &&
    past.engineVersion === ENGINE_VERSION &&
    past.seed === sim.seed &&
    hashValue(past.config) === hashValue(sim.config) &&
    replaySpan(past).last === sim.tick &&
    past.crash === crash &&
    (hash === undefined || hash === past.checkpoints.at(-1)?.[1])
  );
}

export function checkUnrecorded(sim: Simulation): void {
  if (sim.journal) throw new Error('This simulation is being recorded already: stop that recording first');
}

class Recorder implements Journal, Recording {
  private branch: Branch;
  private finished: Replay | null = null;

  constructor(
    private readonly sim: Simulation,
    private readonly checkpointTicks: number | undefined,
    past: Replay | undefined,
  ) {
    this.branch = past && leadsTo(sim, past) ? this.resume(past) : this.begin();
  }

  append(frame: Frame | null, ticks: number): void {
    this.branch.tape.record(this.sim, frame, ticks, this.checkpointTicks);
  }

  bookmark(): Bookmark {
    const { branch } = this;
    const { checkpoints } = branch.tape;
    return { recorder: this, branch, checkpoint: checkpoints[checkpoints.length - 1] };
  }

  jumped(bookmark: unknown): void {
    const mark = bookmark as Bookmark | null | undefined;
    this.branch =
      mark?.recorder === this
        ? { before: mark.branch, start: mark.branch.start, tape: new Tape(this.sim.tick, [mark.checkpoint]) }
        : this.begin();
  }

  replay(): Replay {
    if (this.finished) return this.finished;
    const tapes: Tape[] = [];
    for (let branch: Branch | null = this.branch; branch; branch = branch.before) tapes.push(branch.tape);
    const whole = new Tape(tapes.reverse()[0].firstTick, [tapes[0].checkpoints[0]]);
    tapes.forEach((tape, index) => whole.splice(tape, tapes[index + 1]?.firstTick ?? tape.lastTick));
    return writeReplay(this.sim, this.branch.start, whole);
  }

  stop(): void {
    this.finished = this.replay();
    if (this.sim.journal === this) this.sim.journal = null;
  }

  private resume(past: Replay): Branch {
    const start = past.start && JSON.stringify(past.start);
    return { before: null, start, tape: Tape.read(this.sim.engine.layout.input, past) };
  }

  private begin(): Branch {
    const { sim } = this;
    return {
      before: null,
      tape: Tape.at(sim),
      start: sim.tick === 0 && sim.untouched ? undefined : sim.save(),
    };
  }
}

/**
 * Starts recording a simulation, which has one recording at a time. If it is past its start, the replay begins
 * with a save, unless `past` is a replay that leads exactly here. A hash is kept every `checkpointTicks` steps, 120
 * by default, and at both ends of each skip.
 */
export function record<S extends Schema>(
  sim: Sim<S>,
  { checkpointTicks, past }: { readonly checkpointTicks?: number; readonly past?: Replay } = {},
): Recording {
  const simulation = untyped(sim);
  checkUnrecorded(simulation);
  return (simulation.journal = new Recorder(simulation, checkpointTicks, past));
}
