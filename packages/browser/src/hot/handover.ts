import {
  createSim,
  record,
  type Config,
  type Game,
  type Replay,
  type Sim,
  type Snapshot,
} from '@tickwork/core';
import { carry } from './carry';
import { PathAhead } from './paths';
import { lastSoundTick, playOn, type Recorded } from './recorded-input';

/** A run as an edited game takes it over. */
export interface Handover {
  readonly sim: Sim;
  /** The tick at which the edit takes effect. */
  readonly tick: number;
  /** For an edit that was made in the past: the new future from `tick` to `sim`, and both futures' paths. */
  readonly rewound?: { readonly replay: Replay; readonly before: PathAhead; readonly after: PathAhead };
}

function canSave(sim: Sim): boolean {
  try {
    sim.save();
    return true;
  } catch {
    return false;
  }
}

/** The run on show, or as much of it as came before a crash. `recent` stands in where there is no replay. */
export function soundRun(sim: Sim, replay: Replay | undefined, recent: Snapshot | undefined): Sim {
  if (canSave(sim)) return sim;
  if (replay) return lastSoundTick(sim.game, replay);
  const start = (): Sim => createSim(sim.game, { seed: sim.seed, config: sim.config });
  const earlier = start();
  if (recent) earlier.restore(recent);
  return canSave(earlier) ? earlier : start();
}

/**
 * Changes nothing in the page, so that a mistake in the edited game, which it throws, costs nothing. `future` is for
 * an edit that is made in the past.
 */
export function prepareHandover(old: Sim, game: Game, config: Config, future?: Recorded[]): Handover {
  const sim = carry(old, game, config);
  const { tick } = sim;
  // `mount` asks for both.
  void [sim.score, sim.status];
  if (!future) return { sim, tick };

  const [before, after] = [new PathAhead(old, future), new PathAhead(sim, future)];
  const recording = record(sim);
  const steps = playOn(sim, future);
  while (!steps.next().done);
  recording.stop();
  return { sim, tick, rewound: { replay: recording.replay(), before, after } };
}
