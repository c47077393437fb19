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
    explosionTicks: ticks(36),
    outroTicks: ticks(70),
    nextLevelTicks: ticks(300, 0),
  },
};

/** The shooter's config, whole. */
export type ShooterConfig = DeepReadonly<ValueOf<typeof config>>;
/** One level of the config. */
export type Level = ShooterConfig['levels'][number];
/** A level's best result: the higher score, and of equal scores the one that took fewer ticks. */
export type Best = Readonly<ValueOf<typeof best>>;
/** How one type of ship or enemy shoots. */
export type Gun = Readonly<ValueOf<GunSettings>>;
