import {
  decimal,
  dictionaryOf,
  integer,
  limits,
  listOf,
  nullable,
  oneOf,
  text,
  type DeepReadonly,
  type ValueOf,
} from '@tickwork/core';
import { BOUNDS, MOST_SQUADS, MOST_TOWER_TYPES, MOST_WAVES } from './bounds';
import { parseTowers } from './files/tower-file';
import { parseWorld } from './files/world-file';
import { defaultWaves, THEMES } from './game-map';
import { standardMaps } from './standard-maps';
import { standardTowers } from './standard-towers';
import { DEFAULT_STATS, IMAGE_LENGTH, NAME_LENGTH, TARGETS } from './tower-builder';

export const TICKS_PER_SECOND = 60;

const level = {
  price: integer(DEFAULT_STATS.price, BOUNDS.price),
  range: decimal(DEFAULT_STATS.range, BOUNDS.range),
  delay: integer(DEFAULT_STATS.delay, BOUNDS.delay),
  damage: decimal(DEFAULT_STATS.damage, BOUNDS.damage),
  speed: decimal(DEFAULT_STATS.speed, BOUNDS.speed),
  effects: dictionaryOf(0),
};

export const towerName = text('Tower', { maxLength: NAME_LENGTH });

const tower = {
  name: towerName,
  image: text('', { maxLength: IMAGE_LENGTH }),
  targets: oneOf(...TARGETS),
  ...level,
  upgrades: listOf(level, [], { maxLength: BOUNDS.level.max - 1 }),
};
const towerCount = { minLength: 1, maxLength: MOST_TOWER_TYPES };

const squad = {
  type: 'plain',
  count: integer(1, BOUNDS.count),
  gap: nullable(integer(1, BOUNDS.gap)),
  health: integer(100, BOUNDS.health),
};

const map = {
  name: text('Your world', { maxLength: NAME_LENGTH }),
  theme: oneOf(...THEMES),
  rows: listOf('', [], { minLength: 1, maxLength: limits.mapCells }),
  route: listOf({ x: integer(0), y: integer(0) }, [], { minLength: 2, maxLength: limits.mapCells }),
  waves: listOf(listOf(squad, [], { minLength: 1, maxLength: MOST_SQUADS }), defaultWaves, {
    minLength: 1,
    maxLength: MOST_WAVES,
  }),
  money: nullable(integer(0, BOUNDS.money)),
  lives: nullable(integer(1, BOUNDS.lives)),
  toughenPercent: nullable(decimal(0, BOUNDS.toughen)),
  towers: nullable(listOf(tower, [], towerCount)),
};

export const config = {
  maps: listOf(
    map,
    standardMaps.map((file) => parseWorld(file)),
    { minLength: 1, maxLength: 100 },
  ),
  /** The index of the map to start on, or `null` for the menu. */
  startMap: nullable(integer(0, { min: 0 })),
  towers: listOf(tower, parseTowers(standardTowers), towerCount),
  money: integer(600, BOUNDS.money),
  lives: integer(20, BOUNDS.lives),
  /** How much of all that a tower cost comes back when it is sold. */
  refundPercent: integer(70, { min: 0, max: 100 }),
  /** What each wave adds to enemies' health, as a percentage of the first wave's. */
  toughenPercent: decimal(40, BOUNDS.toughen),
  firstWaveTicks: integer(1_200, { min: 1, max: 1_000_000 }),
  /** From when one wave has entered until the next starts. */
  waveGapTicks: integer(720, { min: 1, max: 1_000_000 }),
  /** For each second of that wait that the player skips. */
  earlyBonusPerSecond: integer(2, { min: 0, max: 1_000 }),
  /** Whether the game draws its own menu, shop and panels, and takes keys and the pointer. */
  interface: true,
  /** Whether a battle that is started from a screen waits until the player calls its first wave. */
  waitsForPlayer: true,
  /** Whether a battle that is left for the menu can be continued. */
  menuKeepsBattle: true,
};

/**
 * The game's config, whole. `loadSim` refuses one that lacks a map, a wave or a tower that the save has in play.
 *
 * - `maps`: 1 to 100, as `parseWorld` returns them. A map's own `money`, `lives`, `toughenPercent` and `towers` win
 *   over those below. A world that is loaded as a file goes first, replaces a map of its name, and starts at once.
 * - `startMap`: the index of the map to start on, from 0. The default, `null`, opens the menu.
 * - `towers`: 1 to 100, as `parseTowers` or `TowerBuilder` returns them.
 * - `money` (600), `lives` (20): at the start. The shipped maps set their own money.
 * - `refundPercent` (70): how much of all that a tower cost comes back when it is sold.
 * - `toughenPercent` (40): what each wave adds to enemies' health, as a percentage of the first wave's.
 * - `firstWaveTicks` (1200), `waveGapTicks` (720): the waits before the first wave, and after each has entered.
 * - `earlyBonusPerSecond` (2): the pay for each second of a wait that the player skips.
 * - `interface` (true): false turns off the menu, shop, keys and pointer, and gives the map the whole screen.
 * - `waitsForPlayer` (true): false skips the `ready` screen.
 * - `menuKeepsBattle` (true): false ends a battle that is left for the menu.
 *
 * A replay from 0.1.0 plays with the last two off, as it was recorded.
 */
export type TowerDefenseConfig = DeepReadonly<ValueOf<typeof config>>;
