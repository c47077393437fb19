import { isPacked, type Packed } from './packed';

// Bound once, because reading a global is slow inside Jest's sandbox.
export const { isArray } = Array;
export const { create, entries, freeze, fromEntries, getPrototypeOf, hasOwn, keys } = Object;

const PLAIN = Object.prototype;

/** A type with nothing writable at any depth. */
export type DeepReadonly<T> =
  T extends Packed<infer View>
    ? View
    : T extends object
      ? { readonly [K in keyof T]: DeepReadonly<T[K]> }
      : T;

export type PlainRecord = Record<string, unknown>;

/** True for an object literal of any realm; false for a list, a `Map` or an instance of a class. */
export function isRecord(value: unknown): value is PlainRecord {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = getPrototypeOf(value);
  return prototype === PLAIN || prototype === null || getPrototypeOf(prototype) === null;
}

/** True for anything that holds other values: a record, a list or an instance. */
export function isObject(value: unknown): value is PlainRecord {
  return typeof value === 'object' && value !== null;
}

/** What an object itself holds under a key, so never such a thing as its `constructor`. */
export function ownValue(object: unknown, key: string): unknown {
  return isObject(object) && hasOwn(object, key) ? object[key] : undefined;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return fromEntries(entries(record).map(([key, value]) => [key, convert(value, key)]));
}

/** A deep copy of JSON-like data, with each grid as it is stored. `structuredClone` is far slower, and some engines lack it. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (isArray(value)) return value.map(clone) as T;
  if (!isRecord(value)) {
    if (isPacked(value)) return value.toJSON() as T;
    throw new Error(`State holds only plain data, but found a ${value.constructor.name}`);
  }
  const copy: PlainRecord = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === 'object') copy[key] = clone(field);
  }
  return copy as T;
}

/** A copy with the keys of every record in sorted order, so that their order says nothing of its history. */
export function sortKeys<T>(value: T): T {
  if (isArray(value)) return value.map(sortKeys) as T;
  if (!isRecord(value)) return value;
  const names = keys(value).sort();
  return fromEntries(names.map((name) => [name, sortKeys(value[name])])) as T;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) {
    for (const key of keys(value)) deepFreeze((value as PlainRecord)[key]);
    freeze(value);
  }
  return value;
}
