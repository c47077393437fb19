import type { Run } from '@tickwork/core';
import type { PlainRecord } from '@tickwork/core/internal';
import type { Field } from './fields';
import type { Banded } from './roles';
import type { Search } from './search';

const LONGEST_STEP = 4;

/** Whether the runs miss the goal when a flag, a choice or a count is put back to its first value after every tick. */
function isNeeded({ playhead, start }: Search, runs: readonly Run[], { owner, name }: Field): boolean {
  const { sim } = playhead;
  const recordIn = (world: object): PlainRecord =>
    owner.split('.').reduce((record, key) => record[key] as PlainRecord, world as PlainRecord);
  playhead.returnTo(start);
  const first = recordIn(sim.world)[name];
  for (const [ticks, input] of runs)
    for (let tick = 0; tick < ticks && !playhead.stop; tick++) {
      playhead.play([1, input]);
      const value = recordIn(sim.world)[name];
      if (playhead.stop === 'threw' || value === first) continue;
      // What leaps is a time or a place, such as that of the last fall. Another way would not have the same.
      if (typeof value === 'number' && Math.abs(value - Number(first)) > LONGEST_STEP) return false;
      playhead.arrange((world) => (recordIn(world)[name] = first));
    }
  return playhead.stop !== 'reached';
}

/** The fields of state that a way to the goal depends on, found by experiment: the key, but not the coins or the falls. */
export function neededFacts(search: Search, runs: readonly Run[]): Banded[] {
  const { smallFacts, roles } = search.situations;
  return [...smallFacts, ...roles.counters].filter(
    ({ field }) => field.isScalarOfState && isNeeded(search, runs, field),
  );
}
