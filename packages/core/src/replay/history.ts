import { ENGINE_VERSION } from '../engine/hash';
import type { Snapshot } from '../engine/snapshot';
import { writeHeader } from '../saves/header';
import { Simulation } from '../sim/simulation';
import { hashValue } from '../values/hasher';
import { replaySpan, type Replay } from './format';
import type { InputLog } from './input-log';
import { fromStored } from './stored-inputs';

/** A replay in memory: the state that a run began in, and what followed. */
export interface History {
  /** Null for a past that was never opened, so that a page which only records carries no loader of saves. */
  readonly origin: Snapshot | null;
  /** The save that its replay begins with, if that is not the game's own start. */
  readonly writeStart: () => Replay['start'];
  readonly log: InputLog;
}

/** A new simulation of the same game, seed and config, at a snapshot. */
export function copyAt({ game, seed, config }: Simulation, snapshot: Snapshot): Simulation {
  const copy = new Simulation(game, seed, config);
  copy.restore(snapshot);
  return copy;
}

/** The history that begins at a snapshot of `sim`. Its save is written only when a replay is. */
export function historyFrom(sim: Simulation, origin: Snapshot, log: InputLog, fromStart = false): History {
  return { origin, log, writeStart: () => (fromStart ? undefined : JSON.parse(copyAt(sim, origin).save())) };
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

/** The replay of a history that ends where `sim` stands. */
export function writeReplay(sim: Simulation, { writeStart, log }: History): Replay {
  const start = writeStart();
  const { hash, crash } = endOf(sim);
  const checkpoints = log.checkpoints.slice();
  if (hash && checkpoints.at(-1)![0] < sim.tick) checkpoints.push([sim.tick, hash]);
  return fromStored({
    ...writeHeader('replay', sim.game, sim.seed, sim.config),
    engineVersion: ENGINE_VERSION,
    ...(start && { start }),
    ...(crash !== undefined && { crash }),
    inputs: log.entries(),
    checkpoints,
  });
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
