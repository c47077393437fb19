import { floor } from '@tickwork/core';
import { showScreen } from '@tickwork/kit';
import { boardOf } from './board';
import { mapKey, starsEarned } from './records';
import type { Reason } from './refusals';
import type { TowerDefenseView, TowerDefenseWorld } from './schema';

const SCORE_A_LIFE = 100;

/** Whether towers can be built. */
export function inBattle({ state }: TowerDefenseView): boolean {
  return state.screen === 'battle' || state.screen === 'ready';
}

/** Whether a battle is kept behind a menu. */
export function isSuspended({ state }: TowerDefenseView): boolean {
  return state.screen === 'suspended' || state.screen === 'givingUp';
}

/** Only then can the player leave for the menu. */
export function standsStill(w: TowerDefenseView): boolean {
  return w.paused || w.state.screen === 'ready';
}

export function startBattle(w: TowerDefenseWorld, { map }: { readonly map: number }): Reason | undefined {
  const { state, config } = w;
  if (!config.maps[map]) return 'unknownMap';
  // By way of the menu, which clears the field. The battle's own screens keep it, so that it can be continued.
  showScreen(w, 'menu');
  showScreen(w, 'battle');
  state.map = map;
  state.money = config.maps[map].money ?? config.money;
  state.lives = config.maps[map].lives ?? config.lives;
  state.nextWaveAt = config.firstWaveTicks;
  const { width, height } = boardOf(w).terrain;
  state.cursorX = floor(width / 2);
  state.cursorY = floor(height / 2);
  w.emit('battleStarted', { map });
}

/** Starts a battle that waits for the player to call its first wave. */
export function readyBattle(w: TowerDefenseWorld, map: number): void {
  startBattle(w, { map });
  if (w.config.waitsForPlayer) showScreen(w, 'ready');
}

/** Readies a battle, but asks first if that would end one. */
export function offerBattle(w: TowerDefenseWorld, map: number): void {
  if (!inBattle(w) && !isSuspended(w)) return readyBattle(w, map);
  showScreen(w, 'givingUp');
  w.state.browsed = map;
}

export function openMenu(w: TowerDefenseWorld): void {
  const keeps = w.config.menuKeepsBattle && (inBattle(w) || isSuspended(w));
  showScreen(w, keeps ? 'suspended' : 'menu');
}

/** Goes back to a kept battle, which stands still until the player resumes it. */
export function closeMenu(w: TowerDefenseWorld): void {
  if (!isSuspended(w)) return;
  const begun = w.state.clock > 0 || w.state.wave > 0;
  showScreen(w, begun ? 'battle' : 'ready');
  w.paused = begun;
}

export function setPaused(
  w: TowerDefenseWorld,
  { paused }: { readonly paused: boolean },
): Reason | undefined {
  if (!inBattle(w)) return 'notPlaying';
  w.paused = paused;
}

export function setSpeed(w: TowerDefenseWorld, { speed }: { readonly speed: number }): Reason | undefined {
  if (!inBattle(w)) return 'notPlaying';
  w.state.speed = speed;
}

/** The battle is lost with the last life, and won when every wave has come and gone. */
export function judgeBattle(w: TowerDefenseWorld, waves: number): void {
  const { state } = w;
  const cleared = state.wave >= waves && w.squads.count === 0 && w.enemies.count === 0;
  if (state.lives > 0 && !cleared) return;
  const outcome = state.lives > 0 ? 'won' : 'lost';
  state.score += state.lives * SCORE_A_LIFE;
  // Not by the screen's `clears`, which would cut short the effects of the last blow.
  w.shots.clear();
  w.squads.clear();
  showScreen(w, outcome);
  w.emit(outcome, { score: state.score });
  w.emit('battleEnded', { key: mapKey(boardOf(w).map), score: state.score, stars: starsEarned(w) });
}
