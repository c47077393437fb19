import { Engine } from '../engine/engine';
import { unexpected } from '../errors';
import { reopenConfig } from '../game/config';
import type { Game } from '../game/definition';
import { schemaOf, validate } from '../values/validate';
import { isIntact, readDocument, type SaveDocument } from './document';
import { dropObsolete } from './drop-obsolete';
import { fillEngine } from './fill-engine';
import { checkOrigin } from './header';

function refuseDamaged(game: Game, save: SaveDocument): never {
  // A field that is wrong says more than a checksum can.
  if (save.gameVersion === game.version) {
    const engine = new Engine(game, save.seed, reopenConfig(game, save.config));
    fillEngine(engine, save);
    validate(schemaOf(engine.layout.stateSpec, 'damaged state'), save.state, 'state');
  }
  throw unexpected(save.checksum, 'the checksum of the content: the save is damaged, or was edited', {
    path: 'checksum',
  });
}

/** Checks a save that has been parsed as JSON, and gives a copy that is brought up to this build of the game. */
export function readSave(game: Game, json: unknown): SaveDocument {
  const save = readDocument(json);
  checkOrigin(game, save);
  if (!isIntact(save)) refuseDamaged(game, save);
  if (save.gameVersion < game.version) game.migrate?.(save, save.gameVersion);
  dropObsolete(game, save);
  return save;
}
