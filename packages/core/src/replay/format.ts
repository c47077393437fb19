import * as v from 'valibot';
import { InputError, unexpected } from '../errors';
import { checkFormat, headerSchemas, type Header } from '../saves/header';
import { parseJson } from '../json/parse';
import { checkJsonSize } from '../json/size';
import type { AnyInput } from '../input/any-input';
import { limits } from '../limits';
import { isInteger } from '../math/exact';
import { entries, isArray, isRecord } from '../values/plain';
import { anyRecord, exactRecord, numberIn, textUpTo, validate } from '../values/validate';

/** So many ticks of one input, or so many that were skipped. */
export type Run = readonly [ticks: number, input: AnyInput | 'skip'];

/** The hash that a simulation had at a tick. */
export type Checkpoint = readonly [tick: number, hash: string];

/** A run of a game as plain JSON: where it began, what was pressed, and hashes along the way. */
export interface Replay extends Header {
  /** Covers the hash, the math, the generator and the order of collisions. */
  readonly engineVersion: number;
  /** The save that the run began from, if not from the game's start. */
  readonly start?: Readonly<Record<string, unknown>>;
  /** What the game threw in the last tick, which therefore has no checkpoint. */
  readonly crash?: string;
  readonly inputs: readonly Run[];
  /** In order, from the first tick to the last. */
  readonly checkpoints: readonly Checkpoint[];
}

/** The ticks at which a replay begins and ends. */
export function replaySpan({ start, inputs }: Replay): { readonly first: number; readonly last: number } {
  const first = (start?.tick ?? 0) as number;
  return { first, last: inputs.reduce((tick, [ticks]) => tick + ticks, first) };
}

// The two long lists are checked by hand, since a schema would cost far more for each entry.
function checkEntries(replay: Replay): void {
  replay.inputs.forEach((run: unknown, index) => {
    const pair = isArray(run) && run.length === 2;
    if (pair && isInteger(run[0]) && run[0] >= 1 && (run[1] === 'skip' || isRecord(run[1]))) return;
    if (!pair) throw unexpected(run, '[ticks, input]', { path: `inputs[${index}]` });
    if (!isInteger(run[0]) || run[0] < 1)
      throw unexpected(run[0], 'a whole number of ticks from 1 up', { path: `inputs[${index}][0]` });
    throw unexpected(run[1], 'an object or "skip"', { path: `inputs[${index}][1]` });
  });
  const { first, last } = replaySpan(replay);
  if (!isInteger(first) || first < 0)
    throw unexpected(first, 'a whole number from 0 up', { path: 'start.tick' });
  if (!isInteger(last))
    throw unexpected(last, `at most ${Number.MAX_SAFE_INTEGER} ticks in all`, { path: 'inputs' });
  let previous = first - 1;
  replay.checkpoints.forEach((checkpoint: unknown, index) => {
    const path = `checkpoints[${index}]`;
    if (!isArray(checkpoint) || checkpoint.length !== 2)
      throw unexpected(checkpoint, '[tick, hash]', { path });
    const [tick, hash] = checkpoint;
    if (!isInteger(tick) || tick <= previous || tick > last) {
      throw unexpected(tick, `a tick above ${previous} and at most ${last}, where the inputs end`, {
        path: `${path}[0]`,
      });
    }
    if (typeof hash !== 'string' || !/^[0-9a-f]{16}$/.test(hash))
      throw unexpected(hash, '16 hexadecimal digits', { path: `${path}[1]` });
    previous = tick;
  });
  // Without this, a replay stripped of its checkpoints would pass any check.
  if (previous !== last && replay.crash === undefined) {
    throw new InputError(`found none at tick ${last}, where the inputs end, expected one`, {
      path: 'checkpoints',
    });
  }
  // A game that threw as it started has no state to hash.
  if (replay.checkpoints[0]?.[0] !== first && (replay.crash === undefined || first < last))
    throw new InputError(`found none at tick ${first}, where the inputs begin, expected one`, {
      path: 'checkpoints',
    });
}

/** Checks a replay's form, given as text or as parsed JSON. It needs no game, so it can tell which one to load. */
export function parseReplay(source: string | Replay): Replay {
  const json = typeof source === 'string' ? parseJson(source, limits.replayBytes) : source;
  checkFormat('replay', json);
  const list = v.custom<never[]>(isArray, 'a list');
  const schema = exactRecord({
    ...headerSchemas(),
    engineVersion: numberIn({ min: 1 }, true),
    start: v.optional(anyRecord()),
    crash: v.optional(textUpTo()),
    inputs: list,
    checkpoints: list,
  });
  const replay: Replay = validate(schema, json);
  checkEntries(replay);
  return replay;
}

/** A replay as JSON text, with a line for each input and checkpoint so that it reads and diffs well. */
export function stringifyReplay(replay: Replay): string {
  const fields = entries(replay).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const json = isArray(value)
      ? `[\n${value.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`
      : JSON.stringify(value);
    return `"${key}": ${json}`;
  });
  const text = `{\n${fields.join(',\n')}\n}\n`;
  checkJsonSize(text, limits.replayBytes);
  return text;
}
