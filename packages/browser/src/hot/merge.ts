import { gridRows, hashValue } from '@tickwork/core';
import {
  hasOwn,
  isArray,
  isRecord,
  isStoredGrid,
  keys,
  schemaOf,
  validate,
  type PlainRecord,
  type Spec,
} from '@tickwork/core/internal';

export function isEqual(one: unknown, other: unknown): boolean {
  return one === other || hashValue({ value: one }) === hashValue({ value: other });
}

export function fieldOf(record: unknown, key: string): unknown {
  return isRecord(record) && hasOwn(record, key) ? record[key] : undefined;
}

/** A record of these keys, less those that have no value. */
export function recordOf(names: readonly string[], valueOf: (key: string) => unknown): PlainRecord {
  return Object.fromEntries(
    names.map((key) => [key, valueOf(key)]).filter(([, value]) => value !== undefined),
  );
}

/** As much of a value as a declaration accepts, or `undefined` for none of it. */
export function acceptedPart(spec: Spec, value: unknown, use: 'config' | 'stored state'): unknown {
  if (spec.kind === 'nullable') return value === null ? null : acceptedPart(spec.item, value, use);
  if (spec.kind === 'record' && isRecord(value))
    return recordOf(keys(spec.fields), (key) => acceptedPart(spec.fields[key], fieldOf(value, key), use));
  if (spec.kind === 'dictionary' && isRecord(value))
    return recordOf(keys(value), (key) => acceptedPart(spec.item, value[key], use));
  const part =
    spec.kind === 'list' && isArray(value)
      ? value.map((item) => acceptedPart(spec.item, item, use)).filter((item) => item !== undefined)
      : value;
  try {
    validate(schemaOf(spec, use), part);
    return part;
  } catch {
    return undefined;
  }
}

/** A cell that was edited shows, whatever play has done to it. A grid of another size starts anew. */
function mergeGrid(before: unknown, after: unknown, played: unknown): unknown {
  const grids = [before, after, played].map((grid) =>
    isArray(grid) ? (grid as unknown[][]) : gridRows(grid),
  );
  const [old, edited, own] = grids;
  if (grids.some((rows) => rows.length !== own.length || rows[0]?.length !== own[0]?.length)) return after;
  return edited.map((row, y) => row.map((cell, x) => (cell === old[y][x] ? own[y][x] : cell)));
}

/**
 * A three-way merge. `before` and `after` are what the old and the new game start with. An edit between the two
 * reaches whatever play has left as it started.
 */
export function merge(before: unknown, after: unknown, played: unknown): unknown {
  if (played === undefined) return after;
  if (after === undefined || isEqual(before, after)) return played;
  if (isEqual(before, played)) return after;
  if (isStoredGrid(after)) return isStoredGrid(before) ? mergeGrid(before, after, played) : played;
  if (isRecord(played) && isRecord(after))
    return recordOf(keys({ ...after, ...played }), (key) => {
      const [old, edited, own] = [before, after, played].map((record) => fieldOf(record, key));
      return merge(old, edited, own);
    });
  if (isArray(before) && isArray(after) && isArray(played) && after.length === before.length)
    return played.map((item, index) => merge(before[index], after[index], item));
  return played;
}
