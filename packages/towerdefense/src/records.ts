import { derived, hashValue, max, type Rules } from '@tickwork/core';
import type { GameMap } from './game-map';
import type { TowerDefenseSchema, TowerDefenseView } from './schema';

/** The share of the lives that each star needs. */
const STAR_SHARES = [0, 0.5, 0.9];
export const MOST_STARS = STAR_SHARES.length;

/** Names a map in the profile. It goes by name and ground, so records outlast a retuning and a change of order. */
export const mapKey = /* @__PURE__ */ derived(({ name, rows }: GameMap) => `${name} ${hashValue(rows)}`);

export function starsEarned({ state, config }: TowerDefenseView): number {
  const kept = state.lives / (config.maps[state.map].lives ?? config.lives);
  return STAR_SHARES.filter((share) => kept > 0 && kept >= share).length;
}

export const records: Rules<TowerDefenseSchema>['records'] = {
  battleEnded(profile, { key, score, stars }) {
    profile.best[key] = max(profile.best[key] ?? 0, score);
    profile.stars[key] = max(profile.stars[key] ?? 0, stars);
  },
};
