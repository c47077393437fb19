import type * as v from 'valibot';
import { quote, unexpected } from '../errors';
import type { Game } from '../game/definition';
import { limits } from '../limits';
import { isInteger } from '../math/exact';
import { isRecord, type PlainRecord } from '../values/plain';
import { anyRecord, numberIn, textUpTo } from '../values/validate';

/** The versions of the stored formats that this engine writes. It reads these and all before them. */
export const FORMAT_VERSIONS = { save: 1, replay: 2 } as const;

export type FormatName = keyof typeof FORMAT_VERSIONS;

/** What saves and replays both begin with. */
export interface Header {
  readonly format: string;
  readonly formatVersion: number;
  readonly game: string;
  readonly gameVersion: number;
  readonly seed: string;
  /** Whole, so that retuning a default changes nothing that is stored. */
  readonly config: Readonly<PlainRecord>;
}

export function writeHeader(name: FormatName, game: Game, seed: string, config: Header['config']): Header {
  return {
    format: `tickwork-${name}`,
    formatVersion: FORMAT_VERSIONS[name],
    game: game.id,
    gameVersion: game.version,
    seed,
    config,
  };
}

export function headerSchemas(): { [Key in keyof Header]: v.GenericSchema<Header[Key]> } {
  const version = numberIn({ min: 1 }, true);
  return {
    format: textUpTo(),
    formatVersion: version,
    game: textUpTo(),
    gameVersion: version,
    seed: textUpTo(limits.seedLength),
    config: anyRecord(),
  };
}

/** Comes before any other check, since a newer format may differ in everything else. */
export function checkFormat(name: FormatName, document: unknown): void {
  if (!isRecord(document)) throw unexpected(document, `a Tickwork ${name}`, {});
  const { format, formatVersion } = document;
  if (format !== `tickwork-${name}`) throw unexpected(format, quote(`tickwork-${name}`), { path: 'format' });
  if (isInteger(formatVersion) && (formatVersion as number) > FORMAT_VERSIONS[name]) {
    throw unexpected(formatVersion, `at most ${FORMAT_VERSIONS[name]}: a newer Tickwork wrote this ${name}`, {
      path: 'formatVersion',
    });
  }
}

/** Refuses another game's file, and that of a newer version. */
export function checkOrigin(game: Game, { game: id, gameVersion }: Header): void {
  if (id !== game.id)
    throw unexpected(id, `${quote(game.id)}: this file is of another game`, { path: 'game' });
  const place = { path: 'gameVersion' };
  if (gameVersion > game.version)
    throw unexpected(gameVersion, `at most ${game.version}: a newer version of the game wrote this`, place);
}
