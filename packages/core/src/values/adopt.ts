import type { Spec } from './declare';
import { create, entries, isArray, isRecord, keys, type PlainRecord } from './plain';

/** The object that stood at one place when it was last adopted, and the same for the places within it. */
export interface Tenancy {
  tenant: unknown;
  readonly within: Tenancy[];
}

/**
 * Returns a value that shares no object with anything else and has its keys in sorted order. An object that was
 * at the same place last time is kept. Any other is copied, since it may be config, input, a constant, a sprite or
 * another part of state, and a save would not know. Without a tenancy, everything is copied.
 */
export type Adopter = (value: unknown, tenancy: Tenancy | null) => unknown;

const NOBODY = {};

export function vacancy(): Tenancy {
  return { tenant: NOBODY, within: [] };
}

function inner(tenancy: Tenancy | null, index: number): Tenancy | null {
  return tenancy && (tenancy.within[index] ??= vacancy());
}

function isSorted(names: readonly string[]): boolean {
  // Every engine lists keys that are indexes first, in numeric order.
  return names.every(
    (name, at) => at === 0 || names[at - 1] < name || String(+names[at - 1] >>> 0) === names[at - 1],
  );
}

function listAdopter(adoptItem: Adopter | null): Adopter {
  return (value, tenancy) => {
    if (!isArray(value)) return value;
    const list: unknown[] = value === tenancy?.tenant ? value : value.slice();
    if (tenancy) {
      tenancy.tenant = list;
      // A queue that lost its first item would otherwise have all the others copied.
      if (tenancy.within.length > 1 && tenancy.within[1].tenant === list[0]) tenancy.within.shift();
    }
    if (adoptItem)
      for (let at = 0; at < list.length; at++) list[at] = adoptItem(list[at], inner(tenancy, at));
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
  return (value, tenancy) => {
    if (typeof value !== 'object' || value === null) return value;
    let record = value as PlainRecord;
    if (value !== tenancy?.tenant) {
      record = {};
      for (const name of names) record[name] = (value as PlainRecord)[name];
      if (tenancy) tenancy.tenant = record;
    }
    for (let at = 0; at < nested.length; at++) {
      const { name, adopt } = nested[at];
      const field = record[name];
      const adopted = adopt(field, inner(tenancy, at));
      if (adopted !== field) record[name] = adopted;
    }
    return record;
  };
}

/** An empty prototype, so that a key such as "constructor" starts out missing like any other. */
const BARE: object = /* @__PURE__ */ create(null);

function dictionaryAdopter(adoptItem: Adopter | null, prototype: object): Adopter {
  return (value, tenancy) => {
    if (value !== tenancy?.tenant && !isRecord(value)) return value;
    let dictionary = value as PlainRecord;
    const names = keys(dictionary);
    if (value !== tenancy?.tenant || !isSorted(names)) {
      dictionary = create(prototype);
      for (const name of names.sort()) dictionary[name] = (value as PlainRecord)[name];
      if (tenancy) tenancy.tenant = dictionary;
    }
    if (adoptItem)
      names.forEach((name, at) => (dictionary[name] = adoptItem(dictionary[name], inner(tenancy, at))));
    return dictionary;
  };
}

function anythingAdopter(): Adopter {
  const adopt: Adopter = (value, tenancy) => (isArray(value) ? asList : asRecord)(value, tenancy);
  const asList = listAdopter(adopt);
  const asRecord = dictionaryAdopter(adopt, Object.prototype);
  return adopt;
}

/** Null for a declaration that holds no objects. What does not fit is left for the hash or a save to name. */
export function adopterOf(spec: Spec): Adopter | null {
  switch (spec.kind) {
    case 'nullable':
      return adopterOf(spec.item);
    case 'list':
      return listAdopter(adopterOf(spec.item));
    case 'record':
      return recordAdopter(spec.fields);
    case 'dictionary':
      return dictionaryAdopter(adopterOf(spec.item), BARE);
    case 'custom':
      return anythingAdopter();
    default:
      return null;
  }
}
