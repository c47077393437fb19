import { formatPath } from '../errors';
import { imul } from '../math/exact';
import { isPacked } from './packed';
import { isArray, isRecord, keys, type PlainRecord } from './plain';

// A DataView fixes the byte order, which typed arrays leave to the machine.
const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

const NULL = 1;
const FALSE = 2;
const TRUE = 3;
const NUMBER = 4;
const TEXT = 5;
const LIST = 6;
const RECORD = 7;

const rotate = (word: number, by: number): number => {
  return (word << by) | (word >>> (32 - by));
};

// Each round can be undone, so one changed value always changes the hash. The rotations carry a flipped sign
// bit down into the low bits, where a second flip cannot cancel it.
const mixLeft = (left: number, right: number, word: number): number => {
  return (imul(rotate(imul(left ^ word, 0x9e3779b1), 15), 0x85ebca77) + right) | 0;
};

const mixRight = (right: number, left: number, word: number): number => {
  return (imul(rotate(imul(right ^ word, 0xc2b2ae3d), 13), 0x27d4eb2f) + left) | 0;
};

// A number's own toString(16) takes longer than hashing a small game does.
const BYTES = /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function hex(word: number): string {
  return BYTES[word >>> 24] + BYTES[(word >>> 16) & 255] + BYTES[(word >>> 8) & 255] + BYTES[word & 255];
}

/** What was found that is not plain data, and the way to it. */
interface Fault {
  readonly problem: string;
  readonly path: unknown[];
}

const within = (key: string | number, fault: Fault): Fault => ({ ...fault, path: [key, ...fault.path] });

/** A 64-bit hash. It tells accidents apart and is not cryptographic. Its bits are part of the replay format. */
export class Hasher {
  left = 0x243f6a88;
  right = 0x13198a2e;

  /** With `asStored`, a grid counts as its JSON, which is slower than its own hash but survives being parsed. */
  constructor(private readonly asStored = false) {}

  pair(low: number, high: number): void {
    this.left = mixLeft(this.left, this.right, low);
    this.right = mixRight(this.right, this.left, high);
  }

  /** Mixes in the first `count` numbers, and returns the index of a NaN among them, or -1. */
  numbers(numbers: Float64Array, count: number): number {
    let left = this.left | 0;
    let right = this.right | 0;
    for (let index = 0; index < count; index++) {
      const number = numbers[index];
      if (number !== number) return index;
      bits.setFloat64(0, number, true);
      left = mixLeft(left, right, bits.getInt32(0, true));
      right = mixRight(right, left, bits.getInt32(4, true));
    }
    this.left = left;
    this.right = right;
    return -1;
  }

  text(text: string): void {
    const { length } = text;
    let left = mixLeft(this.left, this.right, TEXT);
    let right = mixRight(this.right, left, length);
    for (let index = 0; index < length; index += 2) {
      left = mixLeft(left, right, text.charCodeAt(index));
      right = mixRight(right, left, index + 1 < length ? text.charCodeAt(index + 1) : 0);
    }
    this.left = left;
    this.right = right;
  }

  /** Mixes in JSON-like data, whatever the order of its keys. `path` names it in the error for anything else. */
  value(value: unknown, path: unknown[]): void {
    const fault = this.anything(value);
    if (fault) throw new Error(`${formatPath([...path, ...fault.path])} is ${fault.problem}`);
  }

  /** The hash so far, as 16 hexadecimal digits. */
  digest(): string {
    this.pair(0, 0);
    this.pair(0, 0);
    return hex(this.left) + hex(this.right);
  }

  private anything(value: unknown): Fault | null {
    if (typeof value === 'number') {
      if (value !== value) return { problem: 'NaN', path: [] };
      bits.setFloat64(0, value, true);
      this.pair(NUMBER, 0);
      this.pair(bits.getInt32(0, true), bits.getInt32(4, true));
    } else if (typeof value === 'string') this.text(value);
    else if (value === null || typeof value === 'boolean')
      this.pair(value === null ? NULL : value ? TRUE : FALSE, 0);
    else if (isArray(value)) return this.list(value);
    else if (isRecord(value)) return this.record(value);
    else if (isPacked(value)) return this.anything(this.asStored ? value.toJSON() : value.$digest());
    else {
      const found = value === undefined ? 'undefined' : `a ${value.constructor.name}`;
      return { problem: `${found}, but state holds only plain data`, path: [] };
    }
    return null;
  }

  private list(list: readonly unknown[]): Fault | null {
    this.pair(LIST, list.length);
    for (let index = 0; index < list.length; index++) {
      const fault = this.anything(list[index]);
      if (fault !== null) return within(index, fault);
    }
    return null;
  }

  private record(record: PlainRecord): Fault | null {
    let count = 0;
    let sorted = true;
    let previous: string | undefined;
    for (const name in record) {
      if (record[name] !== undefined) count++;
      // Comparing whole strings is a call into the engine, which first letters mostly spare.
      sorted &&= previous === undefined || previous.charCodeAt(0) < name.charCodeAt(0) || previous < name;
      previous = name;
    }
    this.pair(RECORD, count);
    let fault: Fault | null = null;
    // The keys of state are in order already, and `for...in` reads a field far faster than a list of names does.
    if (sorted) for (const name in record) fault ??= this.field(name, record[name]);
    else for (const name of keys(record).sort()) fault ??= this.field(name, record[name]);
    return fault;
  }

  private field(name: string, value: unknown): Fault | null {
    if (value === undefined) return null;
    this.text(name);
    const fault = this.anything(value);
    return fault && within(name, fault);
  }
}

/** A 64-bit hash of JSON-like data that ignores the order of keys. */
export function hashValue(value: unknown): string {
  const hasher = new Hasher(true);
  hasher.value(value, []);
  return hasher.digest();
}
