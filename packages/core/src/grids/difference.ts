import { floor, min } from '../math/exact';
import type { Difference } from '../values/difference';
import { cellPath } from './runs';
import { isStoredGrid, readRuns } from './stored';

/** Two levels that were generated differently differ nearly everywhere, and the first cells say as much. */
const MOST_CELLS = 1000;

/** The cells in which two stored grids differ, or else their sizes. `undefined` unless both are stored grids. */
export function gridDifferences(actual: unknown, expected: unknown, path: string): Difference[] | undefined {
  if (!isStoredGrid(actual) || !isStoredGrid(expected)) return undefined;
  const found: Difference[] = (['columns', 'rows'] as const)
    .filter((side) => actual[side] !== expected[side])
    .map((side) => ({ path: `${path}.${side}`, actual: actual[side], expected: expected[side] }));
  if (found.length > 0) return found;
  const [one, other] = [readRuns(actual, path), readRuns(expected, path)];
  for (let cell = 0, mine = 0, theirs = 0; cell < one.length && found.length < MOST_CELLS;) {
    const values = {
      actual: actual.palette[one.codes[mine]],
      expected: expected.palette[other.codes[theirs]],
    };
    if (values.actual === values.expected) cell = min(one.ends[mine], other.ends[theirs]);
    else found.push({ path: cellPath(path, cell % one.columns, floor(cell++ / one.columns)), ...values });
    if (one.ends[mine] === cell) mine++;
    if (other.ends[theirs] === cell) theirs++;
  }
  return found;
}
