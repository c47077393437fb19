import { createSim, record, type Config, type Game, type Replay, type Sim } from '@tickwork/core';
import type { Mounted } from '../mounted';
import { carry } from './carry';
import { PathAhead } from './paths';
import { lastSoundTick, playOn } from './recorded-input';

/** A run as an edited game takes it over. */
export interface Handover {
  readonly sim: Sim;
  /** For an edit that was made in the past: its tick, the new future from there to `sim`, and both futures' paths. */
  readonly rewound?: {
    readonly tick: number;
    readonly lastTick: number;
    readonly replay: Replay;
    readonly before: PathAhead;
    readonly after: PathAhead;
  };
}

/** The run on show, or as much of it as came before a crash. */
function soundRun(player: Mounted): Sim {
  const { game, sim } = player;
  try {
    sim.save();
    return sim;
  } catch {
    try {
      return lastSoundTick(game, player.replay());
    } catch {
      // With `record: false` there is no way back.
      return createSim(game, { seed: sim.seed, config: sim.config });
    }
  }
}

/** Changes nothing in the page, so that a mistake in the edited game, which it throws, costs nothing. */
export function prepareHandover(player: Mounted, game: Game, config: Config, inPast: boolean): Handover {
  const old = soundRun(player);
  const sim = carry(old, game, config);
  // `mount` asks for both.
  void [sim.score, sim.status];
  if (!inPast) return { sim };

  const { tick } = sim;
  const recorded = player.replay();
  const [before, after] = [new PathAhead(old, recorded), new PathAhead(sim, recorded)];
  const recording = record(sim);
  const steps = playOn(sim, recorded);
  while (!steps.next().done);
  recording.stop();
  return { sim, rewound: { tick, lastTick: sim.tick, replay: recording.replay(), before, after } };
}
