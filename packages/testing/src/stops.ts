import { replaySpan, type Game, type Inspection, type Replay, type ReplayPlayer } from '@tickwork/core';
import { untyped } from '@tickwork/core/internal';

/**
 * The ticks at which two plays of a replay are compared: all of them, but only the end of a skip in a game that
 * jumps from timer to timer, where one skip may stand for years.
 */
export function* stopsOf(game: Game, replay: Replay): Generator<number> {
  let tick = replaySpan(replay).first;
  yield tick;
  for (const [ticks, input] of replay.inputs) {
    const end = tick + ticks;
    if (input === 'skip' && !game.update) yield (tick = end);
    while (tick < end) yield ++tick;
  }
}

const MOST_SAVES = 48;
const FEWEST_STOPS_APART = 10;

/**
 * Plays to the end and keeps some inspections, evenly spaced. It also keeps the first in which each group has a
 * sprite, so that the fields of a short-lived one are known.
 */
export function sampleStates(reader: ReplayPlayer, atEachStop?: () => void): Inspection[] {
  const { sim } = reader;
  const stops = [...stopsOf(sim.game, reader.replay)];
  const apart = Math.ceil(stops.length / MOST_SAVES / FEWEST_STOPS_APART) * FEWEST_STOPS_APART;
  const { stores } = untyped(sim).engine;
  const seen = new Set<object>();
  return stops.flatMap((tick, index) => {
    reader.seek(tick);
    atEachStop?.();
    const known = seen.size;
    for (const store of stores) if (store.length > 0) seen.add(store);
    return index % apart === 0 || tick === reader.lastTick || seen.size > known ? [sim.inspect()] : [];
  });
}
