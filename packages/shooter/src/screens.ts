import { showScreen, type MenuOptions, type Screens } from '@tickwork/kit';
import { setUpLevel, startLevel, statusOf } from './levels';
import { levelMenu, resultMenu, titleMenu } from './menus';
import { parkPointer } from './player';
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
  if (w.pressed('confirm')) parkPointer(w);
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
    onInput(w) {
      if (w.pressed('restart')) startLevel(w, w.state.level);
    },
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
