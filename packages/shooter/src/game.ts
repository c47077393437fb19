import { defineGame } from '@tickwork/core';
import { showScreen, withScreens } from '@tickwork/kit';
import { passOnOldBests, records } from './best';
import { bot } from './bot';
import { checkConfig, checkLoaded } from './checks';
import { SEATS } from './config';
import { effects } from './effects';
import { enemyShoot, shootDownEnemies } from './enemies';
import { airspaceOf, HEIGHT, WIDTH } from './field';
import { matchShipsToSeats, noteSeatChange, takeHits } from './fleet';
import { moveEnemies, startDive } from './formation';
import { parseLevel } from './level-file';
import { currentLevel, nextLevel, startLevel, statusOf, winLevel } from './levels';
import { showLevels } from './menus';
import { migrate } from './migrate';
import { playerShoot, steer } from './player';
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
  players: SEATS,

  start(w) {
    if (w.config.startLevel === null) countDown(w, w.config.pace.titleTicks);
    else startLevel(w, w.config.startLevel);
  },
  onJoin: noteSeatChange,
  onLeave: noteSeatChange,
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
    if (w.state.seatsChanged) matchShipsToSeats(w);
    const level = currentLevel(w);
    moveEnemies(w, level);
    w.bullets.move();
    w.presents.move();
    if (w.state.outcome === 'none' && w.player.count > 0) {
      for (const ship of w.player) steer(w, ship, airspaceOf(level));
      shootDownEnemies(w);
      for (const ship of w.player) catchPresents(w, ship);
      if (w.enemies.count === 0) winLevel(w);
      else takeHits(w, level);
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

/**
 * Startide, a fixed-screen shooter for one to four: clear six formations in turn with ships that one hit destroys.
 *
 * The screen is 480 by 640 units, at 60 ticks a second. A host can replace these looks:
 *
 * - Ships, by type: `ship0` to `ship2`, `shot0` to `shot2`, and `shipExplosion`.
 * - Enemies, by type: `enemy0` to `enemy2`, `enemyShot0` to `enemyShot2`, `explosion0` to `explosion2`.
 * - Presents: `present0` to `present4`.
 * - The backdrop and the title: `nebula0` to `nebula2`, `planet`, `whale`, `star` and `logo`.
 */
export const shooter = withScreens(rules, screens, menuOptions);
