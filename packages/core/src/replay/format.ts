import * as v from 'valibot';
import { InputError, unexpected } from '../errors';
import { checkFormat, FORMAT_VERSIONS, headerSchemas, type Header } from '../saves/header';
import { parseJson } from '../json/parse';
import { checkJsonSize } from '../json/size';
import { limits } from '../limits';
import { isInteger } from '../math/exact';
import { entries, isArray, isRecord } from '../values/plain';
import { anyRecord, exactRecord, numberIn, textUpTo, validate } from '../values/validate';
import { ticksOfRuns, type Run } from './block';
import { fromStored, isRun, packEntries, toStored, type StoredReplay } from './stored-inputs';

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
  /** Those of a long replay are kept packed until this is first read. */
  readonly inputs: readonly Run[];
  /** In order, from the first tick to the last. */
  readonly checkpoints: readonly Checkpoint[];
}

/** The ticks at which a replay begins and ends. */
export function replaySpan(replay: Replay): Span {
  return spanOf(toStored(replay));
}

interface Span {
  readonly first: number;
  readonly last: number;
}

function spanOf({ start, inputs }: StoredReplay): Span {
  const first = (start?.tick ?? 0) as number;
  let last = first;
  inputs.forEach((entry, index) => {
    if (isRun(entry)) last += entry[0];
    else for (const ticks of ticksOfRuns(entry, `inputs[${index}]`)) last += ticks;
  });
  return { first, last };
}

/** A starting save has a limit of its own, on top of that on the rest. */
function mostBytes(hasStart: boolean): number {
  return limits.replayBytes + (hasStart ? limits.saveBytes : 0);
}

function checkLengthBesidesStart({ length }: string, { start }: StoredReplay): void {
  if (length <= limits.replayBytes) return;
  const rest = length - (start ? JSON.stringify(start).length : 0);
  if (rest > limits.replayBytes)
    throw new InputError(
      `found ${rest} characters besides a starting save, expected at most ${limits.replayBytes}`,
    );
}

// The two long lists are checked by hand, since a schema would cost far more for each entry.
function checkEntries(replay: StoredReplay): void {
  replay.inputs.forEach((run: unknown, index) => {
    if (replay.formatVersion > 1 && isRecord(run)) return;
    const pair = isArray(run) && run.length === 2;
    if (pair && isInteger(run[0]) && run[0] >= 1 && (run[1] === 'skip' || isRecord(run[1]))) return;
    if (!pair) throw unexpected(run, '[ticks, input]', { path: `inputs[${index}]` });
    if (!isInteger(run[0]) || run[0] < 1)
      throw unexpected(run[0], 'a whole number of ticks from 1 up', { path: `inputs[${index}][0]` });
    throw unexpected(run[1], 'an object or "skip"', { path: `inputs[${index}][1]` });
  });
  const { first, last } = spanOf(replay);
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
  const json =
    typeof source === 'string'
      ? parseJson(source, mostBytes(/"start"\s*:\s*\{/.test(source)))
      : toStored(source);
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
  const stored: StoredReplay = validate(schema, json);
  if (typeof source === 'string') checkLengthBesidesStart(source, stored);
  checkEntries(stored);
  return fromStored(stored);
}

/** A replay as JSON text. A short one has a line for each input, so that it reads and diffs well. A long one is packed. */
export function stringifyReplay(replay: Replay): string {
  const stored = toStored(replay);
  const inputs = packEntries(stored.inputs);
  const formatVersion = inputs.every(isRun) ? stored.formatVersion : FORMAT_VERSIONS.replay;
  const fields = entries({ ...stored, formatVersion, inputs }).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const json = isArray(value)
      ? `[\n${value.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`
      : JSON.stringify(value);
    return `"${key}": ${json}`;
  });
  const text = `{\n${fields.join(',\n')}\n}\n`;
  checkJsonSize(text, mostBytes(stored.start !== undefined));
  checkLengthBesidesStart(text, stored);
  return text;
}
