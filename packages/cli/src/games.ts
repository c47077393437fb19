import { InputError, isGame, quote, unexpected, type Game, type Replay } from '@tickwork/core';
import { builtInGames, builtInNames } from './built-in-games';
import { statIfAny } from './files';

/** Splits `games.ts#pong` into a file and the name of an export, unless the `#` is part of the file's name. */
export async function locateModule(name: string): Promise<{ file: string; exported?: string }> {
  const [, file, exported] = /^(.+)#([\w$]+)$/s.exec(name) ?? [];
  return file && !(await statIfAny(name)) ? { file, exported } : { file: name };
}

/** All that the `<game>` of a command exports. */
export async function loadExports(name: string): Promise<Record<string, unknown>> {
  const builtIn = builtInGames.get(name);
  if (builtIn) return builtIn();
  const { file } = await locateModule(name);
  if (!(await statIfAny(file))?.isFile())
    throw new InputError(`found no such game, expected ${builtInNames} or the path of a module`, { file });
  const { importModule } = await import('./import-module');
  const module = await importModule(file);
  // As after `module.exports = game`.
  return isGame(module) ? { default: module } : module;
}

/** The games that a name stands for, by their exports' names. There is at least one. */
export async function loadGames(name: string): Promise<[string, Game][]> {
  const { file, exported } = await locateModule(name);
  const all = Object.entries(await loadExports(name));
  const games = all.filter((entry): entry is [string, Game] => isGame(entry[1]));
  if (games.length === 0)
    throw new InputError('found no game among its exports, expected the result of defineGame', { file });
  const named = games.filter(([key]) => exported === undefined || key === exported);
  if (named.length > 0) return named;
  throw unexpected(exported, `the name of an exported game: ${games.map(([key]) => key).join(', ')}`, {
    file,
  });
}

/** Loads a built-in game or a module's. Of a module with several games, `id` picks one. */
export async function loadGame(name: string, id?: string): Promise<Game> {
  const games = await loadGames(name);
  const withId = games.filter(([, game]) => game.id === id);
  const candidates = withId.length > 0 ? withId : games;
  const [key, game] = candidates.find(([exported]) => exported === 'default') ?? candidates[0];
  if (key === 'default' || candidates.every(([, other]) => other === game)) return game;
  const names = candidates.map(([exported]) => exported).join(', ');
  throw new InputError(`found several games (${names}), expected one: name it, as in ${name}#${key}`, {
    file: name,
  });
}

/** The game of a replay: the one in `module`, else a built-in one. A replay itself never names code to load. */
export async function gameOf(replay: Replay, file: string, module: string | undefined): Promise<Game> {
  if (module !== undefined || builtInGames.has(replay.game))
    return loadGame(module ?? replay.game, replay.game);
  throw new InputError(
    `found ${quote(replay.game)}, expected ${builtInNames}: give any other game's module with --game`,
    { file, path: 'game' },
  );
}
