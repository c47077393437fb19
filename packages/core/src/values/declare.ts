import type { GenericSchema } from 'valibot';
import type { Adopter } from './adopt';
import { isRecord, mapValues, type DeepReadonly } from './plain';

/** What a declaration comes down to, for tools that validate, store or invent values. */
export type Spec = { readonly initial: unknown } & (
  | { readonly kind: 'number'; readonly whole: boolean; readonly min?: number; readonly max?: number }
  | { readonly kind: 'boolean' }
  | { readonly kind: 'text'; readonly maxLength?: number }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'list'; readonly item: Spec; readonly minLength?: number; readonly maxLength?: number }
  | { readonly kind: 'dictionary' | 'nullable'; readonly item: Spec }
  | { readonly kind: 'record'; readonly fields: Readonly<Record<string, Spec>> }
  | { readonly kind: 'custom'; readonly schema: GenericSchema }
  // A grid brings its own code, so that a game without one carries none of it.
  | {
      readonly kind: 'grid';
      readonly adopt: Adopter;
      readonly hasType: (value: unknown) => boolean;
      readonly liveSchema: GenericSchema;
      readonly storedSchema: GenericSchema;
    }
);

/** A declaration that says more than a bare default can: a range, a set of names, a list. */
export interface Declaration<Value, Given = Value> {
  readonly $spec: Spec;
  /** For the compiler alone. */
  readonly $types?: { readonly value: Value; readonly given: Given };
}

/** How config, state, commands and events are declared: by a default value, or by a {@link Declaration}. */
export type Declared = number | boolean | string | Declaration<unknown> | readonly Declared[] | Fields;

/** Named declarations. */
export interface Fields {
  readonly [name: string]: Declared;
}

type Widened<D> = D extends number ? number : D extends string ? string : boolean;

/** The type of the values that a declaration describes. */
export type ValueOf<D> = D extends number | string | boolean
  ? Widened<D>
  : D extends { readonly $spec: Spec }
    ? D extends Declaration<infer Value, unknown>
      ? Value
      : never
    : D extends readonly (infer Item)[]
      ? ValueOf<Item>[]
      : { -readonly [K in keyof D]: ValueOf<D[K]> };

/** Like {@link ValueOf}, but any field may be left to its default. */
export type PartialOf<D> = D extends number | string | boolean
  ? Widened<D>
  : D extends { readonly $spec: Spec }
    ? D extends Declaration<unknown, infer Given>
      ? Given
      : never
    : D extends readonly (infer Item)[]
      ? readonly PartialOf<Item>[]
      : { readonly [K in keyof D]?: PartialOf<D[K]> };

/** Bounds on a number, both included. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** Declares a number within a range. */
export function decimal(initial: number, range: Range = {}): Declaration<number> {
  return { $spec: { kind: 'number', whole: false, initial, ...range } };
}

/** Declares a whole number within a range. */
export function integer(initial: number, range: Range = {}): Declaration<number> {
  return { $spec: { kind: 'number', whole: true, initial, ...range } };
}

/** Declares the id of a sprite or the number of a timer; it starts at 0, which names none. */
export function reference(): Declaration<number> {
  return integer(0, { min: 0 });
}

/** Declares a string of bounded length. */
export function text(initial: string, bounds: { readonly maxLength: number }): Declaration<string> {
  return { $spec: { kind: 'text', initial, ...bounds } };
}

/** Declares one of a set of names; the first is the default. */
export function oneOf<const Name extends string>(...options: readonly Name[]): Declaration<Name> {
  return { $spec: { kind: 'choice', initial: options[0], options } };
}

/**
 * Declares a list of `item`s. In config, a given list replaces the default one whole. In state, all but the last 256
 * plain values are checked only when the game is saved.
 */
export function listOf<Item extends Declared>(
  item: Item,
  initial: readonly NoInfer<PartialOf<Item>>[] = [],
  bounds: { readonly minLength?: number; readonly maxLength?: number } = {},
): Declaration<ValueOf<Item>[], readonly PartialOf<Item>[]> {
  return { $spec: { kind: 'list', item: specOf(item), initial, ...bounds } };
}

/**
 * Declares `item`s under keys that are not known beforehand. Between ticks the keys are in sorted order. Assigning
 * `undefined` removes a key.
 */
export function dictionaryOf<Item extends Declared>(
  item: Item,
  initial: Readonly<Record<string, NoInfer<PartialOf<Item>>>> = {},
): Declaration<Record<string, ValueOf<Item>>, Readonly<Record<string, PartialOf<Item>>>> {
  return { $spec: { kind: 'dictionary', item: specOf(item), initial } };
}

/** Declares an `item` or `null`; it starts as `null`. A rule that assigns `undefined` gets `null`. */
export function nullable<Item extends Declared>(
  item: Item,
): Declaration<ValueOf<Item> | null, PartialOf<Item> | null> {
  return { $spec: { kind: 'nullable', item: specOf(item), initial: null } };
}

/**
 * Declares plain data by a valibot schema, which must accept its own output, since that is what gets stored. In state
 * it is checked when the game is saved.
 */
export function custom<Given, Value>(
  schema: GenericSchema<Given, Value>,
  initial: NoInfer<DeepReadonly<Given>>,
): Declaration<Value, DeepReadonly<Given>> {
  return { $spec: { kind: 'custom', schema, initial } };
}

export function holdsGrid(spec: Spec): boolean {
  if ('item' in spec) return holdsGrid(spec.item);
  return 'fields' in spec ? Object.values(spec.fields).some(holdsGrid) : spec.kind === 'grid';
}

/** Reads any declaration as a {@link Spec}. */
export function specOf(declared: Declared, path = 'A declaration'): Spec {
  if (typeof declared === 'number') return { kind: 'number', whole: false, initial: declared };
  if (typeof declared === 'boolean') return { kind: 'boolean', initial: declared };
  if (typeof declared === 'string') return { kind: 'text', initial: declared };
  if (Array.isArray(declared) && declared.length > 0) {
    const items = (declared as Declared[]).map((item) => specOf(item, path));
    return { kind: 'list', item: items[0], initial: items.map((item) => item.initial) };
  }
  if (!isRecord(declared)) {
    throw new Error(
      `${path} needs a default that shows its type: write {} for no fields, listOf(item) for [] and nullable(item) for null`,
    );
  }
  if ('$spec' in declared) return declared.$spec as Spec;
  const fields = mapValues(declared as Fields, (field, name) => specOf(field, `${path}.${name}`));
  return { kind: 'record', fields, initial: mapValues(fields, (field) => field.initial) };
}
