import * as v from 'valibot';
import { decodeNumbers } from '../json/special-numbers';
import { hashValue } from '../values/hasher';
import { isRecord, type PlainRecord } from '../values/plain';
import { anyRecord, exactRecord, numberIn, textUpTo, validate } from '../values/validate';
import { checkFormat, FORMAT_VERSIONS, headerSchemas, type Header } from './header';
import { isNewer } from './versions';

export interface SaveDocument extends Header {
  config: PlainRecord;
  tick: number;
  time: number;
  paused?: unknown;
  nextId: number;
  input: PlainRecord;
  rng: { c: number; s0: number; s1: number; s2: number };
  state: PlainRecord;
  groups: Record<string, PlainRecord>;
  timers: PlainRecord;
  checksum: string;
}

/** The multiplier of the generator, which bounds its carry. */
const LARGEST_CARRY = 2091639;

function saveSchema(): v.GenericSchema<unknown, SaveDocument> {
  const count = numberIn({ min: 0 }, true);
  const fraction = numberIn({ min: 0, max: 1 }, false);
  return exactRecord({
    ...headerSchemas(),
    tick: count,
    time: count,
    // 0.1.0 stored whatever a rule had assigned.
    paused: v.optional(v.unknown()),
    nextId: numberIn({ min: 1 }, true),
    input: anyRecord(),
    rng: exactRecord({
      c: numberIn({ min: 0, max: LARGEST_CARRY }, true),
      s0: fraction,
      s1: fraction,
      s2: fraction,
    }),
    state: anyRecord(),
    groups: anyRecord() as v.GenericSchema<SaveDocument['groups']>,
    timers: anyRecord(),
    checksum: textUpTo(),
  });
}

/** Checks the form that the saves of all games share. It gives a copy, and leaves `json` unchanged. */
export function readDocument(json: unknown): SaveDocument {
  checkFormat('save', json);
  return validate(saveSchema(), decodeNumbers(json));
}

export function isIntact({ checksum, ...content }: { readonly checksum?: unknown }): boolean {
  return hashValue(content) === checksum;
}

/** Whether parsed JSON is a save just as it was written, be it one that this build can open or not. */
export function isIntactSave(json: unknown): boolean {
  if (!isRecord(json) || json.format !== 'tickwork-save') return false;
  // A newer format may have another checksum.
  if (isNewer(json.formatVersion, FORMAT_VERSIONS.save)) return true;
  return isIntact(decodeNumbers(json) as PlainRecord);
}
