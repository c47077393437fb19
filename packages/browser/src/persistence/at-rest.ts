import { hashValue, loadSim, type Sim } from '@tickwork/core';

/** Long enough for any rule that goes by the time alone to show itself. */
const TRIAL_SECONDS = 10;

function fingerprint(sim: Sim): string {
  const { state, groups } = sim.inspect();
  return hashValue([state, groups]);
}

/** Whether nothing happens in a game until its player acts, as on a menu. It finds out by playing a copy. */
export function isAtRest(sim: Sim): boolean {
  if (sim.world.paused) return true;
  if (sim.inspect().timers.length > 0) return false;
  try {
    const copy = loadSim(sim.game, sim.save());
    const before = fingerprint(copy);
    // A game under way shows it in the first tick, and so costs no more than that.
    return [1, TRIAL_SECONDS * sim.game.ticksPerSecond].every((ticks) => {
      copy.skip(ticks);
      return fingerprint(copy) === before;
    });
  } catch {
    // A rule that throws is for the real game to meet, at its tick.
    return false;
  }
}
