import type { DeepReadonly } from '@tickwork/core';
import { bestOf, keyOf, type ShooterProfile } from './best';
import { SHIP_TYPES, type Best } from './config';
import { currentLevel } from './levels';
import { reloadTicks, shipOf } from './player';
import type { ShooterView } from './schema';

/** Where a game stands. */
export interface LevelStatus {
  readonly screen: 'title' | 'levels' | 'play' | 'result';
  /** The level that is being played, or was last, counting from 1. */
  readonly level: number;
  readonly levelName: string;
  readonly levelCount: number;
  /** How that level ended, if it has. */
  readonly outcome: 'none' | 'cleared' | 'failed';
  readonly enemiesLeft: number;
  /** How long the level has taken, or took. */
  readonly ticks: number;
  /** The level's points, which is `sim.score`. */
  readonly score: number;
  /** The points of this level and of those cleared in a row before it. */
  readonly total: number;
}

/** The ship's gun, with its presents applied. */
export interface WeaponStatus {
  readonly type: number;
  readonly name: (typeof SHIP_TYPES)[number];
  readonly bullets: number;
  readonly bulletSpeed: number;
  readonly reloadTicks: number;
}

/** One level, as a level select shows it. */
export interface LevelSummary {
  /** What the `play` command takes. */
  readonly level: number;
  readonly name: string;
  /** Its key in the profile's `best`. */
  readonly key: string;
  readonly best: Best | null;
}

/** The screen, the level and the points. */
export function levelStatus(w: ShooterView): LevelStatus {
  const { screen, level, outcome, score, banked, startedAt, endedAt } = w.state;
  const runningTicks = screen === 'play' ? w.time - startedAt : 0;
  return {
    screen,
    level,
    levelName: currentLevel(w).name,
    levelCount: w.config.levels.length,
    outcome,
    enemiesLeft: w.enemies.count,
    ticks: outcome === 'none' ? runningTicks : endedAt - startedAt,
    score,
    total: banked + score,
  };
}

/** How a seat's ship shoots, or `null` while that seat has none. */
export function weaponStatus(w: ShooterView, seat = 0): WeaponStatus | null {
  const ship = shipOf(w, seat);
  if (!ship) return null;
  const name = SHIP_TYPES[ship.type];
  const { bullets, bulletSpeed } = w.config.ships[name];
  return {
    type: ship.type,
    name,
    bullets,
    bulletSpeed: bulletSpeed * ship.speedBoost,
    reloadTicks: reloadTicks(w.config, ship),
  };
}

/** Every level with its best result, if a profile is given and has one. */
export function levelSummaries(w: ShooterView, profile?: DeepReadonly<ShooterProfile>): LevelSummary[] {
  return w.config.levels.map((level, index) => {
    const best = profile && bestOf(profile, level);
    return { level: index + 1, name: level.name, key: keyOf(level), best: best ? { ...best } : null };
  });
}
