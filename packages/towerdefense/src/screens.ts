import type { Menu, MenuItem, MenuOptions, Screen, Screens } from '@tickwork/kit';
import { GOLD } from './art/palette';
import { closeMenu, openMenu, readyBattle } from './battle';
import { controlBattle, readStep } from './controls';
import { mapMenu } from './map-menu';
import type { TowerDefenseSchema, TowerDefenseView, TowerDefenseWorld } from './schema';
import { drawGivingUp, drawResult } from './view/dialogs';
import { drawHud } from './view/hud';
import { BUTTON, LIT_CARD, MUTED } from './view/widgets';

type Item = MenuItem<TowerDefenseSchema>;
type Interface = Omit<Screen<TowerDefenseSchema>, 'menu'> & {
  readonly menu?: Omit<Menu<TowerDefenseSchema>, 'items'> & { items(w: TowerDefenseView): Item[][] };
};

/** So that a key meant for the battle does not dismiss its result. */
const RESULT_GUARD_TICKS = 31;

function afterBattle({ state: { screen, map }, config }: TowerDefenseView): Item[] {
  const next: Item = { label: 'Next map', choose: (w) => readyBattle(w, map + 1) };
  const label = screen === 'won' ? 'Play again' : 'Try again';
  return [
    ...(screen === 'won' && map + 1 < config.maps.length ? [next] : []),
    { label, shortcut: 'restart', choose: (w) => readyBattle(w, map) },
    { label: 'Menu', shortcut: 'menu', choose: openMenu },
  ];
}

const result: Interface = {
  // A direction that is held through this screen must keep its beat.
  onInput: readStep,
  back: openMenu,
  view: drawResult,
  menu: { y: 446, width: 600, height: 64, guardTicks: RESULT_GUARD_TICKS, items: (w) => [afterBattle(w)] },
};

const keepOrGiveUp: Item[] = [
  { label: 'Keep playing', choose: closeMenu },
  { label: 'Give it up', shortcut: 'restart', choose: (w) => readyBattle(w, w.state.browsed) },
];

const givingUp: Interface = {
  paused: true,
  back: closeMenu,
  view: drawGivingUp,
  menu: { y: 384, width: 480, height: 64, items: () => [keepOrGiveUp] },
};

/** With `config.interface` off, a screen keeps its rules, but draws nothing and takes no keys. */
function optional({ onInput, back, view, menu, ...rules }: Interface): Screen<TowerDefenseSchema> {
  return {
    ...rules,
    onInput: (w) => w.config.interface && onInput?.(w),
    back: back && ((w, player) => w.config.interface && back(w, player)),
    view: (w, draw) => w.config.interface && view?.(w, draw),
    menu: menu && { ...menu, items: (w) => (w.config.interface ? menu.items(w) : []) },
  };
}

export function screensAround(updateBattle: (w: TowerDefenseWorld) => void): Screens<TowerDefenseSchema> {
  return {
    // The pointer and the held keys are where they were, whatever the screen.
    menu: optional({ ...mapMenu, clears: { except: ['map', 'hovered', 'repeatAt'] } }),
    ready: optional({ onInput: controlBattle, view: drawHud }),
    battle: optional({ onInput: controlBattle, update: updateBattle, view: drawHud }),
    won: optional(result),
    lost: optional(result),
    suspended: optional({ ...mapMenu, paused: true }),
    givingUp: optional(givingUp),
  };
}

export const menuOptions: MenuOptions<TowerDefenseSchema> = {
  controls: { across: 'menuAcross', confirm: 'confirm', back: 'cancel' },
  theme: { button: BUTTON, selected: { fill: LIT_CARD, stroke: GOLD }, hint: { size: 19, fill: MUTED } },
};
