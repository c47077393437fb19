import type { Declaration, Game } from '@tickwork/core';
import { menuOf, USUAL_CONTROLS } from './menu';
import { SCREEN_FIELDS } from './state';
import type { MenuControls, MenuOptions, Screen, Screens } from './types';

const SCREEN_KEYS = ['clears', 'over', 'paused', 'enter', 'onInput', 'back', 'update', 'view', 'menu'];

function namesIn({ clears = [] }: Screen): readonly string[] {
  return clears === 'all' ? [] : 'except' in clears ? clears.except : clears;
}

/** Catches what the compiler cannot, and what it would have for an author who writes JavaScript. */
export function checkScreens(game: Game, screens: Screens, options: MenuOptions): void {
  const { state = {}, input = {}, commands = {} } = game;
  const need = (holds: unknown, problem: string): void => {
    if (!holds) throw new Error(`withScreens("${game.id}"): ${problem}`);
  };
  const needControls = (controls: MenuControls, place: string): void => {
    for (const [job, name] of Object.entries(controls)) {
      const kind = job === 'across' || job === 'down' ? 'axis' : 'button';
      const advice = 'spread menuControls() into input, or name your own in controls';
      need(
        name === undefined || input[name]?.kind === kind,
        `${place} needs the ${kind} "${name}": ${advice}`,
      );
    }
  };
  const spec = (state.screen as Declaration<string> | undefined)?.$spec;
  const declared =
    spec?.kind === 'choice' && SCREEN_FIELDS.every((field) => field in state) ? spec.options : [];
  need(declared.length > 0, 'spread screenState(...names) into state');
  need(!('chooseItem' in commands), 'the game has screens already, or a command named chooseItem');
  for (const name of declared) need(Object.hasOwn(screens, name), `the screen ${name} is missing`);

  const clearable = Object.keys({ ...state, ...game.groups, ...game.unions, ...game.timers });
  for (const [name, screen] of Object.entries(screens)) {
    need(declared.includes(name), `the screen ${name} is not in screenState`);
    for (const key of Object.keys(screen))
      need(SCREEN_KEYS.includes(key), `${name} has the unknown key "${key}"`);
    for (const cleared of namesIn(screen))
      need(
        clearable.includes(cleared),
        `${name}.clears names "${cleared}", which is not state, a group or a timer`,
      );
    const above = [name];
    for (let { over } = screen; over !== undefined; over = screens[over].over) {
      need(Object.hasOwn(screens, over), `${above.at(-1)}.over is "${over}", which is not a screen`);
      need(!above.includes(over), `${over} is over itself`);
      above.push(over);
    }
    const isPaused = above.some((each) => screens[each].paused);
    need(!(isPaused && screen.update), `${name} is paused, so its update would never run`);
    const controls = menuOf(screen)?.controls ?? options.controls ?? USUAL_CONTROLS;
    if (screen.menu) needControls(controls, `${name}.menu`);
    if (screen.back) need(controls.back, `${name}.back needs a back control`);
    if (screen.back) needControls({ back: controls.back }, `${name}.back`);
  }
}
