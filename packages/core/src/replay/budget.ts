import type { Work } from '../engine/work';
import { InputError, unexpected } from '../errors';
import { limits } from '../limits';
import type { Simulation } from '../sim/simulation';
import { keys } from '../values/plain';

/** The most that playing a replay may take. Each bound defaults to its entry in `limits`, if it has one. */
export interface Budget extends Partial<Readonly<Work>> {
  /** Sprites, timers and a tick's events at one time, which bounds memory. */
  readonly alive?: number;
  /** The work from one checkpoint to the next, so that a short file with false hashes is soon stopped. */
  readonly operationsPerCheckpoint?: number;
}

export type Bounds = Record<keyof Budget, number>;

const UNITS: Record<keyof Budget, string> = {
  steps: 'steps',
  timersFired: 'timers fired',
  spriteTicks: 'sprite-ticks',
  spawns: 'spawns',
  operations: 'operations',
  alive: 'sprites, timers and events at once',
  operationsPerCheckpoint: 'operations between two checkpoints',
};

export function overBudget(found: string, unit: string, bound: number): InputError {
  return new InputError(`found ${found} ${unit}, expected at most ${bound}: the replay is over its budget`, {
    path: 'inputs',
  });
}

/** Fills in the bounds that `given` leaves out. A NaN would lift its bound unseen, so it is refused. */
export function withDefaults<Name extends string>(
  defaults: Readonly<Record<Name, number>>,
  given: Partial<Record<NoInfer<Name>, number>> = {},
): Record<Name, number> {
  const bounds: Record<Name, number> = { ...defaults };
  for (const name of keys(defaults) as Name[]) {
    bounds[name] = given[name] ?? defaults[name];
    if (!(bounds[name] >= 0))
      throw unexpected(bounds[name], 'a number from 0 up', { path: `budget.${name}` });
  }
  return bounds;
}

/** A replay with a config of its own can ask for any number of sprites in a few bytes, so it may have fewer. */
export function boundsOf(budget: Budget | undefined, ownConfig: boolean): Bounds {
  const defaults: Bounds = {
    steps: limits.replaySteps,
    timersFired: limits.replayTimersFired,
    spriteTicks: limits.replaySpriteTicks,
    spawns: Infinity,
    operations: Infinity,
    alive: ownConfig ? limits.replayAlive : Infinity,
    operationsPerCheckpoint: limits.replayOperationsPerCheckpoint,
  };
  return withDefaults(defaults, budget);
}

/** Holds one simulation to a budget. */
export class BudgetGuard {
  /** Kept, since a rule may catch what is thrown through it. */
  refusal: InputError | null = null;
  private operationsAtCheckpoint = 0;
  private operationsAtRest = 0;

  constructor(
    private readonly sim: Simulation,
    readonly bounds: Bounds,
    /** A further bound, such as on time. */
    private readonly findExcess?: () => InputError | undefined,
  ) {}

  /** Does some work, and stops it with an `InputError` once it is over the budget, within a tick if need be. */
  run(work: () => void): void {
    const { meter } = this.sim.engine;
    this.refusal = null;
    // A host's own reading of the world in the meantime, such as to draw it, is not the replay's work.
    this.operationsAtCheckpoint += meter.work.operations - this.operationsAtRest;
    meter.watch(this.check);
    try {
      work();
    } catch (error) {
      throw this.refusal ?? error;
    } finally {
      meter.watch(null);
      this.operationsAtRest = meter.work.operations;
    }
    this.check();
  }

  passCheckpoint(): void {
    this.operationsAtCheckpoint = this.operationsAtRest = this.sim.work.operations;
  }

  readonly check = (): void => {
    this.refusal ??= this.excess() ?? this.findExcess?.() ?? null;
    if (this.refusal) throw this.refusal;
  };

  private excess(): InputError | undefined {
    const { bounds } = this;
    const { work, engine } = this.sim;
    if (work.steps > bounds.steps) return this.over('steps');
    if (work.timersFired > bounds.timersFired) return this.over('timersFired');
    if (work.spriteTicks > bounds.spriteTicks) return this.over('spriteTicks');
    if (work.spawns > bounds.spawns) return this.over('spawns');
    if (work.operations > bounds.operations) return this.over('operations');
    if (engine.spriteCount + engine.timers.table.length + engine.events.length / 2 > bounds.alive)
      return this.over('alive');
    if (work.operations - this.operationsAtCheckpoint > bounds.operationsPerCheckpoint)
      return this.over('operationsPerCheckpoint');
    return undefined;
  }

  private over(name: keyof Budget): InputError {
    return overBudget(`more than ${this.bounds[name]}`, UNITS[name], this.bounds[name]);
  }
}
