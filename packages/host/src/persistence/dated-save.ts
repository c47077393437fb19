import { hashValue, limits, parseJson, unexpected, type Game } from '@tickwork/core';
import {
  anyRecord,
  checkFormatVersion,
  checkJsonSize,
  exactRecord,
  FORMAT_VERSIONS,
  isIntactSave,
  isNewer,
  isRecord,
  numberIn,
  textUpTo,
  untyped,
  validate,
  type PlainRecord,
} from '@tickwork/core/internal';
import * as v from 'valibot';
import { DatedSim } from './dated-sim';
import { defaultedKeys, openRetuned } from './kept-config';
import { LATEST_MS, WallClock } from './wall-clock';

const FORMAT = 'tickwork-dated-save';
const FORMAT_VERSION = 2;

/** A save with the wall time of its tick. All but the save has a checksum too, since a wrong digit could be years. */
export function writeDatedSave({ sim, at, clock, chosen, undoPoint }: DatedSim): string {
  const facts = {
    savedAt: at,
    seenAt: clock.seenAt,
    setBackMs: clock.setBackMs,
    defaulted: defaultedKeys(sim.config, chosen),
    undoPoint,
    assisted: untyped(sim).assisted,
  };
  const head = { format: FORMAT, formatVersion: FORMAT_VERSION, ...facts, checksum: hashValue(facts) };
  const text = `${JSON.stringify(head).slice(0, -1)},"save":${sim.save()}}\n`;
  checkJsonSize(text, limits.saveBytes);
  return text;
}

function hasIntactFacts(json: PlainRecord): boolean {
  const unsigned = { format: undefined, formatVersion: undefined, checksum: undefined, save: undefined };
  return hashValue({ ...json, ...unsigned }) === json.checksum;
}

/** Opens a dated save, or the plain text of `sim.save()`, which is taken to be of `now`. */
export function readDatedSave(game: Game, text: string, now: number): DatedSim {
  const json = parseJson(text, limits.saveBytes);
  if (!isRecord(json) || json.format !== FORMAT) {
    const { sim, chosen } = openRetuned(game, json);
    return DatedSim.asOf(sim, now, chosen);
  }
  checkFormatVersion(json, FORMAT_VERSION, 'save');
  const time = numberIn({ min: -LATEST_MS, max: LATEST_MS }, false);
  const fields = exactRecord({
    format: textUpTo(),
    formatVersion: numberIn({ min: 1 }, true),
    savedAt: time,
    setBackMs: numberIn({ min: 0 }, false),
    checksum: textUpTo(),
    save: v.unknown(),
    // Format 1 lacks these.
    seenAt: v.optional(time),
    defaulted: v.optional(anyRecord()),
    assisted: v.optional(v.boolean(), false),
    undoPoint: v.nullish(exactRecord({ at: time, save: v.unknown() })),
  });
  const { savedAt, seenAt, setBackMs, defaulted, undoPoint, assisted, checksum, save } = validate(
    fields,
    json,
  );
  if (!hasIntactFacts(json))
    throw unexpected(checksum, 'the checksum of the times: the save is damaged, or was edited', {
      path: 'checksum',
    });
  const { sim, chosen } = openRetuned(game, save, defaulted);
  untyped(sim).assisted = assisted;
  const clock = new WallClock(game.ticksPerSecond, sim.tick, savedAt, seenAt, setBackMs);
  return new DatedSim(sim, clock, chosen, undoPoint);
}

/** The game from before an absence, if `now` shows that the clock which told of the absence was fast. */
export function undoFalseAbsence(dated: DatedSim, now: number): DatedSim | null {
  const point = dated.disprovedBy(now);
  if (!point) return null;
  const { game, config } = dated.sim;
  const { sim, chosen } = openRetuned(game, point.save, defaultedKeys(config, dated.chosen));
  untyped(sim).assisted = untyped(dated.sim).assisted;
  return DatedSim.asOf(sim, point.at, chosen);
}

/** Why a save was refused: it is `damaged`, or it is sound and this build is older than it or does not fit it. */
export function diagnose(game: Game, text: string): 'damaged' | 'newer' | 'unfit' {
  let json: unknown;
  try {
    json = parseJson(text, limits.saveBytes);
  } catch {
    return 'damaged';
  }
  if (isRecord(json) && json.format === FORMAT) {
    if (isNewer(json.formatVersion, FORMAT_VERSION)) return 'newer';
    const isIntact =
      hasIntactFacts(json) && (json.formatVersion === 1 || json.formatVersion === FORMAT_VERSION);
    json = isIntact && json.save;
  }
  if (!isRecord(json) || !isIntactSave(json)) return 'damaged';
  return isNewer(json.formatVersion, FORMAT_VERSIONS.save) || isNewer(json.gameVersion, game.version)
    ? 'newer'
    : 'unfit';
}
