import type { Control } from '../input/controls';
import type { Look } from '../scene/art';
import type { GroupDeclaration } from '../sprites/declaration';
import type { Abridged, Carrier } from '../type-names';
import type { Fields } from '../values/declare';
import { checkDefinition } from './check';
import type { DefinedGame } from './defined-game';
import type { AnyDefinition, Identity } from './definition';
import type { GivenRules } from './given-rules';
import type { Names } from './schema';
import type { CheckedGroups, CheckedTimers, CheckedUnions, Unhandled } from './checked-names';

type None = Record<never, never>;
type Section<Entry> = Readonly<Record<string, Entry>>;

/** A schema, assembled from the type of each section. */
export interface Sections<
  Config,
  State,
  Art,
  Groups,
  Unions,
  Input,
  Commands,
  Timers,
  Events,
  Profile = None,
> {
  /** Settings, with their defaults. Frozen for the length of a simulation, and stored in saves and replays. */
  readonly config: Config;
  /** The game's own values, with those that they start from. */
  readonly state: State;
  /** Looks by name. */
  readonly art: Art;
  /** The kinds of sprite. */
  readonly groups: Groups;
  /** Groups made of other groups, visited in the order given. */
  readonly unions: Unions;
  /** Controls that are held. */
  readonly input: Input;
  /** Orders that are given once, each with the fields of its payload. */
  readonly commands: Commands;
  /** For each kind of timer, the group or union whose sprites own one, or `null`. */
  readonly timers: Timers;
  /** What the game tells its host, each with the fields of its payload. */
  readonly events: Events;
  /** What outlives a run, such as best scores. A view reads it, and rules do not. */
  readonly profile: Profile;
}

/** Any text, in a form that does not make the compiler widen the name that it infers. */
type AnyName = string & None;

/** The schema, with any misspelt name of a look or a group put right. */
type Checked<C, St, A, G, U, I, Cm, T, E, P> = Sections<
  C,
  St,
  A,
  CheckedGroups<G, keyof A & string>,
  CheckedUnions<U, keyof G & string>,
  I,
  Cm,
  CheckedTimers<T, (keyof G | keyof U) & string>,
  E,
  P
>;

/** A schema that prints short, wherever an error names a type that is made from it. */
type Declared<Of extends Carrier> = { [Key in keyof Of[string]]: Of[string][Key] };

/** Prints short, for an unknown key. */
type Definition<Of extends Carrier> = Identity & Of[string];

/** Defines a game. Every name and type is inferred from the declarations, and any section may be left out. */
export function defineGame<
  C extends Fields = None,
  St extends Fields = None,
  A extends Section<Look> = None,
  G extends Section<GroupDeclaration<Names<A> | AnyName>> = None,
  const U extends Section<readonly string[]> = None,
  I extends Section<Control> = None,
  Cm extends Section<Fields> = None,
  const T extends Section<string | null> = None,
  E extends Section<Fields> = None,
  P extends Fields = None,
  OnTimer extends PropertyKey = never,
  OnCommand extends PropertyKey = never,
  Base = never,
>(
  definition: Definition<
    Abridged<
      Partial<Checked<C, St, A, G, U, I, Cm, T, E, P>> &
        GivenRules<
          Declared<Abridged<Checked<C, St, A, G, U, I, Cm, T, E, P>>>,
          Unhandled<T, OnTimer, 'onTimer'> | Unhandled<Cm, OnCommand, 'onCommand'>,
          OnTimer,
          OnCommand,
          Base
        >
    >
  >,
): DefinedGame<Declared<Abridged<Checked<C, St, A, G, U, I, Cm, T, E, P>>>>;
export function defineGame(definition: object): object {
  const { version = 1, ticksPerSecond = 60, ...rest } = definition as AnyDefinition;
  const game = Object.freeze({ ...rest, version, ticksPerSecond });
  checkDefinition(game);
  return game;
}

/**
 * Declares a schema apart from its rules, so that rules in other files can take a `World<typeof schema>`.
 * Spread it into {@link defineGame}.
 */
export function defineSchema<
  C extends Fields = None,
  St extends Fields = None,
  A extends Section<Look> = None,
  G extends Section<GroupDeclaration<Names<A> | AnyName>> = None,
  const U extends Section<readonly string[]> = None,
  I extends Section<Control> = None,
  Cm extends Section<Fields> = None,
  const T extends Section<string | null> = None,
  E extends Section<Fields> = None,
  P extends Fields = None,
>(
  schema: Partial<Checked<C, St, A, G, U, I, Cm, T, E, P>>,
): Declared<Abridged<Checked<C, St, A, G, U, I, Cm, T, E, P>>>;
export function defineSchema(schema: object): object {
  return {
    config: {},
    state: {},
    art: {},
    groups: {},
    unions: {},
    input: {},
    commands: {},
    timers: {},
    events: {},
    profile: {},
    ...schema,
  };
}
