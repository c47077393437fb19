import type { ReadonlyWorld, Run, Scene, Sim, Snapshot } from '@tickwork/core';
import { untyped } from '@tickwork/core/internal';
import { thrown, type Finding } from '../finding';

/** The input that led somewhere, last run first. Paths share their beginnings. */
export interface Path {
  readonly run: Run;
  readonly before: Path | undefined;
}

/** A state that the search can go back to. */
export interface Visit {
  readonly snapshot: Snapshot;
  readonly path: Path | undefined;
  readonly score: number;
  /** About what it takes in memory, once an archive has it. */
  bytes: number;
}

export type Stop = 'reached' | 'lost' | 'threw';

export function runsOf(path: Path | undefined): Run[] {
  const runs: Run[] = [];
  for (let link = path; link; link = link.before) runs.push(link.run);
  return runs.reverse();
}

/** Plays runs on one simulation, watches each tick for the goal, and keeps the path and the count of work. */
export class Playhead {
  path: Path | undefined;
  /** All that have been played. A jump to the next timer counts as one. */
  ticks = 0;
  /** Why play cannot go on from here. */
  stop: Stop | undefined;
  /** What the game last threw. */
  error: unknown;
  /** The first fault, with the way to it. */
  fault: { readonly finding: Finding; readonly path: Path | undefined } | undefined;
  /** The first way to the goal. */
  solution: Run[] | undefined;

  constructor(
    readonly sim: Sim,
    private readonly goal: ((w: ReadonlyWorld) => unknown) | undefined,
  ) {
    this.judge();
    if (this.stop === 'reached') this.solution = [];
  }

  mark(): Visit {
    return { snapshot: this.sim.snapshot(), path: this.path, score: this.sim.score, bytes: 0 };
  }

  /** The input that led here. */
  runs(): Run[] {
    return runsOf(this.path);
  }

  returnTo({ snapshot, path }: Visit): void {
    this.sim.restore(snapshot);
    this.path = path;
    this.stop = undefined;
  }

  /** Plays a run, or as much of it as comes before a stop. */
  play(run: Run): void {
    const { sim } = this;
    const [ticks, input] = run;
    const first = sim.tick;
    while (sim.tick < first + ticks && !this.stop) {
      this.ticks++;
      try {
        if (input !== 'skip') sim.step(input);
        else sim.skip(Math.min(first + ticks - sim.tick, this.ticksToNextTimer()));
      } catch (error) {
        // Input that is refused, as a faulty button's may be, takes no tick.
        [this.stop, this.error] = ['threw', error];
        break;
      }
      this.judge();
    }
    const played = sim.tick - first;
    if (played > 0) this.path = { run: played === ticks ? run : [played, input], before: this.path };
    if (this.stop === 'reached') this.solution ??= this.runs();
    if (this.stop === 'threw') this.noteFault(this.error, 'the game');
  }

  /** Changes the world by hand, for an experiment. The path no longer leads here. */
  arrange(change: (world: object) => void): void {
    this.sim.arrange(change);
    this.stop = undefined;
    this.judge();
  }

  /** What is on screen, unless the view throws. */
  scene(): Scene | undefined {
    try {
      return this.sim.scene();
    } catch (error) {
      this.noteFault(error, 'the view');
      return undefined;
    }
  }

  /** Infinity if none is running. */
  ticksToNextTimer(): number {
    const { engine } = untyped(this.sim);
    return engine.paused ? Infinity : Math.max(1, engine.timers.nextDue() - engine.time);
  }

  private judge(): void {
    const { status, world } = this.sim;
    if (this.goal ? this.goal(world) : status === 'won') this.stop = 'reached';
    else if (status === 'lost') this.stop = 'lost';
  }

  private noteFault(error: unknown, who: string): void {
    this.fault ??= { finding: thrown(this.sim.tick, error, who), path: this.path };
  }
}
