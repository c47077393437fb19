import { initialState, type Game, type Group, type Timers, type World } from '@tickwork/core';
import { SCREEN_FIELDS } from './state';
import type { Screen } from './types';

/** The names that a screen clears, with each union's members in its place. */
function clearedBy({ clears = [] }: Screen, game: Game): string[] {
  const { state = {}, groups = {}, unions = {}, timers = {} } = game;
  const expand = (names: readonly string[]): string[] =>
    names.flatMap((name) => [name, ...(unions[name] ?? [])]);
  if (clears !== 'all' && !('except' in clears)) return expand(clears);
  const kept = [...SCREEN_FIELDS, ...(clears === 'all' ? [] : expand(clears.except))];
  // A timer that has an owner lives as long as its owner does.
  const ownerless = Object.keys(timers).filter((kind) => timers[kind] === null);
  return [...Object.keys(state), ...Object.keys(groups), ...ownerless].filter((name) => !kept.includes(name));
}

/** Puts the state, groups and timers that a screen clears back as they were declared, and ends all effects. */
export function clearFor(screen: Screen, w: World): void {
  const { game } = w;
  const { groups = {}, timers = {} } = game;
  const initial = initialState(game);
  w.clearEffects();
  for (const name of clearedBy(screen, game)) {
    if (Object.hasOwn(initial, name)) w.state[name] = initial[name];
    if (Object.hasOwn(groups, name)) (w as World & Record<string, Group<unknown>>)[name].clear();
    if (Object.hasOwn(timers, name)) (w.timers as Timers).cancelAll(name);
  }
}
