import {
  axis,
  button,
  decimal,
  defineSchema,
  integer,
  screenState,
  sketch,
  type Look,
  type ReadonlyWorld,
  type World,
} from 'tickwork';
import { HILLSIDE, TILE } from './level';

/** What shows where there is no sprite sheet. Its box is the size at which a frame of the sheet is drawn. */
function standIn(fill: string, width: number, height: number, y = 0, boxHeight = TILE): Look {
  return sketch.still([TILE, boxHeight], () => sketch.box(0, y, width, height, fill));
}

const hero = standIn('#e8504f', 10, 14);
const place = { x: 0, y: 0 };

/** Everything that the game declares. */
export const schema = defineSchema({
  config: {
    level: HILLSIDE,
    lives: integer(5, { min: 1, max: 9 }),
    runSpeed: decimal(1.8, { min: 0, max: 8 }),
    jumpSpeed: decimal(5.5, { min: 0, max: 16 }),
    gravity: decimal(0.28, { min: 0.01, max: 2 }),
    /** Leaves out the ready screen. */
    startAtOnce: false,
  },
  state: {
    ...screenState('play', 'ready', 'over'),
    falls: 0,
    fellAt: -1000,
    fireflies: 0,
    lampsLit: 0,
    checkpoint: place,
    camera: place,
  },
  input: {
    run: axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD'], { label: 'Run', gamepad: 0 }),
    jump: button(['Space', 'ArrowUp', 'KeyW'], { label: 'Jump', gamepad: 0 }),
    confirm: button(['Enter', 'Space'], { label: 'Play', gamepad: 0, touch: false }),
  },
  art: {
    stand: hero,
    run: hero,
    leap: hero,
    heart: standIn('#e8504f', 7, 7),
    beetle: standIn('#b07cf0', 12, 8),
    firefly: standIn('#ffd35c', 5, 5),
    thorns: standIn('#9aa3c7', 14, 6, 5),
    mushroom: standIn('#f59e3b', 14, 10, 3),
    plank: standIn('#c08a5a', 16, 4, -6),
    flowers: standIn('#48a868', 2, 4, 6),
    grass: standIn('#48a868', 16, 16),
    earth: standIn('#4a3350', 16, 16),
    stones: standIn('#4a3350', 16, 16),
    lamp: standIn('#565a85', 4, 32, 0, 32),
    litLamp: standIn('#ffd35c', 4, 32, 0, 32),
  },
  groups: {
    heroes: {
      look: 'stand',
      width: 10,
      height: 14,
      fields: { footing: 0, jumpWish: 0, rising: false },
    },
    beetles: { look: 'beetle', width: 12, height: 8 },
    fireflies: { look: 'firefly', width: 12 },
    lamps: { look: 'lamp', width: 16, height: 32, fields: { lit: false } },
    mushrooms: { look: 'mushroom', width: 14, height: 8 },
    thorns: { look: 'thorns', width: 8, height: 4 },
  },
  events: { jumped: {}, bounced: {}, stomped: place, caught: place, lit: place, fell: {} },
});

/** The world as rules have it. */
export type PlatformerWorld = World<typeof schema>;
/** The world as the view and the bot have it. */
export type SeenWorld = ReadonlyWorld<typeof schema>;
