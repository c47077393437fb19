import * as v from 'valibot';
import { formatPath, InputError, quote, unexpected } from '../errors';
import { isFinite, isInteger } from '../math/exact';
import { specOf, type Declared, type Range, type Spec, type ValueOf } from './declare';
import { clone, isRecord, keys, mapValues } from './plain';

/**
 * Config, the state at the start and stored state may leave fields to their defaults. Only state may hold -0 and
 * the infinities, which a replay's plain JSON cannot. State is held to its types alone, so that a value that a rule
 * took out of range never costs a player a save; its bounds only help to name the fault in a damaged one.
 */
export type Use = 'config' | 'command' | 'start' | 'state' | 'stored state' | 'damaged state';

/** Checks `value` against a valibot schema, and throws an {@link InputError} with the path of the first fault. */
export function validate<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, root = ''): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path ?? [];
  const place = {
    path: formatPath(
      steps.map((step) => step.key),
      root,
    ),
  };
  // A schema that reads its value by hand hands over its own refusal.
  if (issue.input instanceof InputError) {
    const {
      problem,
      place: { path = '' },
    } = issue.input;
    throw new InputError(problem, { path: place.path + path.replace(/^\w/, '.$&') });
  }
  if (steps.at(-1)?.origin === 'key' && issue.type.endsWith('object')) {
    if (issue.expected !== 'never') throw new InputError('found nothing, expected a value', place);
    const known = issue.message.startsWith('expected') ? `, ${issue.message}` : '';
    throw new InputError(`unknown key ${quote(issue.input)}${known}`, place);
  }
  // The message of a check or a custom schema is the phrase for what it expects.
  const worded = issue.type === 'custom' || issue.expected === null;
  throw unexpected(issue.input, worded ? issue.message : issue.expected, place);
}

/** The words for a choice among `names`. */
export function oneOfNames(names: readonly string[]): string {
  if (names.length === 0) return 'none, as the game declares none';
  return `one of ${names.slice(0, 40).map(quote).join(', ')}${names.length > 40 ? ', …' : ''}`;
}

/** Valibot's own object schemas take lists too. */
export function anyRecord(): v.GenericSchema<Record<string, unknown>> {
  return v.custom<Record<string, unknown>>(isRecord, 'an object');
}

/** An object with these keys and no others. */
export function exactRecord<Entries extends v.ObjectEntries>(
  fields: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  // Without a prototype, a key such as "constructor" is unknown like any other.
  const bare = Object.assign(Object.create(null), fields) as Entries;
  const expected = `expected ${oneOfNames(keys(fields))}`;
  const strict = v.strictObject(bare, expected);
  return v.lazy((input) => {
    if (!isRecord(input)) return v.custom<never>(isRecord, 'an object');
    if (keys(input).every((key) => key in bare)) return strict;
    // Valibot would first report the key that a misspelt one leaves missing.
    const anyValues = Object.assign(
      Object.create(null),
      mapValues(fields, () => v.optional(v.unknown())),
    );
    return v.pipe(v.strictObject(anyValues, expected), strict);
  });
}

export function numberIn(
  { min = -Infinity, max = Infinity }: Range,
  whole: boolean,
  finite = true,
): v.GenericSchema<number> {
  const low = min > -Infinity ? ` from ${min}` : '';
  const high = max < Infinity ? `${low ? '' : ' up'} to ${max}` : low && ' up';
  return v.custom<number>(
    (value) =>
      typeof value === 'number' &&
      value >= min &&
      value <= max &&
      (whole ? isInteger(value) : !finite || isFinite(value)),
    `a ${whole ? 'whole ' : ''}number${low}${high}`,
  );
}

export function textUpTo(maxLength = Infinity): v.GenericSchema<string> {
  return v.custom<string>(
    (value) => typeof value === 'string' && value.length <= maxLength,
    maxLength < Infinity ? `text of at most ${maxLength} characters` : 'text',
  );
}

function choiceOf<Option>(options: readonly Option[], expected: string): v.GenericSchema<Option> {
  return v.custom<Option>((value) => options.includes(value as Option), expected);
}

export function listIn<Item>(
  item: v.GenericSchema<unknown, Item>,
  minLength = 0,
  maxLength = Infinity,
): v.GenericSchema<unknown, Item[]> {
  const bounds =
    maxLength < Infinity ? ` of ${minLength} to ${maxLength}` : minLength ? ` of at least ${minLength}` : '';
  // The length comes first, so that an oversized list is refused before its items are read.
  const sized = v.custom<unknown[]>(
    (value) => Array.isArray(value) && value.length >= minLength && value.length <= maxLength,
    `a list${bounds}`,
  );
  return v.pipe(sized, v.array(item));
}

/** The valibot schema that checks values against a declaration. Its output shares no object with its input. */
export function schemaOf(spec: Spec, use: Use): v.GenericSchema {
  const isState = use !== 'config' && use !== 'command';
  const bounded = use !== 'state' && use !== 'stored state';
  switch (spec.kind) {
    case 'number': {
      const number = numberIn(bounded ? spec : {}, bounded && spec.whole, !isState);
      return isState
        ? number
        : v.pipe(
            number,
            v.transform((value) => value + 0),
          );
    }
    case 'boolean':
      return choiceOf([false, true], 'true or false');
    case 'text':
      return textUpTo(bounded ? spec.maxLength : Infinity);
    case 'choice':
      return choiceOf(spec.options, oneOfNames(spec.options));
    case 'list':
      return listIn(
        schemaOf(spec.item, use),
        bounded ? spec.minLength : 0,
        bounded ? spec.maxLength : Infinity,
      );
    case 'nullable':
      return v.nullable(schemaOf(spec.item, use));
    case 'dictionary': {
      const item = schemaOf(spec.item, use);
      // Valibot's record schema drops keys such as "constructor" in silence.
      return v.lazy((input) => {
        const given = isRecord(input) ? input : {};
        // Its object schema loses "__proto__" too, so the output is built here.
        const rebuilt = v.transform<Record<string, unknown>, Record<string, unknown>>(
          (checked): Record<string, unknown> =>
            mapValues(given, (value, key) => (key === '__proto__' ? validate(item, value) : checked[key])),
        );
        return v.pipe(exactRecord(mapValues(given, () => item)), rebuilt);
      });
    }
    case 'record':
      return exactRecord(
        mapValues(spec.fields, (field) =>
          use === 'config' || use === 'start' || (use === 'stored state' && !mayBeAbsent(field))
            ? v.optional(schemaOf(field, use), () => field.initial)
            : schemaOf(field, use),
        ),
      );
    case 'grid':
      return use === 'state' ? spec.liveSchema : spec.storedSchema;
    case 'custom':
      if (isState) {
        const isThere = (value: unknown): boolean => value !== undefined || mayBeAbsent(spec);
        return v.pipe(spec.schema, v.check(isThere, 'a value'), v.transform(clone));
      }
      return v.pipe(
        spec.schema,
        v.check(survivesJson, 'plain data with finite numbers'),
        v.transform((value): unknown => JSON.parse(JSON.stringify(value))),
      );
  }
}

/** A save leaves out what is `undefined`, so for such a field a missing key does not mean that it is new. */
function mayBeAbsent(spec: Spec): boolean {
  return spec.kind === 'custom' && ['optional', 'nullish'].includes(spec.schema.type);
}

function survivesJson(value: unknown): boolean {
  if (typeof value === 'number') return isFinite(value);
  if (Array.isArray(value)) return value.every(survivesJson);
  if (isRecord(value))
    return Object.values(value).every((field) => field === undefined || survivesJson(field));
  return value === null || typeof value === 'string' || typeof value === 'boolean';
}

/**
 * Checks parsed data against a declaration, with the same messages as config. With `defaults: false`, no field
 * may be left out.
 */
export function readValue<D extends Declared>(
  declared: D,
  value: unknown,
  { defaults = true, path = '' }: { readonly defaults?: boolean; readonly path?: string } = {},
): ValueOf<D> {
  return validate(schemaOf(specOf(declared), defaults ? 'config' : 'command'), value, path) as ValueOf<D>;
}
