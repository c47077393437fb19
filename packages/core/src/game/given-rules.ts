import type { NamedUnion, OneMember } from '../type-names';
import type { Inherited } from './defined-game';
import type { Rules } from './definition';
import type { Schema } from './schema';

/** The rules, where those of a `Base` that was spread in stand as they are. */
type RulesOver<S extends Schema, Base, Complaints> = {
  [Name in keyof Rules<Schema>]?:
    | (Name extends 'effects' ? EffectsOf<S> : Rules<S>[Name])
    | IfAny<Base, Inherited>
    | IfAny<Complaints, object>;
} & ([Complaints] extends [never] ? unknown : { readonly id: OneMember<Complaints> });

/** The compiler points into a handler, at a wrong look, only where that handler is not optional. */
type EffectsOf<S extends Schema> = NamedUnion<
  'effects',
  NonNullable<Rules<S>['effects']> | WithEach<Rules<S>['effects']>
>;

type WithEach<Handlers> = Handlers extends object ? { [Name in keyof Handlers]-?: Handlers[Name] } : never;

type IfAny<Given, T> = [Given] extends [never] ? never : T;

/** Lets the compiler infer which handlers were given, and asks nothing. */
type Notes<Name extends string, Given> = [Given] extends [unknown] ? unknown : { [Key in Name]?: Given };

/** What `defineGame` asks for besides declarations. The compiler infers the last three parameters from it. */
export type GivenRules<
  S extends Schema,
  Complaints,
  OnTimer extends PropertyKey,
  OnCommand extends PropertyKey,
  Base,
> = { readonly $schema?: Base } & Notes<'onTimer', Record<OnTimer, unknown>> &
  Notes<'onCommand', Record<OnCommand, unknown>> &
  NoInfer<RulesOver<S, Base, Complaints>>;
