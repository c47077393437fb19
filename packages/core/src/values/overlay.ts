import type { Spec } from './declare';
import { entries, fromEntries, hasOwn, isArray, isRecord, mapValues } from './plain';

/** `over` laid on `base`: declared objects and dictionaries merge key by key, and anything else replaces. */
export function overlay(spec: Spec, base: unknown, over: unknown): unknown {
  if (over === undefined) return base;
  if (spec.kind === 'nullable') return overlay(spec.item, base, over);
  if ((spec.kind !== 'record' && spec.kind !== 'dictionary') || !isRecord(base) || !isRecord(over))
    return over;
  const laid = mapValues(over, (value, key) => {
    const part = spec.kind === 'record' ? spec.fields[key] : spec.item;
    return part && hasOwn(base, key) ? overlay(part, base[key], value) : value;
  });
  return { ...base, ...laid };
}

/** A copy of `value` without the keys, at any depth, that its declaration lacks. */
export function dropUndeclared(spec: Spec, value: unknown): unknown {
  if (spec.kind === 'nullable') return dropUndeclared(spec.item, value);
  if (spec.kind === 'list' && isArray(value)) return value.map((item) => dropUndeclared(spec.item, item));
  if (!isRecord(value)) return value;
  if (spec.kind === 'dictionary') return mapValues(value, (item) => dropUndeclared(spec.item, item));
  if (spec.kind !== 'record') return value;
  const declared = entries(value).filter(([key]) => hasOwn(spec.fields, key));
  return fromEntries(declared.map(([key, field]) => [key, dropUndeclared(spec.fields[key], field)]));
}
