import type { Inspection } from '../engine/inspect';
import { quote } from '../errors';
import { gridDifferences } from '../grids/difference';
import { differencesOf, type Difference } from '../values/difference';
import { isObject } from '../values/plain';

const MOST_LISTED = 8;

function keysOfBoth(one: object, other: object): string[] {
  return [...new Set([...Object.keys(one), ...Object.keys(other)])];
}

export function diffValues(actual: unknown, expected: unknown, path: string): Difference[] {
  return [...differencesOf(actual, expected, path, 'byItem', gridDifferences)];
}

/** Pairs rows by id, so that one missing sprite does not shift all that follow it. */
function diffRows(name: string, ...sides: (readonly { readonly id: number }[] | undefined)[]): Difference[] {
  const [actual, expected] = sides.map((rows = []) => Object.fromEntries(rows.map((row) => [row.id, row])));
  return keysOfBoth(actual, expected).flatMap((id) => diffValues(actual[id], expected[id], `${name}#${id}`));
}

/** One side may be a build from before the game had seats, whose input is seat 0's. */
function diffInputs(...sides: Inspection[]): Difference[] {
  const isList = ({ input }: Inspection): boolean => Array.isArray(input.players);
  const [actual, expected] = sides.map((side) =>
    sides.some(isList) && !isList(side) ? { players: side.tick === 0 ? [] : [side.input] } : side.input,
  );
  return diffValues(actual, expected, 'input');
}

/** Every field in which two results of `sim.inspect()` differ: the game's own first, then the engine's. */
export function diffStates(actual: Inspection, expected: Inspection): Difference[] {
  return [
    ...diffInputs(actual, expected),
    ...diffValues(actual.state, expected.state, 'state'),
    ...keysOfBoth(actual.groups, expected.groups).flatMap((name) =>
      diffRows(name, actual.groups[name], expected.groups[name]),
    ),
    ...diffRows('timers', actual.timers, expected.timers),
    ...(['tick', 'time', 'paused', 'nextId'] as const).flatMap((key) =>
      diffValues(actual[key], expected[key], key),
    ),
    // One extra draw changes all four of the generator's numbers, and one of them says as much.
    ...diffValues(actual.rng, expected.rng, 'rng').slice(0, 1),
  ];
}

function show(value: unknown): string {
  if (Object.is(value, -0)) return '-0';
  if (!isObject(value)) return quote(value);
  if ('id' in value && 'x' in value) return `a sprite at (${value.x}, ${value.y})`;
  const json = JSON.stringify(value);
  return json.length > 100 ? `${json.slice(0, 100)}…` : json;
}

/** A line for each of the first few differences, such as `enemies#37.x is 140.5, expected 141`. */
export function describeDifferences(differences: readonly Difference[]): string[] {
  const lines = differences
    .slice(0, MOST_LISTED)
    .map(
      ({ path, actual, expected }) =>
        `${path} is ${actual === undefined ? 'missing' : show(actual)}, expected ${show(expected)}`,
    );
  return differences.length > MOST_LISTED
    ? [...lines, `and ${differences.length - MOST_LISTED} more`]
    : lines;
}
