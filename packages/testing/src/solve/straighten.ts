import type { Run } from '@tickwork/core';
import { ticksOf } from '../fuzz/shrink';
import type { Visit } from './playhead';
import type { Search } from './search';

const { max, min } = Math;

/** A situation on the known way to the goal. */
interface Waypoint {
  /** When the known way is there, and its next run. */
  readonly tick: number;
  readonly next: number;
  earliest: Visit;
}

/** What must be the same at a waypoint. To ask for the place alone also cuts out the lives that were lost. */
type Likeness = (typeof LIKENESSES)[number];
const LIKENESSES = ['place', 'outline', 'key'] as const;
const TICKS_FOR_A_RUN = 150;
const MOST_PASSES = 8;
const TICKS_IN_A_PASS = 25_000;

const MOVES_IN_A_TRY = 3;
const RUNS_FOLLOWED = 6;
/** How much harder to try where the time that has been gained would be lost. */
const PERSISTENCE = 12;
const MOST_TICKS_EACH = 400;

/** In the order in which each situation is last left, which erases loops. */
function waypointsOf(search: Search, runs: readonly Run[], by: Likeness): Map<number, Waypoint> {
  const { playhead, situations } = search;
  const waypoints = new Map<number, Waypoint>();
  playhead.returnTo(search.start);
  runs.forEach((run, next) => {
    situations.read();
    const earliest = waypoints.get(situations[by])?.earliest ?? playhead.mark();
    waypoints.delete(situations[by]);
    waypoints.set(situations[by], { tick: playhead.sim.tick, next, earliest });
    playhead.play(run);
  });
  return waypoints;
}

/**
 * Searches again, but only along a known way, for an earlier arrival at each situation on it in turn. Cutting input
 * out is not enough where play is in pixels, since all that follows a cut then misses its mark.
 */
function searchAlong(search: Search, runs: Run[], by: Likeness): Run[] {
  const { playhead, situations, moves, random } = search;
  const lastTick = playhead.ticks + min(TICKS_IN_A_PASS, TICKS_FOR_A_RUN * runs.length);
  const byKey = waypointsOf(search, runs, by);
  const route = [...byKey.values()];
  const gainAt = ({ tick, earliest }: Waypoint): number => tick - earliest.snapshot.tick;
  let shortest = runs;
  let gainAhead = 0;

  function tryFrom(from: Waypoint, present: Waypoint): void {
    playhead.returnTo(from.earliest);
    moves.begin();
    const wandering = random.int(0, MOVES_IN_A_TRY);
    let { next } = from;
    for (let made = 0; made < wandering + RUNS_FOLLOWED && next < runs.length; made++) {
      for (const run of made < wandering ? moves.next() : [runs[next++]]) playhead.play(run);
      if (playhead.stop === 'reached' && playhead.sim.tick < ticksOf(shortest)) shortest = playhead.runs();
      if (playhead.stop) return;
      situations.read();
      const waypoint = byKey.get(situations[by]);
      const isEarlier = waypoint && playhead.sim.tick < waypoint.earliest.snapshot.tick;
      if (!isEarlier) {
        if (wandering > 0 && made >= wandering - 1) return;
        continue;
      }
      waypoint.earliest = playhead.mark();
      if (made < wandering) next = waypoint.next;
      if (waypoint.tick > present.tick) gainAhead = max(gainAhead, gainAt(waypoint));
    }
  }

  const worthwhile: Waypoint[] = [];
  for (const [index, waypoint] of route.entries()) {
    gainAhead = ticksOf(runs) - ticksOf(shortest);
    let isOvertaken = false;
    for (const later of route.slice(index + 1)) {
      gainAhead = max(gainAhead, gainAt(later));
      isOvertaken ||= later.earliest.snapshot.tick <= waypoint.earliest.snapshot.tick;
    }
    if (isOvertaken) continue;
    worthwhile.push(waypoint);
    const began = playhead.ticks;
    const share = min(MOST_TICKS_EACH, (lastTick - began) / (route.length - index + PERSISTENCE));
    while (playhead.ticks < began + share) tryFrom(waypoint, waypoint);
    while (gainAhead < 0.8 * gainAt(waypoint) && playhead.ticks < began + PERSISTENCE * share)
      tryFrom(random.pick(worthwhile.slice(-6)), waypoint);
  }
  return shortest;
}

/** A more direct way to the goal, if one is found. A kind of pass is made again while it gains much. */
export function straighten(search: Search, given: Run[]): Run[] {
  let runs = given;
  for (let passes = 0, kind = 0; passes < MOST_PASSES && kind < LIKENESSES.length; passes++) {
    const shorter = searchAlong(search, runs, LIKENESSES[kind]);
    if (ticksOf(shorter) >= 0.8 * ticksOf(runs)) kind++;
    runs = shorter;
  }
  return runs;
}
