import { max, wrap } from '@tickwork/core';
import type { MenuItem, Screen } from '@tickwork/kit';
import { closeMenu, isSuspended, offerBattle } from './battle';
import { readStep } from './controls';
import { firstCard, MAP_CARDS } from './layout';
import type { TowerDefenseSchema, TowerDefenseView, TowerDefenseWorld } from './schema';
import { drawMapCard, drawTitle, liftOf, mapCardBox } from './view/title';
import { GO } from './view/widgets';

type Item = MenuItem<TowerDefenseSchema>;

function cards({ state, config: { maps } }: TowerDefenseView): Item[] {
  const first = firstCard(state.browsed, maps.length);
  return maps.slice(first, first + MAP_CARDS).map(({ name }, slot, shown) => ({
    label: name,
    box: (draw) => mapCardBox(draw, slot, shown.length),
    view: (w, draw, card) => drawMapCard(w, draw, card, first + slot),
    choose: (w) => offerBattle(w, first + slot),
  }));
}

function continuing({ state, config }: TowerDefenseView): Item {
  return {
    label: 'Continue',
    text: `Continue: ${config.maps[state.map].name}`,
    box: (draw) => ({ y: 262 - liftOf(draw), width: 460, height: max(76, draw.pixels(40)) }),
    theme: { button: { fill: GO, size: 26 }, selected: { fill: GO } },
    choose: closeMenu,
  };
}

/** Puts the cursor on a map, and brings its card into view. */
function browse(w: TowerDefenseWorld, map: number): void {
  const { state, config } = w;
  state.browsed = map;
  state.cursor = map - firstCard(map, config.maps.length) + Number(isSuspended(w));
  // With no battle to keep, the map behind the menu follows.
  if (!isSuspended(w)) state.map = map;
}

/** The cards scroll, and a held key repeats, so this moves the cursor in place of the kit. */
function moveCursor(w: TowerDefenseWorld): void {
  const { state, config } = w;
  const step = readStep(w);
  if (!step) return;
  if (isSuspended(w) && state.cursor === 0) browse(w, state.browsed);
  else if (isSuspended(w) && step.x === 0) state.cursor = 0;
  else browse(w, wrap(state.browsed + (step.x || step.y), config.maps.length));
}

/** The title and a card for each map, under Continue if a battle is kept. */
export const mapMenu = {
  enter(w) {
    if (isSuspended(w)) w.state.browsed = w.state.map;
    else browse(w, w.state.map);
  },
  onInput: moveCursor,
  view: drawTitle,
  menu: {
    controls: { confirm: 'confirm' },
    items: (w) => [isSuspended(w) ? [continuing(w)] : [], cards(w)],
  },
} satisfies Screen<TowerDefenseSchema>;
