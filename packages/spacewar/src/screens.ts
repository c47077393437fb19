import { closeScreen, showScreen, type MenuItem, type Screen, type Screens } from '@tickwork/kit';
import type { SpacewarSchema } from './schema';
import { newGame, quitGame } from './stages';
import { drawField } from './view/field';
import { drawHud } from './view/hud';
import { drawDefeat, drawMenu, drawPaused, drawReady, drawVictory } from './view/screens';
import { onSheet } from './view/sheet';

type Item = MenuItem<SpacewarSchema>;

/** The endings ignore the fire key for this long, so that a player still shooting gets to see them. */
const END_SCENE_TICKS = 90;
const clears = ['ships', 'shots', 'pickups', 'defeat', 'captured', 'notice'] as const;
const quit: Item = { label: 'Menu', shortcut: 'back', choose: quitGame };
const restart: Item = { label: 'Play again', shortcut: 'restart', choose: newGame };

/** A row of items, which the fire key also chooses from once the screen has shown for so many ticks. */
function row(items: readonly Item[], y: number, fireAfterTicks = 0): Screen<SpacewarSchema> {
  return {
    menu: { items: [items], y, width: 280 * items.length, height: 64, layout: onSheet(y) },
    onInput(w) {
      const { shownAt, cursor } = w.state;
      if (w.pressed('fire') && w.tick - shownAt >= fireAfterTicks) items[cursor]?.choose(w, w.players[0]);
    },
  };
}

export const screens: Screens<SpacewarSchema> = {
  menu: { clears, view: drawMenu, ...row([{ label: 'Start', choose: newGame }], 438) },
  ready: {
    over: 'play',
    paused: true,
    view: drawReady,
    menu: {
      items: [{ label: 'Launch', choose: closeScreen }],
      y: 438,
      width: 280,
      height: 64,
      layout: onSheet(438),
    },
    onInput(w) {
      if (w.input.across !== 0 || w.input.down !== 0 || w.pressed('fire')) closeScreen(w);
    },
    back: quitGame,
  },
  play: {
    clears,
    onInput: (w) => w.pressed('pause') && showScreen(w, 'paused'),
    view(w, draw) {
      const hero = w.heroes.first();
      if (!hero) return;
      drawField(w, draw, hero);
      drawHud(w, draw, hero);
    },
  },
  paused: {
    over: 'play',
    paused: true,
    view: drawPaused,
    ...row(
      [
        { label: 'Resume', shortcut: 'pause', choose: closeScreen },
        { ...restart, label: 'Restart' },
        { ...quit, label: 'Quit' },
      ],
      320,
    ),
  },
  victory: { clears, view: drawVictory, ...row([restart, quit], 458, END_SCENE_TICKS) },
  defeat: { clears, view: drawDefeat, ...row([restart, quit], 458, END_SCENE_TICKS) },
};
