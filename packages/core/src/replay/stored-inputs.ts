import { isArray, fromEntries, keys } from '../values/plain';
import { BLOCK_RUNS, packRuns, unpackRuns, type Block, type Run } from './block';
import type { Replay } from './format';

/** An entry of `inputs` in a file. */
export type Entry = Run | Block;

/** A replay as its file has it. */
export type StoredReplay = Omit<Replay, 'inputs'> & { readonly inputs: readonly Entry[] };

const packedInputs = /* @__PURE__ */ new WeakMap<object, readonly Entry[]>();

export function isRun(entry: Entry): entry is Run {
  return isArray(entry);
}

export function runsOf(entry: Entry, index: number): readonly Run[] {
  return isRun(entry) ? [entry] : unpackRuns(entry, `inputs[${index}]`);
}

/** Gives a replay whose `inputs` are unpacked when first read, since hours of runs take fifty times the memory. */
export function fromStored(stored: StoredReplay): Replay {
  if (stored.inputs.every(isRun)) return stored as Replay;
  let runs: readonly Run[] | undefined;
  const replay = {
    ...stored,
    get inputs(): readonly Run[] {
      return (replay.inputs = runs ?? stored.inputs.flatMap(runsOf));
    },
    set inputs(given) {
      runs = given;
      packedInputs.delete(replay);
    },
  };
  packedInputs.set(replay, stored.inputs);
  return replay;
}

/** The way to read a replay's input without unpacking all of it. */
export function toStored(replay: Replay): StoredReplay {
  const inputs = packedInputs.get(replay);
  if (!inputs) return replay;
  const names = keys(replay) as (keyof Replay)[];
  return fromEntries(names.map((name) => [name, name === 'inputs' ? inputs : replay[name]])) as StoredReplay;
}

/** Packs plain runs in full blocks. The last few stay plain, and so does all of a short replay. */
export function packEntries(entries: readonly Entry[]): readonly Entry[] {
  if (!entries.every(isRun)) return entries;
  const packed: Entry[] = [];
  let at = 0;
  for (; at + BLOCK_RUNS < entries.length; at += BLOCK_RUNS)
    packed.push(packRuns(entries.slice(at, at + BLOCK_RUNS)));
  return [...packed, ...entries.slice(at)];
}
