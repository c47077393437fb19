import type { Game } from '../game/definition';
import type { Schema } from '../game/schema';
import { limits } from '../limits';
import { untyped } from '../sim/simulation';
import type { Sim } from '../sim/types';
import { clone } from '../values/plain';
import type { Replay } from './format';
import { leadsTo, type History } from './history';
import { readLog } from './read-log';
import { Recorder } from './recorder';

/** Notes every step and skip of a simulation, and follows it back through `restore`. */
export interface Recording {
  /** The run so far, or its later part once the whole would be past the limits of a replay. Recording goes on. */
  replay(): Replay;
  /** Ends the recording; `replay` then gives the run up to here. */
  stop(): void;
}

function historyIn(game: Game, past: Replay): History {
  const log = readLog(game, past, { steps: limits.replaySteps, operations: Infinity });
  const start = clone(past.start);
  return { origin: null, writeStart: () => clone(start), log };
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
  const resumed = past && leadsTo(simulation, past) ? historyIn(simulation.game, past) : undefined;
  return new Recorder(simulation, resumed, checkpointTicks);
}
