import {
  loadSim,
  type Game,
  type ReadonlyWorld,
  type Run,
  type Schema,
  type Sim,
  type Snapshot,
} from '@tickwork/core';
import { diffStates } from '@tickwork/core/internal';
import { finding, mismatch, thrown, type Finding } from '../finding';
import { GrowthWatch } from './growth';
import type { Tripwire } from './tripwire';
import { checkView } from './view';

/** Rules that hold after every tick, by name. One is broken if it returns false or throws. */
export type Invariants<S extends Schema = Schema> = Readonly<
  Record<string, (w: ReadonlyWorld<S>, sim: Sim<S>) => boolean | void>
>;

/** What to hold a game to, besides being deterministic. */
export interface SyncOptions<S extends Schema = Schema> {
  readonly invariants?: Invariants<S>;
  /** By how much a group, a list or the timers may keep growing before that is a leak. 500 by default. */
  readonly maxGrowth?: number;
}

/** How closely to look. A move is one step, or one skip; a stop is where state is hashed and copied. */
export interface Pace {
  readonly movesPerStop: number;
  /** Taken in turn, so that no period in a game keeps in step with them. */
  readonly stopsPerRewind: readonly number[];
  readonly stopsPerView: number;
  readonly rewindsPerLoad: number;
}

/** Names the very tick. */
export const EXACT: Pace = {
  movesPerStop: 1,
  stopsPerRewind: [7, 1, 11, 2],
  stopsPerView: 1,
  rewindsPerLoad: 5,
};
/** Still plays every tick twice, but compares only now and then. */
export const QUICK: Pace = { movesPerStop: 37, stopsPerRewind: [1], stopsPerView: 4, rewindsPerLoad: 64 };

const MOVES_PER_GROWTH_SAMPLE = 250;

interface Stop {
  readonly snapshot: Snapshot;
  readonly hash: string;
  /** How many moves after the last rewind it came. */
  readonly moves: number;
}

const MEANINGS = {
  desync: (tick: number): string =>
    `The same input gave this after a rewind to tick ${tick}. Is there state in a closure or a module variable?`,
  save: (tick: number): string =>
    `The same input gave this after a save and load at tick ${tick}. Is there state that a save does not hold?`,
};

/** Plays a simulation move by move, and checks it as it goes. It is of no more use once it has found something. */
export class Checker {
  private readonly game: Game;
  private readonly invariants: [string, Invariants[string]][];
  private readonly growth: GrowthWatch;
  /** What has been played since the last rewind, which began at the first stop. */
  private moves: Run[] = [];
  private stops: Stop[] = [];
  private readonly spare: Snapshot[] = [];
  private loaded: Sim | undefined;
  private readonly count = { moves: 0, stops: 0, rewinds: 0 };
  /** The ticks that ran rules, each counted once. */
  steps = 0;

  constructor(
    private readonly sim: Sim,
    { invariants = {}, maxGrowth = 500 }: SyncOptions,
    private readonly pace: Pace,
    private readonly tripwire: Tripwire,
  ) {
    this.game = sim.game;
    this.invariants = Object.entries(invariants);
    this.growth = new GrowthWatch(maxGrowth);
  }

  begin(): Finding | undefined {
    return this.stop() ?? this.checkInvariants() ?? this.growth.sample(this.sim.inspect()) ?? this.load();
  }

  play(move: Run): Finding | undefined {
    const { sim, pace, count } = this;
    const before = sim.work.steps;
    const fault = this.apply(sim, move);
    this.steps += sim.work.steps - before;
    this.moves.push(move);
    count.moves++;
    return (
      fault ??
      (count.moves % pace.movesPerStop === 0 ? this.stop() : undefined) ??
      this.checkInvariants() ??
      (count.moves % MOVES_PER_GROWTH_SAMPLE === 0 ? this.growth.sample(sim.inspect()) : undefined) ??
      (this.stops.length > pace.stopsPerRewind[count.rewinds % pace.stopsPerRewind.length]
        ? this.rewind()
        : undefined)
    );
  }

  /** Makes every check once more, so that a replay that ends at a fault shows it at any pace. */
  end(): Finding | undefined {
    return (
      this.stop() ?? checkView(this.sim, this.stops.at(-1)!) ?? this.rewind() ?? this.load() ?? this.rewind()
    );
  }

  private apply(sim: Sim, [ticks, input]: Run): Finding | undefined {
    const { tripwire } = this;
    try {
      tripwire.armed = true;
      if (input === 'skip') sim.skip(ticks);
      else sim.step(input);
      tripwire.armed = false;
    } catch (error) {
      tripwire.armed = false;
      return thrown(sim.tick, error);
    }
    return tripwire.finding(sim.tick);
  }

  private stop(): Finding | undefined {
    const { sim } = this;
    try {
      this.stops.push({
        hash: sim.hash(),
        snapshot: sim.snapshot(this.spare.pop()),
        moves: this.moves.length,
      });
    } catch (error) {
      return thrown(sim.tick, error);
    }
    return this.count.stops++ % this.pace.stopsPerView === 0 ? checkView(sim, this.stops.at(-1)!) : undefined;
  }

  private checkInvariants(): Finding | undefined {
    const { sim } = this;
    for (const [name, holds] of this.invariants) {
      try {
        if (holds(sim.world, sim) === false)
          return finding('invariant', sim.tick, [`broke the invariant "${name}"`]);
      } catch (error) {
        return finding('invariant', sim.tick, [
          `broke the invariant "${name}"`,
          ...String(error).split('\n'),
        ]);
      }
    }
    return undefined;
  }

  /** Makes a second simulation from a save of this tick, to follow the first as far as the next rewind. */
  private load(): Finding | undefined {
    try {
      this.loaded = loadSim(this.game, this.sim.save());
    } catch (error) {
      return finding('save', this.sim.tick, [
        `the game cannot be saved and loaded: ${(error as Error).message}`,
      ]);
    }
    return undefined;
  }

  private rewind(): Finding | undefined {
    const { sim, loaded, stops } = this;
    sim.restore(stops[0].snapshot);
    const fault = this.repeat(sim, 'desync') ?? (loaded && this.repeat(loaded, 'save'));
    this.stops = stops.splice(-1).map((last) => ({ ...last, moves: 0 }));
    this.spare.push(...stops.map(({ snapshot }) => snapshot));
    this.moves = [];
    this.loaded = undefined;
    return fault ?? (++this.count.rewinds % this.pace.rewindsPerLoad === 0 ? this.load() : undefined);
  }

  /** Plays the moves since the last rewind again, and compares at each stop. */
  private repeat(sim: Sim, kind: keyof typeof MEANINGS): Finding | undefined {
    const from = sim.tick;
    const explained = (fault: Finding): Finding => ({
      ...fault,
      message: `${fault.message}\n  ${MEANINGS[kind](from)}`,
    });
    let played = 0;
    for (const { snapshot, hash, moves } of this.stops) {
      while (played < moves) {
        const fault = this.apply(sim, this.moves[played++]);
        if (fault) return explained(fault);
      }
      // A rewound simulation is the first stop's own copy, so only a loaded one can differ there.
      if (moves === 0 && kind === 'desync') continue;
      try {
        if (sim.hash() === hash) continue;
      } catch (error) {
        return explained(thrown(sim.tick, error));
      }
      const actual = sim.inspect();
      sim.restore(snapshot);
      return explained(mismatch(kind, sim.tick, diffStates(actual, sim.inspect())));
    }
    return undefined;
  }
}
