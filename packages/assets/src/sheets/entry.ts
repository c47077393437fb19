import { formatPath, unexpected, type InputError } from '@tickwork/core';

/** A part of a sheet's JSON that knows its own place, so that a bad value is named by it. */
export class Entry {
  constructor(
    readonly value: unknown,
    readonly keys: readonly (string | number)[] = [],
  ) {}

  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** An absent part has only absent members. */
  get(key: string): Entry {
    const members = this.present ? this.members('an object') : {};
    return new Entry(Object.hasOwn(members, key) ? members[key] : undefined, [...this.keys, key]);
  }

  /** The items of a list, or the members of an object. An absent part has none. */
  children(): Entry[] {
    if (!this.present) return [];
    const { value } = this;
    const pairs = Array.isArray(value) ? [...value.entries()] : Object.entries(this.members('a list'));
    return pairs.map(([key, child]) => new Entry(child, [...this.keys, key]));
  }

  text(): string {
    if (typeof this.value === 'string' && this.value !== '') return this.value;
    throw this.refuse('a name');
  }

  flag(): boolean {
    if (!this.present || typeof this.value === 'boolean') return this.value === true;
    throw this.refuse('true or false');
  }

  /** Both editors write some numbers as text. */
  number(least: number, most: number, whole = false): number {
    const { value } = this;
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    if (
      typeof number === 'number' &&
      number >= least &&
      number <= most &&
      (!whole || Number.isInteger(number))
    )
      return number;
    throw this.refuse(`a ${whole ? 'whole ' : ''}number from ${least} to ${most}`);
  }

  refuse(expected: string): InputError {
    return unexpected(this.value, expected, { path: formatPath(this.keys) });
  }

  private members(expected: string): Record<string, unknown> {
    if (typeof this.value !== 'object' || Array.isArray(this.value)) throw this.refuse(expected);
    return this.value as Record<string, unknown>;
  }
}
