import {
  axis,
  button,
  defineSchema,
  dictionaryOf,
  integer,
  nullable,
  oneOf,
  reference,
  type Command,
  type Draw,
  type Look,
  type ReadonlySprite,
  type ReadonlyWorld,
  type Sprite,
  type World,
} from '@tickwork/core';
import { menuControls, screenState } from '@tickwork/kit';
import { config, towerName } from './config';
import { REASONS } from './refusals';

export const AIMS = ['first', 'last', 'nearest', 'strongest'] as const;
/** Whom a tower shoots at, of the enemies in range: by how far along the road, how near, or how healthy. */
export type Aim = (typeof AIMS)[number];

export const TOP_SPEED = 3;
/** A tick so long ago that nothing of it shows. */
export const NEVER = -1_000;

const point = { x: 0, y: 0 };
const cell = { x: integer(0), y: integer(0) };
const key = (keys: string | string[], label: string, gamepad?: number): ReturnType<typeof button> =>
  button(keys, { label, gamepad, touch: false });

/** The schema of the standard game. One with more enemies and looks has the same types. */
export const schema = defineSchema({
  config,
  state: {
    ...screenState('menu', 'ready', 'battle', 'won', 'lost', 'suspended', 'givingUp'),
    /** An index into `config.maps`. */
    map: integer(0, { min: 0 }),
    money: 0,
    lives: 0,
    score: 0,
    kills: 0,
    /** How many waves have started. */
    wave: 0,
    /** The battle's own ticks, which fast-forward runs several of in one. */
    clock: 0,
    nextWaveAt: 0,
    speed: integer(1, { min: 1, max: TOP_SPEED }),

    // The built-in interface.
    /** The index of the map that the menu is turned to. */
    browsed: integer(0, { min: 0 }),
    /** The last thing that the keys or the pointer were refused, and in which tick. */
    refusal: oneOf(...REASONS),
    refusalAt: NEVER,
    cursorX: 0,
    cursorY: 0,
    cursorShown: false,
    /** The cell under the pointer, as an index, so that a resting mouse leaves the cursor to the keys. */
    hovered: -1,
    pressing: false,
    /** The tick at which a held direction next moves the cursor, or 0 while none is held. */
    repeatAt: 0,
    /** The index in the catalogue of the tower that is being placed, or -1. */
    chosen: integer(-1, { min: -1 }),
    selected: reference(),
    shopPage: integer(0, { min: 0 }),
  },
  art: {} as Record<string, Look>,
  groups: {
    /** `model` is an index into the catalogue. The sprite's angle is its turret's. */
    towers: {
      width: 32,
      fields: {
        model: 0,
        rank: 1,
        reach: 0,
        aim: oneOf(...AIMS),
        invested: 0,
        readyAt: 0,
        quarry: reference(),
        firedAt: NEVER,
      },
    },
    /** What is the same for a whole type, its look included, is left to its factory, which keeps rows narrow. */
    enemies: {
      width: 20,
      fields: {
        breed: oneOf<string>('plain'),
        wave: 1,
        health: 1,
        maxHealth: 1,
        flying: false,
        /** How far along the road it is, and how fast that grows. */
        travelled: 0,
        pace: 0,
        /** How far along the road its present leg ends. */
        turnAt: 0,
        slowPercent: 0,
        slowUntil: 0,
      },
    },
    /** A shot flies to `(toX, toY)`, which follows its quarry for as long as that lives. */
    shots: { width: 6, fields: { model: 0, rank: 1, quarry: reference(), toX: 0, toY: 0 } },
    /** Squads that have not wholly entered yet. */
    squads: { fields: { wave: 1, squad: 0, waiting: 0, dueAt: 0 } },
  },
  input: {
    across: axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD'], {
      label: 'Cursor left, right',
      gamepad: 0,
      touch: false,
    }),
    down: axis(['ArrowUp', 'KeyW'], ['ArrowDown', 'KeyS'], {
      label: 'Cursor up, down',
      gamepad: 1,
      touch: false,
    }),
    menuAcross: menuControls().menuAcross,
    confirm: key(['Enter', 'Space'], 'Choose', 0),
    cancel: key(['Escape', 'MouseRight'], 'Cancel', 1),
    previous: key('KeyQ', 'Previous tower', 4),
    next: key('KeyE', 'Next tower', 5),
    upgrade: key('KeyU', 'Upgrade', 3),
    sell: key('KeyX', 'Sell', 2),
    aim: key('KeyT', 'Change aim', 10),
    callWave: key('KeyN', 'Next wave', 7),
    faster: key('KeyF', 'Fast-forward', 6),
    pause: key('KeyP', 'Pause and build', 9),
    menu: key('KeyM', 'Menu, when paused', 8),
    restart: key('KeyR', 'Start again', 11),
  },
  commands: {
    start: { map: integer(0) },
    openMenu: {},
    closeMenu: {},
    build: { tower: towerName, ...cell },
    upgrade: cell,
    sell: cell,
    aim: { ...cell, at: oneOf(...AIMS) },
    callWave: {},
    setPaused: { paused: true },
    setSpeed: { speed: integer(1, { min: 1, max: TOP_SPEED }) },
    /** Picks a tower in the built-in shop, or puts it back. */
    choose: { tower: nullable(towerName) },
    turnPage: {},
  },
  events: {
    built: { tower: '', ...cell, price: 0 },
    upgraded: { tower: '', ...cell, level: 0, price: 0 },
    sold: { tower: '', ...cell, refund: 0 },
    refused: { command: '', reason: oneOf(...REASONS), message: '' },
    battleStarted: { map: 0 },
    /** `key` names the map in the profile. */
    battleEnded: { key: '', score: 0, stars: 0 },
    waveStarted: { wave: 0, total: 0, bonus: 0, at: point },
    fired: { tower: '' },
    exploded: {},
    /** Only for a shot that has one of these effects. */
    shotLanded: { at: point, angle: 0, splash: 0, slow: 0, pierce: 0 },
    enemyHurt: { id: 0 },
    enemyKilled: { type: '', reward: 0, at: point, size: 0 },
    enemyLeaked: { type: '', lives: 0, at: point },
    won: { score: 0 },
    lost: { score: 0 },
  },
  profile: { best: dictionaryOf(0), stars: dictionaryOf(0) },
});

/**
 * The declarations from which the game's types follow, as in `Sim<TowerDefenseSchema>`. In these events, `x` and `y`
 * are a cell, and `at` is a point in units:
 *
 * - `built { tower, x, y, price }`, `upgraded { tower, x, y, level, price }`, `sold { tower, x, y, refund }`.
 * - `refused { command, reason, message }`.
 * - `battleStarted { map }`, `waveStarted { wave, total, bonus, at }`.
 * - `fired { tower }`, `exploded`, and for a shot with an effect `shotLanded { at, angle, splash, slow, pierce }`.
 * - `enemyHurt { id }`, `enemyKilled { type, reward, at, size }`, `enemyLeaked { type, lives, at }`.
 * - `won { score }` or `lost { score }`, and then `battleEnded { key, score, stars }`. A victory earns two stars with
 *   half of the lives left, and three with nine tenths.
 *
 * `state.screen` is one of:
 *
 * - `menu`, or `suspended` while a battle is kept behind it.
 * - `ready`, in which one can build and nothing comes until the first wave is called.
 * - `battle`, to which `startMap` and the `start` command go straight.
 * - `givingUp`, which asks whether to end a battle for a new one.
 * - `won` and `lost`.
 */
export type TowerDefenseSchema = typeof schema;
/** The world as rules and effects see it. */
export type TowerDefenseWorld = World<TowerDefenseSchema>;
/** The world as queries take it: `sim.world`. */
export type TowerDefenseView = ReadonlyWorld<TowerDefenseSchema>;
export type TowerDefenseDraw = Draw<TowerDefenseSchema>;
/**
 * An order from a player or a host. `start` ends any battle under way, and `setSpeed` takes 1 to 3. `closeMenu` goes
 * back from `openMenu` to the battle, paused. `choose` and `turnPage` work the built-in shop.
 */
export type TowerDefenseCommand = Command<TowerDefenseSchema>;
/** An enemy on the road. */
export type Enemy = Sprite<TowerDefenseSchema, 'enemies'>;
export type Tower = Sprite<TowerDefenseSchema, 'towers'>;
export type Shot = Sprite<TowerDefenseSchema, 'shots'>;
export type ReadonlyTower = ReadonlySprite<Tower>;

/** The schema of a game with these looks and types of enemy. */
export function schemaWith(art: Record<string, Look>, enemyTypes: readonly string[]): TowerDefenseSchema {
  const { enemies } = schema.groups;
  const fields = { ...enemies.fields, breed: oneOf(...enemyTypes) };
  const groups = { ...schema.groups, enemies: { ...enemies, fields } };
  return { ...schema, art, groups };
}
