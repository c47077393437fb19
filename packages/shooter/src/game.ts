import { defineGame } from '@tickwork/core';
import { showScreen, withScreens } from '@tickwork/kit';
import { passOnOldBests, records } from './best';
import { bot } from './bot';
import { checkConfig, checkLoaded } from './checks';
import { effects } from './effects';
import { enemyShoot, shootDownEnemies } from './enemies';
import { airspaceOf, HEIGHT, WIDTH } from './field';
import { isRammed, moveEnemies, startDive } from './formation';
import { parseLevel } from './level-file';
import { currentLevel, loseLevel, nextLevel, startLevel, statusOf, winLevel } from './levels';
import { showLevels } from './menus';
import { migrate } from './migrate';
import { isShot, playerShoot, steer } from './player';
import { catchPresents } from './presents';
import { schema } from './schema';
import { countDown, menuOptions, screens } from './screens';
import { sounds } from './sounds';
import { view } from './view';

const rules = defineGame({
  ...schema,
  id: 'shooter',
  version: 2,
  title: 'Startide',
  width: WIDTH,
  height: HEIGHT,
  expandsTo: { width: 1440, height: 1040 },
  pointer: true,

  start(w) {
    if (w.config.startLevel === null) countDown(w, w.config.pace.titleTicks);
    else startLevel(w, w.config.startLevel);
  },
  onCommand: {
    play: (w, { level }) => startLevel(w, level),
    showLevels,
    showTitle: (w) => showScreen(w, 'title'),
  },
  onTimer: {
    playerShoot,
    enemyShoot,
    dive: startDive,
    showResult: (w) => showScreen(w, 'result'),
    countdown: (w) => startLevel(w, nextLevel(w)),
  },
  update(w) {
    if (w.state.oldBests.length > 0) passOnOldBests(w);
    const level = currentLevel(w);
    moveEnemies(w, level);
    w.bullets.move();
    w.presents.move();
    const ship = w.state.outcome === 'none' ? w.player.first() : undefined;
    if (ship) {
      steer(w, ship, airspaceOf(level));
      shootDownEnemies(w);
      catchPresents(w, ship);
      if (w.enemies.count === 0) winLevel(w, ship);
      else if (isShot(w) || isRammed(w, ship, level)) loseLevel(w, ship);
    }
    w.bullets.cull(WIDTH, HEIGHT);
    w.presents.cull(WIDTH, HEIGHT);
  },

  score: (w) => w.state.score,
  status: statusOf,
  records,
  runStarts: 'levelStarted',

  files: { level: (text) => ({ levels: [parseLevel(text)], startLevel: 1 }) },
  checkConfig,
  checkLoaded,
  migrate,
  view,
  effects,
  sounds,
  bot,
});

/** Startide, a fixed-screen shooter: clear six formations in turn with a ship that one hit destroys. */
export const shooter = withScreens(rules, screens, menuOptions);
