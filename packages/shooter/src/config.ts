import {
  decimal,
  dictionaryOf,
  integer,
  listOf,
  nullable,
  PI,
  text,
  type Declaration,
  type DeepReadonly,
  type ValueOf,
} from '@tickwork/core';
import { campaign } from './campaign';

export const TICKS_PER_SECOND = 60;
export const SEATS = 4;

/** The names of the ship's types 0, 1 and 2, as config has them. */
export const SHIP_TYPES = ['dart', 'trident', 'fan'] as const;
/** The names of the enemies' types 0, 1 and 2, as config has them. */
export const ENEMY_TYPES = ['jelly', 'ray', 'crab'] as const;

type Setting = Declaration<number>;
type GunSettings = Record<'bullets' | 'reloadTicks' | 'bulletSpeed' | 'spread', Setting>;

const ticks = (initial: number, least = 1): Setting => integer(initial, { min: least, max: 216_000 });
const speed = (initial: number): Setting => decimal(initial, { min: 0.1, max: 100 });
const size = (initial: number): Setting => decimal(initial, { min: 1, max: 200 });
const radians = (initial: number): Setting => decimal(initial, { min: 0, max: PI });
const points = (initial: number): Setting => integer(initial, { min: 0, max: 1_000_000 });

function gun(bullets: number, reloadTicks: number, bulletSpeed: number, spread: number): GunSettings {
  return {
    bullets: integer(bullets, { min: 1, max: 64 }),
    reloadTicks: ticks(reloadTicks),
    bulletSpeed: speed(bulletSpeed),
    spread: radians(spread),
  };
}

const level = {
  name: text('Custom level', { maxLength: 40 }),
  rows: listOf('', [], { minLength: 1 }),
  sway: decimal(0, { min: 0, max: 200 }),
  swayTicks: ticks(300),
  diveEveryTicks: ticks(0, 0),
};

/** The declaration of a level's best result. */
export const best = { score: integer(0, { min: 0 }), ticks: integer(0, { min: 0 }) };

/** The declaration of the best results, each under its level's key. */
export const bestTable = dictionaryOf(best);

/** Every setting, with its default. Speeds are in units a tick. */
export const config = {
  levels: listOf(level, campaign, { minLength: 1, maxLength: 99 }),
  startLevel: nullable(integer(1, { min: 1 })),
  player: {
    type: integer(0, { min: 0, max: 2 }),
    size: size(10),
    keySpeed: speed(4.5),
    pointerSpeed: speed(12),
    pointerLift: decimal(0, { min: 0, max: 200 }),
    dragLift: decimal(0, { min: 0, max: 200 }),
  },
  ships: { dart: gun(1, 6, 8, 0.1), trident: gun(3, 30, 8, 0.13), fan: gun(5, 60, 8, 0.15) },
  enemies: {
    jelly: { ...gun(1, 90, 2, 0.3), aim: radians(0), points: points(10) },
    ray: { ...gun(1, 150, 3.6, 0.3), aim: radians(0.7), points: points(20) },
    crab: { ...gun(3, 210, 2.4, 0.3), aim: radians(0.7), points: points(30) },
  },
  enemySize: size(34),
  dive: { ticks: ticks(220), pointsFactor: integer(2, { min: 1, max: 100 }) },
  presents: {
    highestRoll: integer(10, { min: 0, max: 1000 }),
    fallSpeed: speed(2),
    reach: size(30),
    speedFactor: decimal(1.5, { min: 1, max: 10 }),
    maxSpeedBoost: decimal(3, { min: 1, max: 10 }),
    reloadFactor: decimal(0.7, { min: 0.01, max: 1 }),
    minReloadBoost: decimal(0.35, { min: 0.01, max: 1 }),
  },
  pace: {
    titleTicks: ticks(600, 0),
    graceTicks: ticks(60, 0),
    shieldTicks: ticks(120, 0),
    explosionTicks: ticks(36),
    outroTicks: ticks(70),
    nextLevelTicks: ticks(300, 0),
  },
};

/**
 * The shooter's config, whole. Speeds are in units a tick, and angles in radians. `loadSim` refuses a config that has
 * fewer levels than the save has reached.
 *
 * - `levels`: 1 to 99. Each has its `rows`, and may have a `name` of up to 40 characters.
 * - `levels[].sway` (0), `.swayTicks` (300): how far the formation swings to each side, and the time of a whole swing.
 * - `levels[].diveEveryTicks` (0): the time between dives, or 0 for none.
 * - `startLevel`: the level to start in. The default, `null`, opens the title screen.
 * - `player.type` (0): a ship's type at the start of a level.
 * - `player.size` (10): the diameter of the part that can be hit, which is the canopy.
 * - `player.keySpeed` (4.5), `.pointerSpeed` (12): a ship's top speed.
 * - `player.pointerLift` (0): how far above the pointer a ship flies. 56 clears a finger.
 * - `player.dragLift` (0): how much further while the pointer is down, as a finger is and a mouse need not be.
 * - `enemySize` (34): the side of an enemy, where its cell has room.
 * - `dive.ticks` (220), `.pointsFactor` (2): the time of a dive, and what multiplies a diver's points.
 * - `presents.highestRoll` (10): with 4, every enemy drops a present.
 * - `presents.fallSpeed` (2), `.reach` (30): their speed, and the distance from which a ship takes one.
 * - `presents.speedFactor` (1.5), `.maxSpeedBoost` (3): what present 3 multiplies bullet speed by, and the most in all.
 * - `presents.reloadFactor` (0.7), `.minReloadBoost` (0.35): what present 4 multiplies the delay by, and the least.
 * - `pace.titleTicks` (600), `.nextLevelTicks` (300): when the first title screen, and a result screen, go on by
 *   themselves. 0 waits for the player, and moving the cursor stops a countdown.
 * - `pace.graceTicks` (60): how long enemies hold their fire at the start of a level.
 * - `pace.shieldTicks` (120): how long nothing can hit a ship that joins in mid-level.
 * - `pace.explosionTicks` (36), `.outroTicks` (70): how long an explosion lasts, and the wait for a result screen.
 *
 * Each type has a gun. `spread` is the angle between neighbouring bullets, and `aim` is how far from straight down an
 * enemy turns toward a ship.
 *
 * | Type    | Key             | `bullets` | `reloadTicks` | `bulletSpeed` | `spread` | `aim` | `points` |
 * | ------- | --------------- | --------- | ------------- | ------------- | -------- | ----- | -------- |
 * | ship 0  | `ships.dart`    | 1         | 6             | 8             | 0.1      |       |          |
 * | ship 1  | `ships.trident` | 3         | 30            | 8             | 0.13     |       |          |
 * | ship 2  | `ships.fan`     | 5         | 60            | 8             | 0.15     |       |          |
 * | enemy 0 | `enemies.jelly` | 1         | 90            | 2             | 0.3      | 0     | 10       |
 * | enemy 1 | `enemies.ray`   | 1         | 150           | 3.6           | 0.3      | 0.7   | 20       |
 * | enemy 2 | `enemies.crab`  | 3         | 210           | 2.4           | 0.3      | 0.7   | 30       |
 */
export type ShooterConfig = DeepReadonly<ValueOf<typeof config>>;

/** The config of an online room: the title waits while the link is sent, and a ship flies above its player's finger. */
export const roomConfig = { pace: { titleTicks: 0 }, player: { dragLift: 56 } } as const;

/** One level of the config. */
export type Level = ShooterConfig['levels'][number];
/** A level's best result: the higher score, and of equal scores the one that took fewer ticks. */
export type Best = Readonly<ValueOf<typeof best>>;
/** How one type of ship or enemy shoots. */
export type Gun = Readonly<ValueOf<GunSettings>>;
