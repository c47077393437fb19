import { quote } from '../errors';
import { limits } from '../limits';
import { isInteger } from '../math/exact';
import { holdsGrid, specOf } from '../values/declare';
import { entries, hasOwn, isRecord, keys } from '../values/plain';
import type { Game } from './definition';

const WORLD_MEMBERS =
  'tick time config input state paused random timers pressed released pushed emit clearEffects collide separate'.split(
    ' ',
  );
const GROUP_KEYS = 'look width height shape swept lifetime fields'.split(' ');
const GAME_KEYS = `id version title width height expandsTo ticksPerSecond pointer players minPlayers
  config state art fonts groups unions input commands timers events sounds music effects profile records runStarts migrateProfile
  start onJoin onLeave onCommand onInput onTimer update score status view bot botWaits files checkConfig checkLoaded warnings migrate migrateInput`.split(
  /\s+/,
);

/** Whether a value, such as an export of a module, is a game. */
export function isGame(value: unknown): value is Game {
  return (
    isRecord(value) &&
    typeof value.id === 'string' &&
    typeof value.ticksPerSecond === 'number' &&
    'version' in value
  );
}

/** Catches what the compiler cannot, and what it would have for an author who writes JavaScript. */
export function checkDefinition(game: Game): void {
  const { groups = {}, unions = {}, timers = {}, commands = {}, input = {}, art = {} } = game;
  const need = (holds: unknown, problem: string): void => {
    if (!holds) throw new Error(`defineGame(${quote(game.id)}): ${problem}`);
  };
  need(typeof game.id === 'string' && game.id !== '', 'id must be a name');
  need(isInteger(game.version) && game.version >= 1, 'version must be a whole number from 1 up');
  for (const key of ['width', 'height', 'ticksPerSecond'] as const) {
    need(game[key] > 0 && game[key] < Infinity, `${key} must be a number above 0`);
  }
  const { players = 1, minPlayers = 1 } = game;
  for (const [key, count, most] of [
    ['players', players, limits.seats],
    ['minPlayers', minPlayers, players],
  ] as const)
    need(isInteger(count) && count >= 1 && count <= most, `${key} must be a whole number from 1 to ${most}`);
  need(
    players === 1 || ![groups, unions, input].some((section) => hasOwn(section, 'players')),
    'in a game with seats, no group or control can be named players',
  );
  for (const key of game.expandsTo ? (['width', 'height'] as const) : []) {
    const most = game.expandsTo![key];
    need(most >= game[key] && most < Infinity, `expandsTo.${key} must be a number from ${game[key]} up`);
  }
  for (const section of ['config', 'state', 'commands', 'events', 'profile'] as const)
    need(
      !holdsGrid(specOf(game[section] ?? {}, section)) || section === 'state',
      `${section} cannot hold a grid`,
    );
  for (const name of [...keys(groups), ...keys(unions)]) {
    need(
      !WORLD_MEMBERS.includes(name) && !(name in {}),
      `a group cannot be named ${name}, which the world already has`,
    );
  }
  for (const key of keys(game)) need(GAME_KEYS.includes(key), `unknown key ${quote(key)}`);
  for (const [name, group] of entries(groups)) {
    const { look, shape = 'box' } = group;
    for (const key of keys(group))
      need(GROUP_KEYS.includes(key), `groups.${name} has the unknown key ${quote(key)}`);
    need(
      shape === 'box' || shape === 'circle' || shape?.placeRow,
      `groups.${name}.shape must be "box" or "circle", or made by turnedBox(), capsule() or polygon()`,
    );
    need(
      look === undefined || hasOwn(art, look),
      `groups.${name}.look is ${quote(look)}, which is not in art`,
    );
  }
  for (const [name, members] of entries(unions)) {
    need(!hasOwn(groups, name), `${name} is both a group and a union`);
    const distinct = new Set(members.filter((member) => hasOwn(groups, member)));
    need(distinct.size > 0 && distinct.size === members.length, `unions.${name} must list groups, each once`);
  }
  for (const [kind, owner] of entries(timers)) {
    need(
      owner === null || hasOwn(groups, owner) || hasOwn(unions, owner),
      `timers.${kind} must be a group, a union or null`,
    );
    need(game.onTimer?.[kind], `the timer ${kind} has no handler in onTimer`);
  }
  for (const [type, payload] of entries(commands)) {
    need(
      !('type' in payload),
      `commands.${type} cannot have a field named type, which holds the command's name`,
    );
    need(game.onCommand?.[type], `the command ${type} has no handler in onCommand`);
  }
  for (const [name, handler] of entries(game.effects ?? {})) {
    need(hasOwn(game.events ?? {}, name), `effects.${name} is not one of the game's events`);
    need(typeof handler === 'function', `effects.${name} must be a function from the event to its effects`);
  }
  for (const name of [...keys(game.records ?? {}), ...(game.runStarts ? [game.runStarts] : [])])
    need(
      hasOwn(game.events ?? {}, name),
      `records or runStarts names ${quote(name)}, which is not one of the game's events`,
    );
  need(!('pointer' in input || 'commands' in input), 'a control cannot be named pointer or commands');
}
