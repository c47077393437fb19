import {
  axis,
  button,
  defineSchema,
  integer,
  listOf,
  oneOf,
  reference,
  type Command,
  type Declaration,
  type Draw,
  type ReadonlyWorld,
  type World,
} from '@tickwork/core';
import { screenState } from '@tickwork/kit';
import { art } from './art';
import { best, bestTable, config, SEATS } from './config';

const type = integer(0, { min: 0, max: 2 });
const present = integer(0, { min: 0, max: 4 });
const levelNumber = integer(1, { min: 1 });
const count = integer(0, { min: 0 });
const seat = integer(0, { min: 0, max: SEATS - 1 });
const perSeat = (initial: number): Declaration<number[], readonly number[]> =>
  listOf(0, Array<number>(SEATS).fill(initial), { minLength: SEATS, maxLength: SEATS });

/** Everything that the shooter is made of. */
export const schema = defineSchema({
  config,
  art,
  state: {
    ...screenState('title', 'levels', 'play', 'result'),
    level: levelNumber,
    outcome: oneOf('none', 'cleared', 'failed'),
    startedAt: 0,
    endedAt: 0,
    score: 0,
    /** The points of the levels that were cleared, one after another, before this one. */
    banked: 0,
    /** The bests that came in a save of version 1, until the next tick passes them on to the profile. */
    oldBests: listOf({ key: '', ...best }),
    page: count,
    /** The timer that will choose a menu's first item for a player who does nothing. */
    countdown: reference(),
    /** The seats that have had a ship in this level, and those that have lost it. */
    launched: listOf(seat),
    shotDown: listOf(seat),
    kills: perSeat(0),
    /** Whether a seat has been taken or left since ships were last matched to seats. */
    seatsChanged: false,
    /** Where each seat's pointer was when the keys took over, or -1. It steers again once it moves. */
    parkedX: perSeat(-1),
    parkedY: perSeat(-1),
  },
  profile: {
    best: bestTable,
    /** The most points that one run has made. */
    bestTotal: count,
    /** The points of the player's own last run, before its last cleared level and after it. */
    run: { banked: count, total: count },
    /** Whether that level's result beat its best. */
    newBest: false,
  },
  groups: {
    player: {
      look: 'ship0',
      shape: 'circle',
      fields: { seat, type, speedBoost: 1, reloadBoost: 1, gun: reference(), shieldedUntil: 0 },
    },
    enemies: { look: 'enemy0', fields: { type, homeX: 0, homeY: 0, divedAt: 0, diveX: 0, diveY: 0 } },
    playerBullets: { look: 'shot0', width: 6, height: 14, swept: true, fields: { seat } },
    enemyBullets: { look: 'enemyShot0', width: 8, shape: 'circle', swept: true },
    presents: { look: 'present0', width: 24, shape: 'circle', fields: { present } },
    animations: { look: 'explosion0', lifetime: 36 },
  },
  unions: { bullets: ['playerBullets', 'enemyBullets'] },
  input: {
    across: axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD'], {
      label: 'Fly sideways',
      gamepad: 0,
      touch: false,
    }),
    down: axis(['ArrowUp', 'KeyW'], ['ArrowDown', 'KeyS'], {
      label: 'Fly up and down',
      gamepad: 1,
      touch: false,
    }),
    confirm: button(['Enter', 'Space', 'NumpadEnter'], { label: 'Choose', gamepad: 0, touch: false }),
    back: button('Backspace', { label: 'Back', gamepad: 1, touch: false }),
    restart: button('KeyR', { label: 'Restart the level', gamepad: 3, touch: false }),
  },
  commands: {
    play: { level: levelNumber },
    showLevels: { page: count },
    showTitle: {},
  },
  timers: {
    playerShoot: 'player',
    enemyShoot: 'enemies',
    dive: null,
    showResult: null,
    countdown: null,
  },
  events: {
    levelStarted: { level: levelNumber },
    playerShot: { type },
    enemyShot: { type },
    enemyDived: { id: 0 },
    enemyKilled: { id: 0, type, x: 0, y: 0, points: 0, roll: 0 },
    presentCaught: { present, id: 0, x: 0, y: 0 },
    shipLost: { seat, x: 0, y: 0 },
    playerKilled: { level: levelNumber, x: 0, y: 0 },
    levelCleared: { level: levelNumber, ...best },
    levelScored: { key: '', ...best, banked: count },
    oldBestFound: { key: '', ...best },
    menuMoved: {},
    refused: { reason: '' },
  },
});

/**
 * The game's declarations, for types such as `Sim<ShooterSchema>`. Its events are:
 *
 * - `levelStarted { level }`, other than at tick 0.
 * - `playerShot { type }`, `enemyShot { type }`: a gun fires, however many bullets.
 * - `enemyDived { id }`, and `enemyKilled { id, type, x, y, points, roll }`, where `roll` is the present's number.
 * - `presentCaught { present, id, x, y }`, with the ship's id and place.
 * - `shipLost { seat, x, y }`: a ship is destroyed, and others fly on.
 * - `playerKilled { level, x, y }`: the last ship is gone, and the level is lost.
 * - `levelCleared { level, score, ticks }`.
 * - `menuMoved`, and `refused { reason }` when `play` names a level that does not exist.
 * - `levelScored` and `oldBestFound`, which feed the profile and are the only ones without a sound.
 */
export type ShooterSchema = typeof schema;
/** One of the game's commands, which work on any screen. `play` counts from 1, and `showLevels` pages of six from 0. */
export type ShooterCommand = Command<ShooterSchema>;
export type ShooterWorld = World<ShooterSchema>;
/** The world as queries take it: `sim.world`. */
export type ShooterView = ReadonlyWorld<ShooterSchema>;
export type ShooterDraw = Draw<ShooterSchema>;
