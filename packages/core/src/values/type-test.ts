import { max } from '../math/exact';
import type { Spec } from './declare';
import { fromEntries, isArray, isRecord, keys, type PlainRecord } from './plain';

/** Says whether a value has its declared type. It is quick enough for every tick, and leaves saying why to a schema. */
export type TypeTest = (value: unknown) => boolean;

/** Of a list of plain values only the last so many are tested, so that a large table adds nothing to a tick. */
const MOST_PLAIN_ITEMS = 256;

function listTest(item: Spec): TypeTest {
  const fits = typeTestOf(item);
  const most = 'item' in item || 'fields' in item ? Infinity : MOST_PLAIN_ITEMS;
  return (value) => {
    if (!isArray(value)) return false;
    for (let at = max(0, value.length - most); at < value.length; at++) if (!fits(value[at])) return false;
    return true;
  };
}

function recordTest(fields: Readonly<Record<string, Spec>>): TypeTest {
  // In the order in which the keys of state are listed, since `for...in` is the fastest way to read them all.
  const names = keys(
    fromEntries(
      keys(fields)
        .sort()
        .map((name) => [name, 0]),
    ),
  );
  const tests = names.map((name) => typeTestOf(fields[name]));
  return (value) => {
    if (typeof value !== 'object' || value === null) return false;
    let at = 0;
    for (const name in value)
      if (name !== names[at] || !tests[at++]((value as PlainRecord)[name])) return false;
    return at === names.length;
  };
}

/** For state that has been adopted. A `custom` value passes, since its schema is too slow for every tick. */
export function typeTestOf(spec: Spec): TypeTest {
  switch (spec.kind) {
    case 'number':
      return (value) => typeof value === 'number';
    case 'boolean':
      return (value) => typeof value === 'boolean';
    case 'text':
      return (value) => typeof value === 'string';
    case 'choice':
      return (value) => spec.options.includes(value as string);
    case 'list':
      return listTest(spec.item);
    case 'record':
      return recordTest(spec.fields);
    case 'nullable': {
      const fits = typeTestOf(spec.item);
      return (value) => value === null || fits(value);
    }
    case 'dictionary': {
      const fits = typeTestOf(spec.item);
      return (value) => {
        if (!isRecord(value)) return false;
        for (const key in value) if (!fits(value[key])) return false;
        return true;
      };
    }
    case 'grid':
      return spec.hasType;
    case 'custom':
      return () => true;
  }
}
