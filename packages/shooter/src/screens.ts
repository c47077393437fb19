import { showScreen, type MenuOptions, type Screens } from '@tickwork/kit';
import { setUpLevel, startLevel, statusOf } from './levels';
import { levelMenu, resultMenu, titleMenu } from './menus';
import { parkPointer, shipOf } from './player';
import type { ShooterSchema, ShooterWorld } from './schema';
import { drawHud } from './view/hud';
import { drawLevelSelect } from './view/level-select';
import { drawResult } from './view/result';
import { theme } from './view/theme';
import { drawTitle } from './view/title';

/** What no screen clears. */
const LASTING = ['level', 'parkedX', 'parkedY', 'oldBests'] as const;

/** Chooses a menu's first item for the player after so many ticks, unless the cursor moves first. 0 waits for ever. */
export function countDown(w: ShooterWorld, ticks: number): void {
  if (ticks > 0) w.state.countdown = w.timers.after(ticks, 'countdown');
}

/** Someone who starts a level by the keys means to fly by them. */
function parkOnConfirm(w: ShooterWorld): void {
  for (const player of w.players) if (player.pressed('confirm')) parkPointer(w, player);
}

/** A player who was shot down cannot take the level from those who fly on. */
function restartOnKey(w: ShooterWorld): void {
  const mayRestart = (seat: number): boolean => w.state.outcome !== 'none' || shipOf(w, seat) !== undefined;
  if (w.players.some((player) => player.pressed('restart') && mayRestart(player.seat)))
    startLevel(w, w.state.level);
}

export const screens: Screens<ShooterSchema> = {
  title: { clears: { except: LASTING }, onInput: parkOnConfirm, view: drawTitle, menu: titleMenu },
  levels: {
    clears: { except: LASTING },
    onInput: parkOnConfirm,
    back: (w) => showScreen(w, 'title'),
    view: drawLevelSelect,
    menu: levelMenu,
  },
  play: {
    clears: { except: [...LASTING, 'banked'] },
    enter: setUpLevel,
    onInput: restartOnKey,
    view: drawHud,
  },
  result: {
    enter(w) {
      if (statusOf(w) === 'playing') countDown(w, w.config.pace.nextLevelTicks);
    },
    onInput: parkOnConfirm,
    back: (w) => showScreen(w, 'levels'),
    view: drawResult,
    menu: resultMenu,
  },
};

export const menuOptions: MenuOptions<ShooterSchema> = {
  controls: { across: 'across', down: 'down', confirm: 'confirm', back: 'back' },
  theme,
  onMove(w) {
    w.timers.cancel(w.state.countdown);
    w.emit('menuMoved');
  },
};
