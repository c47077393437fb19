import type { Point, Status } from '@tickwork/core';
import { showScreen } from '@tickwork/kit';
import { keyOf } from './best';
import type { Level } from './config';
import { spawnEnemies } from './enemies';
import { LANES, LAUNCH } from './field';
import { isTeamLevel, spawnShip } from './player';
import type { ShooterView, ShooterWorld } from './schema';

/** The level that is being played, or was last. */
export function currentLevel({ config, state }: ShooterView): Level {
  return config.levels[state.level - 1];
}

/** Lost from the last ship's death, and won from clearing the last level, until the player starts something new. */
export function statusOf({ config, state }: ShooterView): Status {
  if (state.outcome === 'failed') return 'lost';
  return state.outcome === 'cleared' && state.level >= config.levels.length ? 'won' : 'playing';
}

/** The level that going on leads to: the one after a cleared level, and otherwise the first. */
export function nextLevel(w: ShooterView): number {
  return w.state.outcome === 'cleared' && statusOf(w) === 'playing' ? w.state.level + 1 : 1;
}

/** Starts a level, counting from 1. Going on or trying again continues a run; any other level begins a new one. */
export function startLevel(w: ShooterWorld, number: number): void {
  const { state, config } = w;
  if (number > config.levels.length)
    return w.emit('refused', { reason: `There is no level ${number}: the last is ${config.levels.length}` });
  if (state.outcome === 'cleared' && number === state.level + 1) state.banked += state.score;
  else if (number !== state.level) state.banked = 0;
  state.level = number;
  showScreen(w, 'play');
}

/** Fills the field, which the screen has just cleared. */
export function setUpLevel(w: ShooterWorld): void {
  w.state.startedAt = w.time;
  const { rows, diveEveryTicks } = currentLevel(w);
  spawnEnemies(w, rows);
  // Nobody is seated yet at tick 0, and the ship then waits for seat 0.
  if (w.players.length <= 1) spawnShip(w, w.players[0]?.seat ?? 0, LAUNCH.x);
  else for (const { seat } of w.players) spawnShip(w, seat, LANES[seat]);
  if (diveEveryTicks > 0) w.timers.every(diveEveryTicks, 'dive');
  w.emit('levelStarted', { level: w.state.level });
}

/** The last enemy is dead: the level keeps its score, and nothing can harm a ship any more. */
export function winLevel(w: ShooterWorld): void {
  const { level, score, banked, startedAt } = w.state;
  const result = { score, ticks: w.time - startedAt };
  w.enemyBullets.clear();
  w.timers.cancelAll('playerShoot');
  endLevel(w, 'cleared');
  w.emit('levelCleared', { level, ...result });
  // A team's time would beat any that the player could fly alone.
  if (!isTeamLevel(w)) w.emit('levelScored', { key: keyOf(currentLevel(w)), ...result, banked });
}

/** The last ship is gone, at this place: the level ends with 0 points. */
export function loseLevel(w: ShooterWorld, { x, y }: Point): void {
  w.state.score = 0;
  endLevel(w, 'failed');
  w.emit('playerKilled', { level: w.state.level, x, y });
}

function endLevel(w: ShooterWorld, outcome: 'cleared' | 'failed'): void {
  w.state.outcome = outcome;
  w.state.endedAt = w.time;
  w.timers.cancelAll('dive');
  w.timers.after(w.config.pace.outroTicks, 'showResult');
}
