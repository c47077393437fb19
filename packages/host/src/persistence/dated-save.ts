import * as v from 'valibot';
import {
  hashValue,
  isInputError,
  limits,
  parseJson,
  unexpected,
  type Game,
  type Schema,
} from '@tickwork/core';
import {
  exactRecord,
  FORMAT_VERSIONS,
  isRecord,
  numberIn,
  openSave,
  textUpTo,
  typed,
  validate,
} from '@tickwork/core/internal';
import { LATEST_MS, DatedSim } from './dated-sim';

const FORMAT = 'tickwork-dated-save';
const FORMAT_VERSION = 1;

/** A save with the wall time of its tick. The times have a checksum too, since a wrong digit could be years. */
export function writeDatedSave<S extends Schema>({ sim, at, setBackMs }: DatedSim<S>): string {
  const times = { savedAt: at, setBackMs };
  const head = { format: FORMAT, formatVersion: FORMAT_VERSION, ...times, checksum: hashValue(times) };
  return `${JSON.stringify(head).slice(0, -1)},"save":${sim.save()}}\n`;
}

/** Opens a dated save, or the plain text of `sim.save()`, which is taken to be of `now`. */
export function readDatedSave<S extends Schema>(game: Game<S>, text: string, now: number): DatedSim<S> {
  const json = parseJson(text, limits.saveBytes);
  if (!isRecord(json) || json.format !== FORMAT)
    return new DatedSim(typed<S>(openSave(game, json, undefined)), now);
  if (isAbove(json.formatVersion, FORMAT_VERSION)) {
    const expected = `at most ${FORMAT_VERSION}: a newer Tickwork wrote this save`;
    throw unexpected(json.formatVersion, expected, { path: 'formatVersion' });
  }
  const fields = exactRecord({
    format: textUpTo(),
    formatVersion: numberIn({ min: 1 }, true),
    savedAt: numberIn({ min: -LATEST_MS, max: LATEST_MS }, false),
    setBackMs: numberIn({ min: 0 }, false),
    checksum: textUpTo(),
    save: v.unknown(),
  });
  const { savedAt, setBackMs, checksum, save } = validate(fields, json);
  if (hashValue({ savedAt, setBackMs }) !== checksum)
    throw unexpected(checksum, 'the checksum of the times: the save is damaged, or was edited', {
      path: 'checksum',
    });
  return new DatedSim(typed<S>(openSave(game, save, undefined)), savedAt, setBackMs);
}

function isAbove(version: unknown, known: number): boolean {
  return typeof version === 'number' && version > known;
}

/** Whether a save that was refused says that a newer engine or game wrote it. */
export function isNewer(game: Game, text: string): boolean {
  try {
    const json = parseJson(text, limits.saveBytes);
    if (!isRecord(json)) return false;
    const save = isRecord(json.save) ? json.save : json;
    return (
      (json.format === FORMAT && isAbove(json.formatVersion, FORMAT_VERSION)) ||
      isAbove(save.formatVersion, FORMAT_VERSIONS.save) ||
      isAbove(save.gameVersion, game.version)
    );
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}
