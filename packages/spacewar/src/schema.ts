import {
  axis,
  button,
  defineSchema,
  dictionaryOf,
  integer,
  oneOf,
  type Command,
  type Draw,
  type ReadonlySprite,
  type ReadonlyWorld,
  type Sprite,
  type World,
} from '@tickwork/core';
import { menuControls, screenState } from '@tickwork/kit';
import { art } from './art';
import { config, SHIP_SIZE } from './config';
import { BEHAVIOURS, PICKUPS } from './level';

/** The time of something that has not happened yet: long enough ago for nothing to show. */
const NEVER = -1000;

const shipFields = { health: 0, loadedAt: 0, firedAt: NEVER };
const pose = { x: 0, y: 0, angle: 0 };
const shot = {
  width: 10,
  shape: 'circle',
  swept: true,
  fields: { damage: 1, flown: 0, blocked: false },
} as const;
const notices = [
  'none',
  'empty',
  'locked',
  'shielded',
  'healthFull',
  'ammoFull',
  'supply',
  'cleared',
  'ambush',
] as const;

export const schema = defineSchema({
  config,
  art,
  state: {
    ...screenState('menu', 'ready', 'play', 'paused', 'victory', 'defeat'),
    /** The screen, except that a run which is waiting or paused is still in play. */
    stage: oneOf('menu', 'play', 'victory', 'defeat'),
    /** When the stage, or its present level, began. */
    stageAt: 0,
    level: integer(1, { min: 1 }),
    score: 0,
    /** For how many ticks the hero has held the base. */
    captured: 0,
    // The pointer aims through the camera, so the camera is part of the rules.
    cameraX: 0,
    cameraY: 0,
    notice: oneOf(...notices),
    noticeAt: NEVER,
  },
  groups: {
    heroes: { look: 'heroIdle', width: SHIP_SIZE, shape: 'circle', fields: { ...shipFields, ammo: 0 } },
    enemies: {
      width: SHIP_SIZE,
      shape: 'circle',
      fields: {
        ...shipFields,
        behaviour: oneOf(...BEHAVIOURS),
        /** Its index in the level's list. */
        slot: 0,
        mode: oneOf('warp', 'return', 'guard', 'patrol', 'march', 'alert', 'chase', 'attack', 'search'),
        modeTicks: 0,
        waypoint: 0,
        /** The point that it is heading straight for, on its way round the rock. */
        wayX: 0,
        wayY: 0,
        lastSeenX: 0,
        lastSeenY: 0,
        /** For how long it has looked about in its present search. */
        lookTicks: 0,
        /** Which way it turns to look about, and to circle the hero: 1 or -1. */
        spin: 1,
      },
    },
    heroShots: { ...shot, look: 'heroShot' },
    enemyShots: shot,
    pickups: { width: 40, shape: 'circle', fields: { kind: oneOf(...PICKUPS), emergency: false } },
  },
  unions: { ships: ['heroes', 'enemies'], shots: ['heroShots', 'enemyShots'] },
  input: {
    across: axis(['KeyA', 'ArrowLeft'], ['KeyD', 'ArrowRight'], { label: 'Fly left, right', gamepad: 0 }),
    down: axis(['KeyW', 'ArrowUp'], ['KeyS', 'ArrowDown'], { label: 'Fly up, down', gamepad: 1 }),
    fire: button('Space', { label: 'Fire', gamepad: 0 }),
    pause: button('Escape', { label: 'Pause', gamepad: 8 }),
    restart: button('KeyR', { label: 'Restart, when paused or after a game', gamepad: 3, touch: false }),
    menuAcross: menuControls().menuAcross,
    confirm: button(['Enter', 'NumpadEnter'], { label: 'Choose', gamepad: 2, touch: false }),
    back: button('KeyM', { label: 'Menu', gamepad: 1, touch: false }),
  },
  commands: { start: {}, menu: {} },
  timers: { dropSupply: 'heroes', defeat: null },
  events: {
    levelStarted: { level: 1 },
    heroFired: { ammo: 0 },
    enemyFired: { behaviour: oneOf(...BEHAVIOURS) },
    heroHit: { health: 0 },
    enemyHit: { id: 0, health: 0, ambush: false },
    rockHit: {},
    bumped: {},
    heroDestroyed: {},
    enemyDestroyed: { id: 0, behaviour: oneOf(...BEHAVIOURS) },
    spotted: { id: 0 },
    healthTaken: { health: 0 },
    ammoTaken: { ammo: 0 },
    supplyDropped: {},
    refused: { reason: oneOf('reloading', 'empty', 'locked', 'shielded', 'healthFull', 'ammoFull') },
    levelCleared: { level: 1 },
    victory: { score: 0 },
    defeat: { score: 0 },
    runStarted: {},
    runEnded: { campaign: '', score: 0, level: 1 },
    shipStruck: { id: 0, from: 0 },
    shotSpent: { ...pose, blocked: false },
    wrecked: { ...pose, behaviour: oneOf(...BEHAVIOURS), points: 0 },
    gained: { x: 0, y: 0, kind: oneOf(...PICKUPS), amount: 0 },
  },
  /** For each campaign, the highest score and the furthest level. */
  profile: { bests: dictionaryOf({ score: 0, level: 1 }) },
});

/**
 * The game's schema, for types such as `Sim<SpacewarSchema>`. These events have a sound:
 *
 * - `levelStarted`, `levelCleared`: the `level`.
 * - `heroFired`, `ammoTaken`: the `ammo`, as it now stands.
 * - `heroHit`, `healthTaken`: the `health`, as it now stands.
 * - `spotted { id }`, `enemyHit { id, health, ambush }`, `enemyDestroyed { id, behaviour }`.
 * - `enemyFired { behaviour }` and `rockHit`, only on or near the screen.
 * - `refused`: the `reason` is `reloading`, `empty`, `locked`, `shielded`, `healthFull` or `ammoFull`.
 * - `bumped`, `supplyDropped`, `heroDestroyed`.
 * - `victory`, `defeat`: the `score`.
 *
 * `runStarted` and `runEnded` serve the profile, which has bests for each list of levels. A run counts whether it
 * is won, lost or quit. `shipStruck`, `shotSpent`, `wrecked` and `gained` place the effects.
 *
 * `state.stage` is `menu`, `play`, `victory` or `defeat`. `state.screen` is the same, except that it is `ready` or
 * `paused` while a run waits. Menus take the controls `menuAcross`, `confirm` or `fire`, `restart` and `back`.
 */
export type SpacewarSchema = typeof schema;
/** One of the game's commands. */
export type SpacewarCommand = Command<SpacewarSchema>;
export type SpacewarWorld = World<SpacewarSchema>;
/** The world as views, the bot and hosts see it: `sim.world`. */
export type SpacewarView = ReadonlyWorld<SpacewarSchema>;
export type SpacewarDraw = Draw<SpacewarSchema>;
export type Hero = Sprite<SpacewarSchema, 'heroes'>;
export type Enemy = Sprite<SpacewarSchema, 'enemies'>;
export type Ship = Hero | Enemy;
export type ReadonlyHero = ReadonlySprite<Hero>;
export type ReadonlyEnemy = ReadonlySprite<Enemy>;
