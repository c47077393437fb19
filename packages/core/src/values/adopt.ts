import { max } from '../math/exact';
import type { Spec } from './declare';
import { create, entries, fromEntries, isArray, isRecord, keys, type PlainRecord } from './plain';
import { hasType, plainTypeOf, type PlainType } from './type-test';

/** Counts work against a replay's budget. */
export interface Meter {
  charge(operations: number): void;
}

/** The object that state owned at one place after the last tick, and the same for the places within it. */
export interface Ownership {
  owned: unknown;
  readonly within: Ownership[];
  readonly meter: Meter;
}

/** Notes that some value lacks its declared type. Saying which, and why, is left to a schema, which is far slower. */
export interface TypeCheck {
  failed: boolean;
}

/**
 * Makes a defensive copy of what is new: the result shares no object with anything else, and has its keys in sorted
 * order. An object that was at the same place last time is kept. Any other is copied, since it may be config, input,
 * a constant, a sprite or another part of state, and a save would not know. Without an ownership, all is copied.
 *
 * The same walk tests types, if it is given a `check`. What does not fit is left as it is.
 */
export type Adopter = (value: unknown, ownership: Ownership | null, check?: TypeCheck) => unknown;

/** Of a list of plain values only the last so many are tested, so that a large table adds nothing to a tick. */
const MOST_PLAIN_ITEMS = 256;

/** V8 turns an object that gains more keys by assignment into a dictionary, ten times slower to walk. `fromEntries` does not. */
const MOST_COMPUTED_KEYS = 16;

const NOTHING = {};

export function noOwnership(meter: Meter): Ownership {
  return { owned: NOTHING, within: [], meter };
}

function inner(ownership: Ownership | null, index: number): Ownership | null {
  return ownership && (ownership.within[index] ??= noOwnership(ownership.meter));
}

function misfit(value: unknown, check: TypeCheck | undefined): unknown {
  if (check) check.failed = true;
  return value;
}

function isSorted(names: readonly string[]): boolean {
  // Every engine lists keys that are indexes first, in numeric order.
  return names.every(
    (name, at) => at === 0 || names[at - 1] < name || String(+names[at - 1] >>> 0) === names[at - 1],
  );
}

function hasUndefined(dictionary: PlainRecord): boolean {
  for (const name in dictionary) if (dictionary[name] === undefined) return true;
  return false;
}

function listAdopter(adoptItem: Adopter, itemType: PlainType | null): Adopter {
  return (value, ownership, check) => {
    if (!isArray(value)) return misfit(value, check);
    const list: unknown[] = value === ownership?.owned ? value : value.slice();
    if (ownership) {
      ownership.owned = list;
      // A queue that lost its first item would otherwise have all the others copied.
      if (ownership.within.length > 1 && ownership.within[1].owned === list[0]) ownership.within.shift();
    }
    if (itemType === null) {
      for (let at = 0; at < list.length; at++) list[at] = adoptItem(list[at], inner(ownership, at), check);
    } else if (check) {
      for (let at = max(0, list.length - MOST_PLAIN_ITEMS); at < list.length; at++)
        if (!hasType(list[at], itemType)) check.failed = true;
    }
    return list;
  };
}

/** Copies only the declared fields, so that a sprite or the pointer can be assigned to an `{ x, y }`. */
function recordAdopter(fields: Readonly<Record<string, Spec>>): Adopter {
  // Sorted as an object lists them, which is with those that are indexes first.
  const names = keys(
    fromEntries(
      keys(fields)
        .sort()
        .map((name) => [name, 0]),
    ),
  );
  const types = names.map((name) => plainTypeOf(fields[name]));
  const adopters = names.map((name) => adopterOf(fields[name]));

  function adoptInto(
    record: PlainRecord,
    from: PlainRecord,
    ownership: Ownership | null,
    check?: TypeCheck,
  ): PlainRecord {
    for (let at = 0; at < names.length; at++) {
      const type = types[at];
      const field = from[names[at]];
      record[names[at]] = type === null ? adopters[at](field, inner(ownership, at), check) : field;
      if (check && type !== null && !hasType(field, type)) check.failed = true;
    }
    return record;
  }

  return (value, ownership, check) => {
    if (typeof value !== 'object' || value === null) return misfit(value, check);
    const record = value as PlainRecord;
    if (ownership === null) return adoptInto({}, record, null, check);
    if (record !== ownership.owned) {
      const copy = adoptInto({}, record, ownership, check);
      return (ownership.owned = names.length > MOST_COMPUTED_KEYS ? fromEntries(entries(copy)) : copy);
    }
    // Most records of most ticks come here, and `for...in` is the fastest way to read all their fields.
    let at = 0;
    for (const name in record) {
      if (at === names.length || name !== names[at])
        return misfit(adoptInto(record, record, ownership), check);
      const type = types[at];
      const field = record[name];
      if (type === null) {
        const adopted = adopters[at](field, inner(ownership, at), check);
        if (adopted !== field) record[name] = adopted;
      } else if (!hasType(field, type)) misfit(field, check);
      at++;
    }
    return at === names.length ? record : misfit(adoptInto(record, record, ownership), check);
  };
}

/** An empty prototype, so that a key such as "constructor" starts out missing like any other. */
const BARE: object = /* @__PURE__ */ create(null);

function dictionaryAdopter(adoptItem: Adopter, itemType: PlainType | null, prototype: object): Adopter {
  return (value, ownership, check) => {
    if (value !== ownership?.owned && !isRecord(value)) return misfit(value, check);
    let dictionary = value as PlainRecord;
    let names = keys(dictionary);
    if (value !== ownership?.owned || !isSorted(names) || hasUndefined(dictionary)) {
      // A key that holds `undefined` is absent, as it is to a hash and to JSON.
      names = names.filter((name) => dictionary[name] !== undefined);
      dictionary = create(prototype);
      for (const name of names.sort()) dictionary[name] = (value as PlainRecord)[name];
      if (ownership) ownership.owned = dictionary;
    }
    for (let at = 0; at < names.length; at++) {
      const name = names[at];
      if (itemType === null) dictionary[name] = adoptItem(dictionary[name], inner(ownership, at), check);
      else if (check && !hasType(dictionary[name], itemType)) check.failed = true;
    }
    return dictionary;
  };
}

/** It tests no types, since the schema of a `custom` value is too slow for every tick. */
function anythingAdopter(): Adopter {
  const adopt: Adopter = (value, ownership) => (isArray(value) ? asList : asRecord)(value, ownership);
  const asList = listAdopter(adopt, null);
  const asRecord = dictionaryAdopter(adopt, null, Object.prototype);
  return adopt;
}

export function adopterOf(spec: Spec): Adopter {
  switch (spec.kind) {
    case 'nullable': {
      // The compiler lets `undefined` through, as the first item of an empty list.
      const adoptItem = adopterOf(spec.item);
      return (value, ownership, check) =>
        value === null || value === undefined ? null : adoptItem(value, ownership, check);
    }
    case 'list':
      return listAdopter(adopterOf(spec.item), plainTypeOf(spec.item));
    case 'record':
      return recordAdopter(spec.fields);
    case 'dictionary':
      return dictionaryAdopter(adopterOf(spec.item), plainTypeOf(spec.item), BARE);
    case 'custom':
      return anythingAdopter();
    case 'grid':
      return (value, ownership, check) => {
        const grid = spec.adopt(value, ownership);
        return spec.hasType(grid) ? grid : misfit(grid, check);
      };
    default: {
      const type = plainTypeOf(spec)!;
      return (value, _, check) => (hasType(value, type) ? value : misfit(value, check));
    }
  }
}
