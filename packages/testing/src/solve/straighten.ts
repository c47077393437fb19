import type { AnyInput, Run } from '@tickwork/core';
import { ticksOf } from '../shrink/shrink';
import { neededFacts } from './needed-facts';
import type { Visit } from './playhead';
import type { Banded } from './roles';
import { routeOf, type Waypoint } from './route';
import type { Search } from './search';

const { max, min } = Math;

/** A state in the beam. One that has left the route counts as further from the goal at each step. */
interface Candidate extends Waypoint {
  readonly visit: Visit;
  readonly held: AnyInput;
}

const MOST_TICKS = 250_000;
const TICKS_IN_A_STEP = 4;
const WIDTH = 6;
const VARIATIONS = 2;
/** So that the beam reaches back to firm ground, when those in front are falling. */
const MOST_AT_A_DISTANCE = 2;
/** A beam that comes no nearer for so many steps goes back by so many gains. Both grow with its width. */
const PATIENCE = 12;
const SETBACK = 4;
const MOST_EFFORT = 8;

/** Beam search: all candidates play on for a step, and those that are then nearest the goal along the route are kept. */
function searchAlong(search: Search, runs: Run[], facts: readonly Banded[], lastTick: number): Run[] {
  const { playhead, situations, moves, random } = search;
  const route = routeOf(search, runs, facts);
  const length = ticksOf(runs);
  let shortest = runs;

  function advance(beam: readonly Candidate[], effort: number): Candidate[] {
    const next = new Map<string, Candidate>();
    for (const from of beam) {
      const inputs = new Set([from.held, from.input]);
      for (let made = 0; made < VARIATIONS; made++)
        inputs.add(moves.vary(random.pick([from.held, from.held, from.input])));
      for (const input of inputs) {
        playhead.returnTo(from.visit);
        playhead.play([input.commands ? 1 : TICKS_IN_A_STEP, input]);
        if (playhead.stop === 'reached' && playhead.sim.tick < ticksOf(shortest)) shortest = playhead.runs();
        if (playhead.stop || playhead.sim.tick >= length) continue;
        situations.read();
        const key = situations.keyBy(facts);
        const waypoint = route.get(key) ?? { distance: from.distance + 0.5, input: from.input };
        const withMotion = `${key} ${situations.motionKey()}`;
        if (!next.has(withMotion))
          next.set(withMotion, { ...waypoint, visit: playhead.mark(), held: input.commands ? {} : input });
      }
    }
    return [...next.values()]
      .sort((one, other) => one.distance - other.distance)
      .filter(({ distance }, index, all) => all[index - MOST_AT_A_DISTANCE]?.distance !== distance)
      .slice(0, WIDTH * effort);
  }

  search.readAt(search.start);
  let beam: Candidate[] = [{ ...route.get(situations.keyBy(facts))!, visit: search.start, held: {} }];
  /** The beams that came nearer than any before them. */
  let gains = [beam];
  let [effort, idleSteps, nearest] = [1, 0, Infinity];
  while (shortest === runs && effort <= MOST_EFFORT && playhead.ticks < lastTick) {
    beam = advance(beam, effort);
    if (beam[0]?.distance < gains.at(-1)![0].distance) {
      gains = [...gains.slice(-2 * SETBACK * MOST_EFFORT), beam];
      idleSteps = 0;
      if (beam[0].distance < nearest - SETBACK) [effort, nearest] = [1, Infinity];
    } else if (beam.length === 0 || ++idleSteps > PATIENCE * effort) {
      nearest = min(nearest, gains.at(-1)![0].distance);
      gains.length = max(1, gains.length - SETBACK * effort);
      [beam, idleSteps, effort] = [gains.at(-1)!, 0, 2 * effort];
    }
  }
  return shortest;
}

/**
 * A more direct way to the goal, if one is found by searching again along the known one. Cutting input out is not enough
 * where the player glides, since all that follows a cut then misses its mark.
 */
export function straighten(search: Search, given: Run[]): Run[] {
  const { playhead, situations } = search;
  if (situations.roles.movesInSteps || given.length === 0) return given;
  const lastTick = playhead.ticks + MOST_TICKS;
  // The fewer facts that must be as they were, the more detours can go.
  const direct = searchAlong(search, given, neededFacts(search, given), lastTick);
  return direct === given ? searchAlong(search, given, situations.smallFacts, lastTick) : direct;
}
