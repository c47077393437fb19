import {
  axis,
  button,
  decimal,
  defineSchema,
  integer,
  mapSetting,
  screenState,
  type ReadonlyWorld,
  type World,
} from 'tickwork';
import { art, maps } from './assets';

const place = { x: 0, y: 0 };

/** Everything that the game declares. */
export const schema = defineSchema({
  config: {
    map: mapSetting(maps.hillside, art),
    /** A level in rows of text, which is played in place of the map. */
    level: '',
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
    drop: button(['ArrowDown', 'KeyS'], { label: 'Drop', gamepad: 1 }),
    confirm: button(['Enter', 'Space'], { label: 'Play', gamepad: 0, touch: false }),
  },
  art,
  groups: {
    heroes: {
      look: 'stand',
      width: 10,
      height: 14,
      fields: { footing: 0, jumpWish: 0, rising: false },
    },
    beetles: { look: 'beetle', width: 12, height: 8 },
    ferries: { look: 'ferry', width: 32, height: 8, fields: { west: 0, east: 0 } },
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
export type PlatformerView = ReadonlyWorld<typeof schema>;
