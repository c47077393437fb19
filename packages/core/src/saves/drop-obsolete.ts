import { isInputError } from '../errors';
import type { Game } from '../game/definition';
import { layoutOf } from '../game/layout';
import { dropUndeclared } from '../values/overlay';
import { entries, fromEntries, hasOwn, isArray, isRecord, type PlainRecord } from '../values/plain';
import type { SaveDocument } from './document';

function takesInput(game: Game, input: PlainRecord): boolean {
  try {
    layoutOf(game).input.readSeat(input, 0);
    return true;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

function dropControls(game: Game, input: PlainRecord): PlainRecord {
  return fromEntries(entries(input).filter(([name, held]) => takesInput(game, { [name]: held })));
}

/**
 * Takes out of a save what its game no longer has, where that cannot be a player's progress: settings, looks, empty
 * groups and held controls. State, fields and seats stay, and are refused, since one that is gone may have been renamed.
 */
export function dropObsolete(game: Game, save: SaveDocument): void {
  const { groups = {}, art = {} } = game;
  save.config = dropUndeclared(layoutOf(game).configSpec, save.config) as PlainRecord;
  const { players } = save.input;
  save.input = isArray(players)
    ? { players: players.map((seat) => (isRecord(seat) ? dropControls(game, seat) : seat)) }
    : dropControls(game, save.input);
  for (const [name, stored] of entries(save.groups)) {
    if (!isRecord(stored)) continue;
    if (hasOwn(groups, name)) {
      const shown = (look: unknown): unknown =>
        typeof look === 'string' && !hasOwn(art, look) ? (groups[name].look ?? null) : look;
      stored.look = isArray(stored.look) ? stored.look.map(shown) : shown(stored.look);
    } else if (isArray(stored.id) && stored.id.length === 0) delete save.groups[name];
  }
}
