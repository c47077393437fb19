import { derived, hashValue, type Game } from '@tickwork/core';
import {
  checkFormatVersion,
  checkGameVersion,
  decodeNumbers,
  encodeNumbers,
  isRecord,
  schemaOf,
  specOf,
  validate,
  type PlainRecord,
} from '@tickwork/core/internal';

const FORMAT = 'tickwork-profile';
const FORMAT_VERSION = 1;

const profileSchema = /* @__PURE__ */ derived((game: Game) =>
  schemaOf(specOf(game.profile ?? {}), 'stored state'),
);

/** A checked copy. What is missing takes its default. */
export function checkValues(game: Game, values: unknown): PlainRecord {
  // Hashing names a NaN, which would pass the schema and then keep every later change from being stored.
  hashValue({ profile: values });
  return validate(profileSchema(game), values, 'profile') as PlainRecord;
}

export function writeProfile(game: Game, values: PlainRecord): string {
  const content = { format: FORMAT, formatVersion: FORMAT_VERSION, gameVersion: game.version, values };
  return JSON.stringify(encodeNumbers({ ...content, checksum: hashValue(content) }));
}

function parse(text: string): unknown {
  try {
    return decodeNumbers(JSON.parse(text));
  } catch {
    return null;
  }
}

/** Gives null for text that is damaged, and throws for a sound profile that this build cannot open. */
export function readProfile(game: Game, text: string): PlainRecord | null {
  const json = parse(text);
  if (!isRecord(json) || json.format !== FORMAT) return null;
  checkFormatVersion(json, FORMAT_VERSION, 'profile');
  if (hashValue({ ...json, checksum: undefined }) !== json.checksum) return null;
  checkGameVersion(json.gameVersion, game.version);
  const { values, gameVersion } = json as { values: PlainRecord; gameVersion: number };
  if (gameVersion < game.version) game.migrateProfile?.(values, gameVersion);
  return checkValues(game, values);
}
