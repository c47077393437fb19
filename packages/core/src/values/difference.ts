import { formatPath } from '../errors';
import { isSame } from '../math/exact';
import { hasOwn, isArray, isObject, keys, ownValue } from './plain';

/** One value that is not what it should be. A side that lacks it has `undefined`. */
export interface Difference {
  /** Such as `state.lives`, `enemies#37.x` or `timers#4.due`. The number after `#` is an id. */
  readonly path: string;
  readonly actual: unknown;
  readonly expected: unknown;
}

/**
 * The leaves at which two JSON-like values differ. As in a hash, 0 and -0 are two values. It goes no deeper than
 * `expected` does, so a stranger's value cannot make it recurse.
 */
export function* differencesOf(
  actual: unknown,
  expected: unknown,
  path: string,
  unevenLists: 'byItem' | 'whole',
  compareSpecial?: (actual: unknown, expected: unknown, path: string) => Difference[] | undefined,
): Generator<Difference> {
  if (isSame(actual, expected)) return;
  const special = compareSpecial?.(actual, expected, path);
  if (special) return yield* special;
  if (!isObject(actual) || !isObject(expected) || isArray(actual) !== isArray(expected))
    return yield { path, actual, expected };
  const isList: boolean = isArray(actual);
  if (isList && unevenLists === 'whole' && actual.length !== expected.length)
    return yield { path, actual, expected };
  for (const key of [...keys(expected), ...keys(actual).filter((extra) => !hasOwn(expected, extra))]) {
    const inner = formatPath([isList ? Number(key) : key], path);
    yield* differencesOf(ownValue(actual, key), ownValue(expected, key), inner, unevenLists, compareSpecial);
  }
}
