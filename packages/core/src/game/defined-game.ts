import type { Identity, Rules } from './definition';
import type { Schema } from './schema';

/** Marks a rule as taken from a game, so that `defineGame({ ...game })` accepts it beside changed declarations. */
export type Inherited = Mark;

// Private, so that the declaration file of a user's variant spells it out and need not import it.
type Mark = { readonly $inherited?: () => never };

type PlainData = 'sounds' | 'runStarts';

type InheritedRules<S extends Schema> = {
  readonly [Name in Exclude<keyof Rules<Schema>, PlainData>]?: Rules<S>[Name] & Mark;
} & Pick<Rules<S>, PlainData>;

type Declarations<S extends Schema> = { readonly [Section in keyof Schema]?: S[Section] };

/** A `Game` whose rules keep their types, so that one replaced in `{ ...game }` sees the game's own world. */
export interface DefinedGame<S extends Schema> extends Identity, Declarations<S>, InheritedRules<S> {
  readonly version: number;
  readonly ticksPerSecond: number;
  /** For the compiler alone. */
  readonly $schema?: S;
}
