import type { Control } from '../input/controls';
import type { Look } from '../scene/art';
import type { GroupDeclaration } from '../sprites/declaration';
import type { Fields } from '../values/declare';
import { checkDefinition } from './check';
import type { AnyDefinition, Game, Identity, Rules } from './definition';
import type { Names } from './schema';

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

/** Makes a misspelt key of a group's declaration an error, which inference alone would accept. */
type OnlyKnownKeys<Groups> = {
  readonly groups?: {
    [Name in keyof Groups]: Record<Exclude<keyof Groups[Name], keyof GroupDeclaration>, never>;
  };
};

/** Defines a game. Every name and type is inferred from the declarations, and any section may be left out. */
export function defineGame<
  C extends Fields = None,
  St extends Fields = None,
  A extends Section<Look> = None,
  G extends Section<GroupDeclaration<Names<A>>> = None,
  const U extends Section<readonly Names<G>[]> = None,
  I extends Section<Control> = None,
  Cm extends Section<Fields> = None,
  const T extends Section<Names<G> | Names<U> | null> = None,
  E extends Section<Fields> = None,
  P extends Fields = None,
>(
  definition: Identity &
    Partial<Sections<C, St, A, G, U, I, Cm, T, E, P>> &
    NoInfer<OnlyKnownKeys<G> & Rules<Sections<C, St, A, G, U, I, Cm, T, E, P>>>,
): Game<Sections<C, St, A, G, U, I, Cm, T, E, P>>;
export function defineGame(definition: object): Game {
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
  G extends Section<GroupDeclaration<Names<A>>> = None,
  const U extends Section<readonly Names<G>[]> = None,
  I extends Section<Control> = None,
  Cm extends Section<Fields> = None,
  const T extends Section<Names<G> | Names<U> | null> = None,
  E extends Section<Fields> = None,
  P extends Fields = None,
>(
  schema: Partial<Sections<C, St, A, G, U, I, Cm, T, E, P>> & NoInfer<OnlyKnownKeys<G>>,
): Sections<C, St, A, G, U, I, Cm, T, E, P>;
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
