import { defineGame } from '@tickwork/core';
import { withScreens } from '@tickwork/kit';
import { records } from './bests';
import { bot } from './bot';
import { followHero } from './camera';
import { checkConfig, checkLoaded } from './checks';
import { HEIGHT, TICKS_PER_SECOND, WIDTH } from './config';
import { effects } from './effects';
import { updateEnemies } from './enemies';
import { reachGoal } from './goal';
import { flyHero } from './hero';
import { parseLevels } from './level-file';
import { migrate } from './migrate';
import { collectPickups, dropSupply } from './pickups';
import { schema } from './schema';
import { screens } from './screens';
import { moveShots } from './shots';
import { sounds } from './sounds';
import { enterStage, quitGame, startGame } from './stages';
import { theme } from './view/screens';

const rules = defineGame({
  ...schema,
  id: 'spacewar',
  version: 2,
  title: 'Spacewar',
  width: WIDTH,
  height: HEIGHT,
  expandsTo: { width: 1320, height: 2100 },
  ticksPerSecond: TICKS_PER_SECOND,
  pointer: true,

  start(w) {
    if (w.config.startLevel !== null) startGame(w);
  },
  onCommand: { start: startGame, menu: quitGame },
  onTimer: { dropSupply, defeat: (w) => enterStage(w, 'defeat') },
  update(w) {
    const hero = w.heroes.first();
    if (hero === undefined) return;
    flyHero(w, hero);
    updateEnemies(w, hero);
    moveShots(w);
    followHero(w, hero);
    if (hero.health === 0) return;
    collectPickups(w, hero);
    reachGoal(w, hero);
  },
  score: (w) => w.state.score,
  status: ({ state }) => (state.stage === 'victory' ? 'won' : state.stage === 'defeat' ? 'lost' : 'playing'),

  files: { level: (text) => ({ levels: parseLevels(text), startLevel: 1 }) },
  checkConfig,
  checkLoaded,
  migrate,
  records,
  runStarts: 'runStarted',
  effects,
  sounds,
  bot,
});

/**
 * Spacewar: fly through three levels, destroy or outwit their defenders, and capture the enemy base.
 *
 * The screen is 960 by 540 units, at 60 ticks a second. A cell is 40 units wide, and a shot flies 560. An enemy
 * inside a cloud sees through it, to 40% of its radius. Any hit tells an enemy where the hero was. A crate is
 * dropped once the gun has been empty for 2.5 seconds. The looks that a host can replace are the keys of `art`.
 */
export const spacewar = withScreens(rules, screens, {
  controls: { across: 'menuAcross', confirm: 'confirm', back: 'back' },
  theme,
});
