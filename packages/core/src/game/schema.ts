import type { AnyCommand, AnyInput, PointerAndCommands } from '../input/any-input';
import type { AxisControl, Control } from '../input/controls';
import type { Look } from '../scene/art';
import type { GroupDeclaration } from '../sprites/declaration';
import type { SpriteHandle, StandardFields } from '../sprites/types';
import type { Choice, NamedFields, NamedSprite, NamedUnion, SpriteUnion } from '../type-names';
import type { Fields, PartialOf, ValueOf } from '../values/declare';
import type { DeepReadonly } from '../values/plain';

/** The declarations from which all of a game's types follow. */
export interface Schema {
  /** Settings, with their defaults. Frozen for the length of a simulation, and stored in saves and replays. */
  readonly config: Fields;
  /** The game's own values, with those that they start from. */
  readonly state: Fields;
  /** Looks by name. */
  readonly art: Readonly<Record<string, Look>>;
  readonly groups: Readonly<Record<string, GroupDeclaration>>;
  /** Groups made of other groups, visited in the order given. */
  readonly unions: Readonly<Record<string, readonly string[]>>;
  /** Controls that are held. */
  readonly input: Readonly<Record<string, Control>>;
  /** Orders that are given once, each with the fields of its payload. */
  readonly commands: Readonly<Record<string, Fields>>;
  /** For each kind of timer, the group or union whose sprites own one, or `null`. */
  readonly timers: Readonly<Record<string, string | null>>;
  /** What the game tells its host, each with the fields of its payload. */
  readonly events: Readonly<Record<string, Fields>>;
  /** What outlives a run, such as best scores. A view reads it, and rules do not. */
  readonly profile: Fields;
}

/** The names in one section of a schema. */
export type Names<Section> = keyof Section & string;

/** A game's config, whole. */
export type Config<S extends Schema = Schema> = Schema extends S
  ? Readonly<Record<string, unknown>>
  : NamedFields<'config', DeepReadonly<ValueOf<S['config']>>>;

/** A game's config as a host gives it: whatever is left out takes its default. */
export type PartialConfig<S extends Schema = Schema> = Schema extends S
  ? Readonly<Record<string, unknown>>
  : NamedFields<'config', PartialOf<S['config']>>;

/** A config as a host may give it: in part, or whole. */
export type GivenConfig<S extends Schema> = NamedUnion<'config', PartialConfig<S> | Config<S>>;

/** A game's own values. */
export type State<S extends Schema = Schema> = Schema extends S
  ? Record<string, unknown>
  : NamedFields<'state', ValueOf<S['state']>>;

/** A player's best scores and settings. */
export type Profile<S extends Schema = Schema> = Schema extends S
  ? Record<string, unknown>
  : NamedFields<'profile', ValueOf<S['profile']>>;

/** The name of one of a game's looks. */
export type LookName<S extends Schema = Schema> = Choice<keyof S['art'] & string>;

type OwnFields<Group> = Group extends { readonly fields: infer Own } ? ValueOf<Own> : unknown;

type Lifetime<Group> = Group extends { readonly lifetime: number } ? { ticksLeft: number } : unknown;

type GroupSprite<S extends Schema, Name> =
  Name extends Names<S['groups']>
    ? NamedSprite<
        Name,
        StandardFields<LookName<S>> &
          SpriteHandle<Name, LookName<S>> &
          OwnFields<S['groups'][Name]> &
          Lifetime<S['groups'][Name]>
      >
    : never;

/** A sprite of one of a game's groups or unions: an `AnySprite` with its group's own fields. */
export type Sprite<S extends Schema, Name extends Names<S['groups']> | Names<S['unions']>> =
  Name extends Names<S['groups']>
    ? GroupSprite<S, Name>
    : Name extends Names<S['unions']>
      ? SpriteUnion<GroupSprite<S, S['unions'][Name][number]>>
      : never;

/** One of a game's commands, with its payload. */
export type Command<S extends Schema = Schema> = Schema extends S
  ? AnyCommand
  : {
      [Type in Names<S['commands']>]: { readonly type: Type } & DeepReadonly<ValueOf<S['commands'][Type]>>;
    }[Names<S['commands']>];

/** The value of each of a game's controls. */
export type Controls<S extends Schema> = Schema extends S
  ? Readonly<Record<string, unknown>>
  : {
      readonly [Name in keyof S['input']]: S['input'][Name] extends AxisControl ? number : boolean;
    };

/** What a player does in one tick. A control that is left out is not held. */
export type Input<S extends Schema = Schema> = Schema extends S
  ? AnyInput
  : NamedFields<'input', Partial<Controls<S>> & PointerAndCommands<Command<S>>>;

/** The payload of each of a game's events. */
export type Events<S extends Schema = Schema> = Schema extends S
  ? Record<string, Record<string, unknown>>
  : { [Name in keyof S['events']]: ValueOf<S['events'][Name]> };
