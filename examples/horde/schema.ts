import { axis, button, classRows, defineSchema, gridOf, integer, listOf, oneOf, reference } from 'tickwork';
import { screenState, sequenceState, turnedBox, type ReadonlyWorld, type Sprite, type World } from 'tickwork';
import { art } from './assets';
import { graveyard } from './graveyard';

const point = { x: 0, y: 0 };
const undead = { hp: 1, speed: 1, mass: 1, struckAt: 0, poisoned: false };
const orbit = { owner: reference(), radius: 0, spin: 0, damage: 0 };
const boon = oneOf('edge', 'blades', 'reach', 'wisps', 'venom', 'plague', 'boots', 'vigour', 'lure');

export const schema = defineSchema({
  art,
  config: { nightSeconds: integer(540, { min: 1 }), mostFoes: integer(2500, { min: 0, max: 20_000 }) },
  state: {
    ...screenState('title', 'night', 'levelUp', 'over'),
    status: oneOf('playing', 'won', 'lost'),
    walls: gridOf(
      oneOf('', 'wall', 'headstone', 'brick', 'cracked', 'rubble'),
      classRows(graveyard, 'walls'),
    ),
    seconds: 0,
    slain: 0,
    gems: 0,
    boons: listOf(boon),
    offers: listOf(boon),
  },
  input: {
    across: axis(['KeyA', 'ArrowLeft'], ['KeyD', 'ArrowRight'], { label: 'Left and right' }),
    down: axis(['KeyW', 'ArrowUp'], ['KeyS', 'ArrowDown'], { label: 'Up and down' }),
    choose: button(['Space', 'Enter'], { label: 'Choose', touch: false }),
  },
  groups: {
    heroes: { look: 'stand0', width: 10, shape: 'circle', fields: { seat: 0, wounds: 0, hurtAt: 0 } },
    foes: { width: 11, shape: 'circle', fields: undead },
    liches: { look: 'lich', width: 26, shape: 'circle', fields: { ...undead, ...sequenceState() } },
    swords: { look: 'sword', height: 10, shape: turnedBox(), fields: orbit },
    wisps: { look: 'wisp', width: 14, shape: 'circle', fields: orbit },
    darts: { look: 'dart', width: 6, lifetime: 40 },
    curses: { look: 'curse', width: 6, shape: 'circle', lifetime: 300 },
    loot: { look: 'gem', width: 10, lifetime: 1800 },
  },
  unions: {
    enemies: ['foes', 'liches'],
    dangers: ['foes', 'liches', 'curses'],
    weapons: ['swords', 'wisps'],
    standing: ['heroes', 'foes', 'liches'],
    shots: ['darts', 'curses'],
    flying: ['darts', 'curses', 'loot', 'liches'],
  },
  timers: { second: null, poison: 'enemies' },
  events: {
    began: {},
    struck: { ...point, id: 0, damage: 0, poisoned: false, slain: false },
    hurt: { id: 0 },
    crumbled: point,
    gathered: {},
    levelled: {},
    roared: {},
    ended: { score: 0 },
  },
  profile: { best: 0 },
});

export type Horde = World<typeof schema>;
export type Seen = ReadonlyWorld<typeof schema>;
export type Boon = Seen['state']['boons'][number];
export type Enemy = Sprite<typeof schema, 'enemies'>;
export type Lich = Sprite<typeof schema, 'liches'>;
