import { formatPath, type InputError, unexpected, type Place } from '@tickwork/core';

const DECIMAL = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;

/** No coordinate or size in a map is larger. */
export const FARTHEST = 2 ** 30;

/** Where each record that was made from an XML element stands in its file. */
export const elementPlaces = new WeakMap<object, () => Place>();

/** A record in a file, whose getters refuse a bad value with its place. XML's numbers and flags are read from text. */
export class Entry {
  private readonly fields: Readonly<Record<string, unknown>>;

  constructor(
    value: unknown,
    /** Empty where the caller names the file. */
    readonly file: string,
    private readonly keys: readonly unknown[] = [],
  ) {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      throw unexpected(value, 'an object', { ...(file && { file }), path: formatPath(keys) });
    this.fields = value as Record<string, unknown>;
  }

  place(key?: string): Place {
    const path = formatPath(key === undefined ? this.keys : [...this.keys, key]);
    const element = elementPlaces.get(this.fields)?.();
    const { file } = this;
    return {
      ...(file && { file }),
      path,
      ...element,
      ...(element && key && { path: `${element.path} ${key}` }),
    };
  }

  refuse(key: string, expected: string): InputError {
    return unexpected(this.raw(key), expected, this.place(key));
  }

  raw(key: string): unknown {
    return Object.hasOwn(this.fields, key) ? (this.fields[key] ?? undefined) : undefined;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  names(): string[] {
    return Object.keys(this.fields);
  }

  /** As in all of these getters, a field with no `fallback` must be there. */
  text(key: string, fallback?: string): string {
    const value = this.raw(key) ?? fallback;
    if (typeof value !== 'string') throw this.refuse(key, 'text');
    return value;
  }

  number(key: string, fallback?: number, least = -FARTHEST, most = FARTHEST): number {
    const value = toNumber(this.raw(key) ?? fallback);
    if (!(value >= least && value <= most)) throw this.refuse(key, `a number${range(least, most)}`);
    return value;
  }

  whole(key: string, fallback?: number, least = 0, most = FARTHEST): number {
    const value = toNumber(this.raw(key) ?? fallback);
    if (!(Number.isInteger(value) && value >= least && value <= most))
      throw this.refuse(key, `a whole number${range(least, most)}`);
    return value;
  }

  flag(key: string, fallback = false): boolean {
    const word = String(this.raw(key) ?? fallback);
    if (!/^(true|false|0|1)$/.test(word)) throw this.refuse(key, 'true or false');
    return word === 'true' || word === '1';
  }

  choice<const Option extends string>(key: string, options: readonly Option[], fallback?: Option): Option {
    const value = (this.raw(key) ?? fallback) as Option;
    if (!options.includes(value)) throw this.refuse(key, options.map((option) => `"${option}"`).join(' or '));
    return value;
  }

  /** Reads `#rrggbb`, or `#aarrggbb` as Tiled has it, into CSS's form. */
  color(key: string): string | undefined {
    const text = this.text(key, '');
    if (text === '') return undefined;
    const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/.exec(text.toLowerCase()) ?? [];
    if (!rgb) throw this.refuse(key, 'a colour such as #ff8800');
    return `#${rgb}${alpha === 'ff' ? '' : alpha}`;
  }

  list(key: string): readonly unknown[] {
    const value = this.raw(key) ?? [];
    if (!Array.isArray(value)) throw this.refuse(key, 'a list');
    return value;
  }

  /** A list of exactly so many numbers. */
  numbers(key: string, count: number): number[] {
    const numbers = this.list(key).map(toNumber);
    if (numbers.length === count && numbers.every((one) => one >= -FARTHEST && one <= FARTHEST))
      return numbers;
    throw this.refuse(key, `a list of ${count} numbers`);
  }

  /** A record within this one. One that is left out is empty. */
  child(key: string): Entry {
    return new Entry(this.raw(key) ?? {}, this.file, [...this.keys, key]);
  }

  children(key: string): Entry[] {
    return this.list(key).map((item, index) => new Entry(item, this.file, [...this.keys, key, index]));
  }

  /** Like `children`, for a list that may have gaps. */
  optionalChildren(key: string): (Entry | null)[] {
    return this.list(key).map((item, index) =>
      item === null ? null : new Entry(item, this.file, [...this.keys, key, index]),
    );
  }
}

/** NaN for anything but a number or a decimal in text. */
function toNumber(value: unknown): number {
  if (typeof value === 'string' && value.length < 100 && DECIMAL.test(value)) return Number(value) + 0;
  return typeof value === 'number' ? value + 0 : NaN;
}

function range(least: number, most: number): string {
  if (least <= -FARTHEST) return '';
  return most === FARTHEST ? ` from ${least} up` : ` from ${least} to ${most}`;
}
