import type * as v from 'valibot';
import { quote, unexpected } from '../errors';
import type { Game } from '../game/definition';
import { limits } from '../limits';
import { isRecord, type PlainRecord } from '../values/plain';
import { anyRecord, numberIn, textUpTo } from '../values/validate';
import { checkFormatVersion, checkGameVersion } from './versions';

/** The versions of the stored formats that this engine writes. It reads these and all before them. */
export const FORMAT_VERSIONS = { save: 1, replay: 2 } as const;

type FormatName = keyof typeof FORMAT_VERSIONS;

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

/** Refuses what is another kind of file, or is in a newer format. */
export function checkFormat(name: FormatName, document: unknown): void {
  if (!isRecord(document)) throw unexpected(document, `a Tickwork ${name}`, {});
  const { format } = document;
  if (format !== `tickwork-${name}`) throw unexpected(format, quote(`tickwork-${name}`), { path: 'format' });
  checkFormatVersion(document, FORMAT_VERSIONS[name], name);
}

/** Refuses another game's file, and that of a newer version. */
export function checkOrigin(game: Game, { game: id, gameVersion }: Header): void {
  if (id !== game.id)
    throw unexpected(id, `${quote(game.id)}: this file is of another game`, { path: 'game' });
  checkGameVersion(gameVersion, game.version);
}
