import type { StoredGame } from '@tickwork/core';
import { firstCard } from './layout';

/** Brings up what was stored before the game had screens. A variant numbers its own versions, so the shape tells. */
export function migrate({ config, state, groups }: StoredGame): void {
  if ('waitsForPlayer' in config) return;
  // A replay's keys mean what they meant when it was recorded. A save's player gets today's menus.
  if (!state || !groups) return void Object.assign(config, { waitsForPlayer: false, menuKeepsBattle: false });

  const { phase, phaseAt } = state;
  const map = Number(state.map);
  const cursor = phase === 'menu' ? map - firstCard(map, (config.maps as unknown[]).length) : 0;
  Object.assign(state, {
    screen: phase === 'playing' ? 'battle' : phase,
    shownAt: phaseAt,
    browsed: map,
    cursor,
  });
  for (const field of ['phase', 'phaseAt', 'waveAt', 'leakAt']) delete state[field];
  delete groups.traces;
  delete groups.towers.changedAt;
  delete groups.enemies.hurtAt;
}
