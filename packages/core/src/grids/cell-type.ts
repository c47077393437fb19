import { isFinite, isInteger } from '../math/exact';
import type { Spec } from '../values/declare';
import { hashValue } from '../values/hasher';
import { oneOfNames } from '../values/validate';

export type Codes = Uint8Array | Uint16Array | Float64Array;

/** What the cells of one declaration can hold, and the number that stands for each value in a typed array. */
export interface CellType {
  /** The same for two types whose codes mean the same. */
  readonly signature: string;
  readonly initial: unknown;
  /** By code. Null where a code is its own value. */
  readonly values: readonly unknown[] | null;
  /** By code, what is hashed in its place, so that the order of names changes no hash. */
  readonly hashKeys: readonly number[] | null;
  readonly expected: string;
  /** `undefined` for a value that a cell cannot hold. */
  encode(value: unknown): number | undefined;
}

const MOST_VALUES = 65_536;

function choiceType(values: readonly unknown[], initial: unknown, expected: string): CellType {
  const codes = new Map(values.map((value, code) => [value, code]));
  return {
    signature: JSON.stringify(values),
    initial,
    values,
    // Thirteen digits are as many as a number holds exactly.
    hashKeys: values.map((value) => parseInt(hashValue(value).slice(0, 13), 16)),
    expected,
    encode: (value) => codes.get(value),
  };
}

function numberType(spec: Spec & { kind: 'number' }): CellType {
  const { whole, initial, min = -Infinity, max = Infinity } = spec;
  const isListed = whole && isInteger(min) && max - min < MOST_VALUES;
  const values = isListed ? Array.from({ length: max - min + 1 }, (_, code) => min + code) : null;
  const first = isListed ? min : 0;
  const isNumber = whole ? isInteger : isFinite;
  const range = `${min > -Infinity ? ` from ${min}` : ''}${max < Infinity ? ` up to ${max}` : ''}`;
  const expected = `a ${whole ? 'whole' : 'finite'} number${range}`;
  return {
    signature: expected,
    initial,
    values,
    hashKeys: values,
    expected,
    // Adding 0 turns -0 into 0.
    encode: (value) =>
      typeof value === 'number' && isNumber(value) && value >= min && value <= max
        ? value - first + 0
        : undefined,
  };
}

export function cellTypeOf(spec: Spec): CellType {
  if (spec.kind === 'number') return numberType(spec);
  if (spec.kind === 'boolean') return choiceType([false, true], spec.initial, 'true or false');
  if (spec.kind === 'choice' && spec.options.length <= MOST_VALUES)
    return choiceType(spec.options, spec.initial, oneOfNames(spec.options));
  throw new Error('The cells of a grid must be numbers, booleans or oneOf(...names)');
}

export function allocateCodes({ values }: CellType, length: number): Codes {
  return new (values === null ? Float64Array : values.length > 256 ? Uint16Array : Uint8Array)(length);
}

export function decodeCell({ values }: CellType, code: number): unknown {
  return values === null ? code : values[code];
}
