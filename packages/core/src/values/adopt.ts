import type { Spec } from './declare';
import { create, entries, isArray, isRecord, keys, type PlainRecord } from './plain';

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

/**
 * Makes a defensive copy of what is new: the result shares no object with anything else, and has its keys in sorted
 * order. An object that was at the same place last time is kept. Any other is copied, since it may be config, input,
 * a constant, a sprite or another part of state, and a save would not know. Without an ownership, all is copied.
 */
export type Adopter = (value: unknown, ownership: Ownership | null) => unknown;

const NOTHING = {};

export function noOwnership(meter: Meter): Ownership {
  return { owned: NOTHING, within: [], meter };
}

function inner(ownership: Ownership | null, index: number): Ownership | null {
  return ownership && (ownership.within[index] ??= noOwnership(ownership.meter));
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

function listAdopter(adoptItem: Adopter | null): Adopter {
  return (value, ownership) => {
    if (!isArray(value)) return value;
    const list: unknown[] = value === ownership?.owned ? value : value.slice();
    if (ownership) {
      ownership.owned = list;
      // A queue that lost its first item would otherwise have all the others copied.
      if (ownership.within.length > 1 && ownership.within[1].owned === list[0]) ownership.within.shift();
    }
    if (adoptItem)
      for (let at = 0; at < list.length; at++) list[at] = adoptItem(list[at], inner(ownership, at));
    return list;
  };
}

/** Copies only the declared fields, so that a sprite or the pointer can be assigned to an `{ x, y }`. */
function recordAdopter(fields: Readonly<Record<string, Spec>>): Adopter {
  const names = keys(fields).sort();
  const nested = entries(fields).flatMap(([name, field]) => {
    const adopt = adopterOf(field);
    return adopt ? [{ name, adopt }] : [];
  });
  return (value, ownership) => {
    if (typeof value !== 'object' || value === null) return value;
    let record = value as PlainRecord;
    if (value !== ownership?.owned) {
      record = {};
      for (const name of names) record[name] = (value as PlainRecord)[name];
      if (ownership) ownership.owned = record;
    }
    for (let at = 0; at < nested.length; at++) {
      const { name, adopt } = nested[at];
      const field = record[name];
      const adopted = adopt(field, inner(ownership, at));
      if (adopted !== field) record[name] = adopted;
    }
    return record;
  };
}

/** An empty prototype, so that a key such as "constructor" starts out missing like any other. */
const BARE: object = /* @__PURE__ */ create(null);

function dictionaryAdopter(adoptItem: Adopter | null, prototype: object): Adopter {
  return (value, ownership) => {
    if (value !== ownership?.owned && !isRecord(value)) return value;
    let dictionary = value as PlainRecord;
    let names = keys(dictionary);
    if (value !== ownership?.owned || !isSorted(names) || hasUndefined(dictionary)) {
      // A key that holds `undefined` is absent, as it is to a hash and to JSON.
      names = names.filter((name) => dictionary[name] !== undefined);
      dictionary = create(prototype);
      for (const name of names.sort()) dictionary[name] = (value as PlainRecord)[name];
      if (ownership) ownership.owned = dictionary;
    }
    if (adoptItem)
      names.forEach((name, at) => (dictionary[name] = adoptItem(dictionary[name], inner(ownership, at))));
    return dictionary;
  };
}

function anythingAdopter(): Adopter {
  const adopt: Adopter = (value, ownership) => (isArray(value) ? asList : asRecord)(value, ownership);
  const asList = listAdopter(adopt);
  const asRecord = dictionaryAdopter(adopt, Object.prototype);
  return adopt;
}

/** Null for a declaration whose values need nothing done. What does not fit is left for a check to name. */
export function adopterOf(spec: Spec): Adopter | null {
  switch (spec.kind) {
    case 'nullable': {
      // The compiler lets `undefined` through, as the first item of an empty list.
      const adoptItem = adopterOf(spec.item);
      return (value, ownership) => (adoptItem ? adoptItem(value, ownership) : value) ?? null;
    }
    case 'list':
      return listAdopter(adopterOf(spec.item));
    case 'record':
      return recordAdopter(spec.fields);
    case 'dictionary':
      return dictionaryAdopter(adopterOf(spec.item), BARE);
    case 'custom':
      return anythingAdopter();
    case 'grid':
      return spec.adopt;
    default:
      return null;
  }
}
