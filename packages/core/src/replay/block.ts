// Columnar encoding of input, which docs/formats.md specifies. It follows the shape of the input's JSON and knows
// no game, so it packs a list of seats as it does one seat.
import type { AnyInput } from '../input/any-input';
import { abs, floor, isInteger } from '../math/exact';
import { entries, fromEntries, isArray, isRecord, keys, ownValue, type PlainRecord } from '../values/plain';
import { damagedBlock, decodeVlq, encodeVlq } from '../json/vlq';

/** So many ticks of one input, or so many that were skipped. */
export type Run = readonly [ticks: number, input: AnyInput | 'skip'];

/** The codes of one field through a block's runs and, where it holds objects or lists, the columns within it. */
type Column = string | readonly [codes: string, within: Readonly<Record<string, Column>>];

/** Runs of input, packed. */
export interface Block {
  /** The length of each run. Each takes a character at least, so a small file cannot unpack to a huge one. */
  readonly ticks: string;
  readonly input: Column;
  /** What the columns refer to by its index, such as `true`, `"skip"` or a list of commands. */
  readonly values: readonly unknown[];
}

/** The most runs in a block, and in a replay that is written plainly. */
export const BLOCK_RUNS = 2048;
const MOST_COLUMNS = 1024;
const LARGEST_STEP_COUNT = 1e12;

const ABSENT = 0;
const OBJECT = 1;
const LIST = 2;
const FIRST_VALUE = 3;

/** Numbers are counted in the steps to which input is rounded. */
const stepsWithin = (name: string): number => (name === 'pointer' ? 8 : 64);
// Zigzag encoding: 0, -1, 1, -2 become 0, 1, 2, 3.
const zigzag = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number);
const unzigzag = (code: number): number => (code % 2 === 0 ? code / 2 : -(code + 1) / 2);

/** `whole` keeps each input as one value, for input that has more fields than a reader takes columns. */
export function packRuns(runs: readonly Run[], whole = false): Block {
  const values: unknown[] = [];
  let columns = 0;
  const indexes = new Map<string, number>();

  function symbolOf(cell: unknown, name: string): number {
    if (cell === undefined) return ABSENT;
    if (isRecord(cell) && !whole) return OBJECT;
    if (isArray(cell) && name !== 'commands') return LIST;
    const json = JSON.stringify(cell);
    if (!indexes.has(json)) indexes.set(json, values.push(cell) - 1);
    return FIRST_VALUE + indexes.get(json)!;
  }

  function pack(cells: readonly unknown[], name: string, steps: number): Column {
    columns++;
    const codes: number[] = [];
    const parents: PlainRecord[] = [];
    let lastCount = 0;
    let symbol = -1;
    const repeat = (): number =>
      codes[codes.length - 1] % 4 === 0 ? (codes[codes.length - 1] += 4) : codes.push(0);
    cells.forEach((cell, at) => {
      const count = typeof cell === 'number' ? cell * steps : NaN;
      if (at > 0 && cell === cells[at - 1]) repeat();
      else if (isInteger(count) && abs(count) < LARGEST_STEP_COUNT) {
        codes.push(2 * zigzag(count - lastCount) + 1);
        [lastCount, symbol] = [count, -1];
      } else if (symbol === (symbol = symbolOf(cell, name))) repeat();
      else codes.push(4 * symbol + 2);
      if (symbol === OBJECT || symbol === LIST) parents.push(cell as PlainRecord);
    });
    const names = new Set<string>();
    for (const parent of parents)
      for (const key of keys(parent)) if (parent[key] !== undefined) names.add(key);
    const within = [...names].map((key) => {
      const fields = parents.map((parent) => ownValue(parent, key));
      return [key, pack(fields, key, stepsWithin(name))];
    });
    return names.size === 0 ? encodeVlq(codes) : [encodeVlq(codes), fromEntries(within)];
  }

  const inputs = runs.map(([, input]) => input);
  const input = pack(inputs, '', 1);
  if (columns > MOST_COLUMNS) return packRuns(runs, true);
  return { ticks: encodeVlq(runs.map(([ticks]) => ticks - 1)), input, values };
}

/** The length of each of a block's runs, which is far cheaper to read than their input. */
export function ticksOfRuns(block: Block, path: string): number[] {
  const ticks = decodeVlq(block.ticks, BLOCK_RUNS, path).map((count) => count + 1);
  if (ticks.length === 0) throw damagedBlock(path);
  return ticks;
}

/** The runs of a block that may come from anywhere. What their input holds is for an `InputReader` to check. */
export function unpackRuns(block: Block, path: string): Run[] {
  const { values } = block;
  let columns = 0;
  const insist = (sound: boolean): void => {
    if (!sound) throw damagedBlock(path);
  };

  function unpack(column: unknown, length: number, name: string, steps: number): unknown[] {
    const [codes, within] = isArray(column) && column.length === 2 ? column : [column, {}];
    insist(++columns <= MOST_COLUMNS && isRecord(within));
    const cells: unknown[] = [];
    const parents: PlainRecord[] = [];
    let count = 0;
    let symbol = -1;
    for (const code of decodeVlq(codes, length, path)) {
      const repeats = code % 4 === 0;
      const end = cells.length + (repeats ? code / 4 + 1 : 1);
      if (code % 2 === 1) {
        count += unzigzag((code - 1) / 2);
        symbol = -1;
      } else if (!repeats) symbol = floor(code / 4);
      insist(end <= length && symbol < FIRST_VALUE + values.length && !(repeats && cells.length === 0));
      while (cells.length < end) {
        if (symbol === OBJECT || symbol === LIST) {
          cells.push(symbol === OBJECT ? {} : []);
          parents.push(cells[cells.length - 1] as PlainRecord);
        } else
          cells.push(
            symbol < 0 ? count / steps : symbol === ABSENT ? undefined : values[symbol - FIRST_VALUE],
          );
      }
    }
    insist(cells.length === length);
    for (const [key, inner] of entries(within as PlainRecord)) {
      const fields = unpack(inner, parents.length, key, stepsWithin(name));
      insist(key !== '__proto__' && fields.some((field) => field !== undefined));
      parents.forEach((parent, at) => {
        if (fields[at] === undefined) return;
        insist(!isArray(parent) || key === String(parent.length));
        parent[key] = fields[at];
      });
    }
    return cells;
  }

  insist(isArray(values) && keys(block).length === 3);
  const ticks = ticksOfRuns(block, path);
  return unpack(block.input, ticks.length, '', 1).map((input, run) => {
    insist(input === 'skip' || isRecord(input));
    return [ticks[run], input as Run[1]];
  });
}
