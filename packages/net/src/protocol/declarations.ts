import { hashValue, type Game } from '@tickwork/core';
import { keys } from '@tickwork/core/internal';

const namesIn = (declared: object = {}): string[] => keys(declared).sort();

/**
 * Tells apart two builds of a game whose author forgot to raise its version. It leaves out what may rightly differ
 * between them: defaults, which the room settles, and keys, art and sounds.
 */
export function hashDeclarations(game: Game): string {
  const { ticksPerSecond, width, height, pointer = false, groups = {} } = game;
  const fields = keys(groups).map((name) => [name, ...namesIn(groups[name].fields)].join());
  const names = [game.config, game.state, game.input, game.commands, game.timers].map(namesIn);
  return hashValue([ticksPerSecond, width, height, pointer, fields.sort(), names]);
}
