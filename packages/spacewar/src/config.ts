import {
  decimal,
  integer,
  listOf,
  nullable,
  type Declaration,
  type DeepReadonly,
  type ValueOf,
} from '@tickwork/core';
import { levelFields, MOST_LEVELS } from './level';
import { asteroidBelt } from './levels/asteroid-belt';
import { fortress } from './levels/fortress';
import { veilNebula } from './levels/veil-nebula';

export const WIDTH = 960;
export const HEIGHT = 540;
export const TICKS_PER_SECOND = 60;
/** The side of a cell of the map. */
export const CELL = 40;
/** The diameter of every ship, which fits through a gap of one cell. */
export const SHIP_SIZE = 34;
/** How far ahead of a ship's centre its gun ends. */
export const MUZZLE = 28;

const count = (initial: number, min = 1): Declaration<number> => integer(initial, { min, max: 99 });
const reloadTicks = (initial: number): Declaration<number> =>
  integer(initial, { min: TICKS_PER_SECOND, max: 3600 });
const speed = (initial: number): Declaration<number> => decimal(initial, { min: 0.1, max: 30 });
const radius = (initial: number): Declaration<number> => decimal(initial, { min: 0, max: 2000 });
const degrees = (initial: number): Declaration<number> => decimal(initial, { min: 0, max: 360 });

/** The settings, with their defaults. Speeds are in units a tick. */
export const config = {
  levels: listOf(levelFields, [asteroidBelt, veilNebula, fortress], { minLength: 1, maxLength: MOST_LEVELS }),
  /** The level to start on, or `null` for the menu. */
  startLevel: nullable(count(1)),
  /** Whether a run that is started from a menu waits for the player's first move. */
  readyScreen: true,
  hero: {
    health: count(10),
    ammo: count(12, 0),
    maxAmmo: count(20),
    reloadTicks: reloadTicks(60),
    speed: speed(4.4),
    shotSpeed: speed(13),
    damage: count(1),
    ambushDamage: count(2),
    aimAssistDegrees: degrees(56),
  },
  hunter: {
    health: count(5),
    reloadTicks: reloadTicks(80),
    speed: speed(2.9),
    shotSpeed: speed(8),
    damage: count(1),
    sightRadius: radius(330),
    sightDegrees: degrees(70),
  },
  patroller: {
    health: count(4),
    reloadTicks: reloadTicks(75),
    speed: speed(1.7),
    shotSpeed: speed(7),
    damage: count(1),
    sightRadius: radius(260),
    sightDegrees: degrees(100),
  },
  sentry: {
    health: count(3),
    reloadTicks: reloadTicks(70),
    speed: speed(1.3),
    shotSpeed: speed(6),
    damage: count(2),
  },
  pickups: { health: count(3), ammo: count(6) },
};

/**
 * The game's config, whole. `loadSim` refuses one that lacks a level or an enemy that the save has in play.
 *
 * - `levels`: 1 to 20, checked as a level file is. The default is the three built in.
 * - `startLevel`: the level to start in, from 1. The default, `null`, opens the menu.
 * - `readyScreen` (true): whether a run that is started from a menu waits for the first move.
 * - `pickups.health` (3), `pickups.ammo` (6): what a pickup gives. One that would give nothing stays for later.
 * - `hero.ammo` (12), `hero.maxAmmo` (20): the least that a level starts with, and the most that the hero holds.
 * - `hero.ambushDamage` (2): the damage to an enemy that has not noticed the hero.
 * - `hero.aimAssistDegrees` (56): the cone ahead in which the fire key finds a target. 0 turns that off.
 *
 * | Setting of a ship          | `hero` | `hunter` | `patroller` | `sentry` |
 * | -------------------------- | ------ | -------- | ----------- | -------- |
 * | `health`                   | 10     | 5        | 4           | 3        |
 * | `damage`                   | 1      | 1        | 1           | 2        |
 * | `reloadTicks`, at least 60 | 60     | 80       | 75          | 70       |
 * | `speed`, in units a tick   | 4.4    | 2.9      | 1.7         | 1.3      |
 * | `shotSpeed`                | 13     | 8        | 7           | 6        |
 * | `sightRadius`              |        | 330      | 260         |          |
 * | `sightDegrees`             |        | 70       | 100         |          |
 */
export type SpacewarConfig = DeepReadonly<ValueOf<typeof config>>;
