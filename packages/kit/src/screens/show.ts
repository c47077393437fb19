import { min, type Game, type Random, type World } from '@tickwork/core';
import { clearFor } from './clear';
import { showing, type Showing } from './state';
import type { Screen, Screens } from './types';

/** Where a game keeps its screens. Rules reach them through the world, so no rule imports the file that lists them. */
export const SCREENS = /* @__PURE__ */ Symbol.for('tickwork.screens');

/** The world of any game with screens, as rules have it. */
interface ScreenWorld {
  readonly state: Showing;
  readonly random: Random;
}

function screenNamed(w: World, name: string): Screen {
  const screens = (w.game as Game & { [SCREENS]?: Screens })[SCREENS];
  if (!screens) throw new Error('The game has no screens: pass it to withScreens');
  if (!Object.hasOwn(screens, name)) throw new Error(`The game has no screen named "${name}"`);
  return screens[name];
}

/** A question that is asked over a pause must not set the fight going. */
function isPaused(w: World, { paused, over }: Screen): boolean {
  return paused || (over !== undefined && isPaused(w, screenNamed(w, over)));
}

function turnTo(w: World, name: string, screen: Screen): void {
  const state = showing(w);
  state.screen = name;
  state.shownAt = w.tick;
  state.cursor = min(state.cursor, 0);
  w.paused = isPaused(w, screen);
}

export function enterScreen(w: World, name: string): void {
  const screen = screenNamed(w, name);
  if (screen.clears) clearFor(screen, w);
  turnTo(w, name, screen);
  screen.enter?.(w);
}

/**
 * Shows a screen at once, even the one that is showing: it clears what it `clears`, and then runs its `enter`. Any
 * clearing also ends effects. The press that shows a screen does not act on it too: in that tick, `w.pressed` is false
 * in its `update`.
 */
export function showScreen<W extends ScreenWorld>(w: W, name: W['state']['screen']): void;
export function showScreen(w: object, name: string): void {
  enterScreen(w as World, name);
}

/** Goes back to the screen that this one is `over`, with nothing cleared or entered. On any other screen it does nothing. */
export function closeScreen(w: ScreenWorld): void;
export function closeScreen(world: object): void {
  const w = world as World;
  const { over } = screenNamed(w, showing(w).screen);
  if (over !== undefined) turnTo(w, over, screenNamed(w, over));
}
