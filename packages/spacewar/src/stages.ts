import { angleTo, max } from '@tickwork/core';
import { closeScreen, showScreen } from '@tickwork/kit';
import { campaignOf } from './bests';
import { centreCamera } from './camera';
import { spawnEnemies } from './enemies';
import { placePickups } from './pickups';
import type { SpacewarWorld } from './schema';
import { terrainIn } from './terrain';

const ARRIVAL_TICKS = 30;

/** Shows the first screen of a stage, which empties the field. A run ends when it leaves play. */
export function enterStage(w: SpacewarWorld, stage: SpacewarWorld['state']['stage']): void {
  const { score, level } = w.state;
  if (w.state.stage === 'play' && stage !== 'play')
    w.emit('runEnded', { campaign: campaignOf(w.config), score, level });
  showScreen(w, stage);
  w.state.stage = stage;
  w.state.stageAt = w.time;
  if (stage === 'victory' || stage === 'defeat') w.emit(stage, { score });
}

/** Health carries over from level to level, and ammunition is topped up to what the hero started with. */
export function startLevel(w: SpacewarWorld, level: number, health: number, ammo: number): void {
  enterStage(w, 'play');
  w.state.level = level;
  const { start, base } = terrainIn(w);
  const hero = w.heroes.spawn({
    ...start,
    angle: angleTo(start, base),
    health,
    ammo: max(ammo, w.config.hero.ammo),
    // The press that chose Start must not spend a shot.
    loadedAt: w.time + ARRIVAL_TICKS,
  });
  spawnEnemies(w);
  placePickups(w, hero);
  centreCamera(w, hero);
  w.emit('levelStarted', { level });
}

/** Starts a run at once, or lets the one under way go on. */
export function startGame(w: SpacewarWorld): void {
  if (w.state.stage === 'play') return closeScreen(w);
  w.state.score = 0;
  w.emit('runStarted');
  startLevel(w, w.config.startLevel ?? 1, w.config.hero.health, 0);
}

export function quitGame(w: SpacewarWorld): void {
  enterStage(w, 'menu');
}

/** Gives up any run under way, and sets a new one before the player. */
export function newGame(w: SpacewarWorld): void {
  quitGame(w);
  startGame(w);
  if (w.config.readyScreen) showScreen(w, 'ready');
}
