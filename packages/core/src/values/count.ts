import { isPacked } from './packed';
import { isArray } from './plain';

/**
 * How many values plain data holds at any depth, itself included. Sixteen characters of text count as one more.
 * A grid is one value, since it counts its own work.
 */
export function countValues(value: unknown): number {
  if (typeof value === 'string') return 1 + (value.length >> 4);
  if (typeof value !== 'object' || value === null || isPacked(value)) return 1;
  let count = 1;
  if (ArrayBuffer.isView(value)) count += value.byteLength >> 3;
  else if (isArray(value)) for (let at = 0; at < value.length; at++) count += countValues(value[at]);
  else for (const key in value) count += countValues((value as Record<string, unknown>)[key]);
  return count;
}

/** How many records and lists plain data holds at any depth. A list is taken to hold none if it starts with a number. */
export function countObjects(value: unknown): number {
  if (typeof value !== 'object' || value === null || isPacked(value)) return 0;
  let count = 1;
  if (ArrayBuffer.isView(value) || (isArray(value) && typeof value[0] === 'number')) return count;
  for (const inner of Object.values(value)) count += countObjects(inner);
  return count;
}
