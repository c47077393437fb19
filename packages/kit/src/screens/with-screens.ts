import {
  defineGame,
  integer,
  oneOf,
  type Draw,
  type DefinedGame,
  type Game,
  type Player,
  type ReadonlyWorld,
  type Schema,
  type World,
} from '@tickwork/core';
import { checkScreens } from './check';
import { drawMenu } from './draw-menu';
import { choose, isOpenTo, menuOf, playersOf, rowsOf, USUAL_CONTROLS, workMenu } from './menu';
import { enterScreen, SCREENS } from './show';
import { showing, type ScreenState } from './state';
import type { MenuControls, MenuOptions, Screen, Screens } from './types';

/** Runs a rule with no control newly down. It changes the world in place, as a second one would slow every rule. */
function withPressesSpent(w: World, rule: () => void): void {
  const readers = [w, ...playersOf(w)];
  const kept = readers.map(({ pressed, pushed }) => ({ pressed, pushed }));
  for (const reader of readers) Object.assign(reader, { pressed: () => false, pushed: () => 0 });
  try {
    rule();
  } finally {
    readers.forEach((reader, index) => Object.assign(reader, kept[index]));
  }
}

/**
 * Gives a game screens, and menus on them. The game's own rules and view run on every screen, before the screen's.
 * Its `start` runs once the first screen has been entered, and may show another.
 */
export function withScreens<S extends Schema & { readonly state: ScreenState }>(
  game: Game<S>,
  screens: NoInfer<Screens<S>>,
  options?: NoInfer<MenuOptions<S>>,
): DefinedGame<S>;
export function withScreens(game: Game, screens: Screens, options: MenuOptions = {}): object {
  checkScreens(game, screens, options);
  const present = (w: ReadonlyWorld): Screen => screens[showing(w).screen];
  const controlsOn = (screen: Screen): MenuControls =>
    menuOf(screen)?.controls ?? options.controls ?? USUAL_CONTROLS;

  function start(w: World): void {
    enterScreen(w, showing(w).screen);
    game.start?.(w);
  }

  /** A press that changes the screen is spent, so that it never acts on the next screen too. */
  function onInput(w: World): void {
    const name = showing(w).screen;
    const [screen, menu] = [screens[name], menuOf(screens[name])];
    game.onInput?.(w);
    if (showing(w).screen === name) screen.onInput?.(w);
    if (showing(w).screen !== name) return;
    if (w.tick - showing(w).shownAt < (menu?.guardTicks ?? 0)) return;
    const controls = controlsOn(screen);
    const { shownAt } = showing(w);
    for (const player of playersOf(w)) {
      const chose =
        menu && isOpenTo(w, menu, player.seat) && workMenu(w, player, menu, controls, options.onMove);
      if (!chose && screen.back && player.pressed(controls.back as never)) screen.back(w, player);
      if (showing(w).screen !== name || showing(w).shownAt !== shownAt) return;
    }
  }

  /** What a menu's button sends. One that comes after its screen has gone does nothing. */
  function chooseItem(w: World, command: unknown, sender: Player): void {
    const { screen, item } = command as { screen: string; item: number };
    const menu = menuOf(present(w));
    if (menu && screen === showing(w).screen && isOpenTo(w, menu, sender.seat))
      choose(w, rowsOf(w, menu).flat()[item], sender);
  }

  /** The tick in which a pause begins still runs whole, or pausing would let timers gain on the rest of play. */
  function updateScreen(w: World, screen: Screen): void {
    const name = showing(w).screen;
    if (screen.over !== undefined) updateScreen(w, screens[screen.over]);
    if (showing(w).screen !== name) return;
    const isNew = screen === screens[name] && showing(w).shownAt === w.tick;
    if (isNew) withPressesSpent(w, () => screen.update?.(w));
    else screen.update?.(w);
  }

  function update(w: World): void {
    game.update?.(w);
    updateScreen(w, present(w));
  }

  function drawScreen(w: ReadonlyWorld, draw: Draw, screen: Screen): void {
    if (screen.over !== undefined) {
      drawScreen(w, draw, screens[screen.over]);
      draw.hud();
    }
    if (screen.paused) draw.advanceLooks(w.tick - showing(w).shownAt);
    screen.view?.(w, draw);
  }

  function view(w: ReadonlyWorld, draw: Draw): void {
    const screen = present(w);
    const menu = menuOf(screen);
    const { confirm, back } = controlsOn(screen);
    draw.screen(showing(w).screen);
    game.view?.(w, draw);
    drawScreen(w, draw, screen);
    if (menu) drawMenu(w, draw, menu, options.theme ?? {}, { confirm, back: screen.back && back });
  }

  const all = Object.values(screens);
  const item = { screen: oneOf(...Object.keys(screens)), item: integer(0, { min: 0 }) };
  const definition: Game = {
    ...game,
    ...{ [SCREENS]: screens },
    commands: { ...game.commands, chooseItem: item },
    onCommand: { ...game.onCommand, chooseItem },
    start,
    onInput,
    // A game with no update is skipped from timer to timer, and must stay so.
    update: game.update || all.some((screen) => screen.update) ? update : undefined,
    view,
  };
  return (defineGame as (definition: Game) => Game)(definition);
}
