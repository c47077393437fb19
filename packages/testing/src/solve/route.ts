import type { AnyInput, Run } from '@tickwork/core';
import type { Banded } from './roles';
import type { Search } from './search';

/** A situation on a known way to the goal, or next to it. */
export interface Waypoint {
  /** How many situations lie between it and the goal. */
  readonly distance: number;
  /** What was held on leaving it. */
  readonly input: AnyInput;
}

const AROUND = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down]));

/** A known way as waypoints by their keys, which cover the place and `facts`. Breadth-first search erases its loops. */
export function routeOf(
  search: Search,
  runs: readonly Run[],
  facts: readonly Banded[],
): Map<number, Waypoint> {
  const { playhead, situations } = search;
  const keyNow = (): number => (situations.read(), situations.keyBy(facts));
  const around = new Map<number, number[]>();
  const entrances = new Map<number | 'goal', (readonly [from: number, input: AnyInput])[]>();
  playhead.returnTo(search.start);
  let from = keyNow();
  for (const [ticks, input] of runs)
    for (let tick = 0; tick < ticks && !playhead.stop; tick++) {
      if (!around.has(from))
        around.set(
          from,
          AROUND.map((offset) => situations.keyBy(facts, offset)),
        );
      playhead.play([1, input]);
      const to = playhead.stop ? 'goal' : keyNow();
      if (to === from) continue;
      entrances.set(to, [...(entrances.get(to) ?? []), [from, input === 'skip' ? {} : input]]);
      if (to !== 'goal') from = to;
    }

  const route = new Map<number, Waypoint>();
  const enter = (to: number | 'goal', distance: number): void => {
    for (const [key, input] of entrances.get(to) ?? [])
      if (!route.has(key)) route.set(key, { distance, input });
  };
  enter('goal', 1);
  for (const [key, { distance }] of route) enter(key, distance + 1);
  for (const [key, { distance, input }] of [...route])
    for (const near of around.get(key)!)
      if (!route.has(near)) route.set(near, { distance: distance + 1, input });
  return route;
}
