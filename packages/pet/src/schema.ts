import {
  button,
  defineSchema,
  integer,
  listOf,
  nullable,
  oneOf,
  reference,
  text,
  type Command,
  type ReadonlyWorld,
  type State,
  type World,
} from '@tickwork/core';
import { screenState } from '@tickwork/kit';
import { art } from './art';
import { settings } from './config';
import { byName, CARES, FOODS, HATCHED_STAGES, REFUSALS, SPECIES, STATS } from './names';
import { NAME_LENGTH } from './naming';

const count = integer(0, { min: 0 });
const species = oneOf(...SPECIES);
const stat = oneOf(...STATS);
const food = oneOf(...FOODS);
const care = oneOf(...CARES);
const cause = oneOf(...STATS, 'oldAge');
const stage = oneOf(...HATCHED_STAGES);
const refusal = oneOf(...REFUSALS);

/** What the diary notes. */
const NEWS = [...HATCHED_STAGES, ...CARES, ...STATS, 'birthday', 'cheered', 'favourite', 'died'] as const;
const news = oneOf(...NEWS);

export const schema = defineSchema({
  config: settings,
  state: {
    pet: nullable({
      species,
      name: text('', { maxLength: NAME_LENGTH }),
      age: count,
      /** Each stat had `value` at the time `statsAt`, and has changed by `rate` a tick since. */
      stats: byName(STATS, () => ({ value: count, rate: integer(0) })),
      statsAt: count,
      sad: false,
      /** For each process, the timer that ends it, or 0. */
      doing: byName(CARES, reference),
      meal: food,
      tasted: listOf(food),
      birthdayTimer: reference(),
      thresholdTimer: reference(),
      death: nullable({ at: count, cause, mourningTimer: reference() }),
    }),
    /** The latest news, oldest first. An entry is `told` once an account that could hold it has been read. */
    diary: listOf({ at: count, news, age: count, told: false }),

    ...screenState('start', 'choose', 'name', 'home', 'pantry'),
    chosen: species,
    typedName: text('', { maxLength: NAME_LENGTH }),
    /** The start menu tells the news since `from`, and that the latest absence lasted `ticks`. */
    away: nullable({ from: count, ticks: count }),
    refused: nullable({ at: count, reason: refusal }),
  },
  art,
  input: {
    previous: button(['ArrowLeft', 'ArrowUp'], { label: 'Previous button', gamepad: 14, touch: false }),
    next: button(['ArrowRight', 'ArrowDown'], { label: 'Next button', gamepad: 15, touch: false }),
    confirm: button(['Enter', 'Space'], { label: 'Press the button', gamepad: 0, touch: false }),
  },
  commands: {
    adopt: { species, name: text('', { maxLength: 2000 }) },
    feed: { food },
    play: {},
    wash: {},
    rest: {},
    stop: { care },

    greet: { awayTicks: count },
    start: {},
    choose: { species },
    typeName: { name: text('', { maxLength: NAME_LENGTH }) },
    adoptChosen: {},
    openPantry: {},
    back: {},
  },
  timers: { birthday: null, threshold: null, careDone: null, mourningDone: null },
  events: {
    adopted: { species, name: '' },
    hatched: {},
    birthday: { age: 0 },
    grew: { stage },
    careStarted: { care },
    careEnded: { care, finished: true },
    tasted: { food, favourite: false },
    delighted: { food },
    saddened: { stat },
    cheered: {},
    died: { cause, age: 0 },
    mourningEnded: {},
    refused: { reason: refusal },
    noted: { news, age: 0, text: '' },
    navigated: {},
  },
});

/**
 * The game's declarations, for types such as `Sim<PetSchema>`. Its controls are `previous`, `next` and `confirm`.
 * Its events are:
 *
 * - `adopted { species, name }`, `hatched`, `birthday { age }`, `grew { stage }`.
 * - `careStarted { care }`, and `careEnded { care, finished }`, which is not finished if it was stopped.
 * - `tasted { food, favourite }`, `delighted { food }`, `saddened { stat }`, `cheered`.
 * - `died { cause, age }`, where the cause is a stat or `oldAge`, and later `mourningEnded`.
 * - `noted { news, age, text }`, for each piece of news in the account.
 * - `refused { reason }`, and `navigated` when the cursor moves.
 */
export type PetSchema = typeof schema;
/**
 * One of the game's commands. `adopt`, `feed`, `play`, `wash`, `rest` and `stop` work on any screen. `greet` opens
 * the start menu with an account, and the others work the built-in menus.
 *
 * A name is 1 to 40 UTF-16 units. Its line ends, control characters and direction overrides become spaces.
 */
export type PetCommand = Command<PetSchema>;
export type PetWorld = World<PetSchema>;
/** The world as queries take it: `sim.world`. */
export type PetView = ReadonlyWorld<PetSchema>;
export type Pet = NonNullable<State<PetSchema>['pet']>;
export type ReadonlyPet = NonNullable<PetView['state']['pet']>;
export type News = (typeof NEWS)[number];
