// What `defineGame` asks of sections that name things in other sections. A bound on a type parameter could say the
// same, but one broken bound makes the compiler forget the whole section, and report every use of it.
import type { GroupDeclaration } from '../sprites/declaration';
import type { Abridged, Carrier, Choice, Nearest } from '../type-names';

type IsValid<Group, Looks extends string> =
  Group extends GroupDeclaration<Looks> ? (keyof Group extends keyof GroupDeclaration ? true : false) : false;

/** The groups as they are, or with their unknown keys gone and their looks replaced by the choices. */
export type CheckedGroups<Groups, Looks extends string> = {
  [Name in keyof Groups]: IsValid<Groups[Name], Looks>;
}[keyof Groups] extends true
  ? Groups
  : { [Name in keyof Groups]: GroupOf<Name, Abridged<Mended<Groups[Name], Looks>>> };

type Mended<Group, Looks> = Omit<GroupDeclaration, 'look' | keyof Group> &
  Pick<Group, Exclude<keyof Group & keyof GroupDeclaration, 'look'>> & { readonly look?: Choice<Looks> };

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the name is there to be printed
type GroupOf<Name, Of extends Carrier> = { [Key in keyof Of[string]]: Of[string][Key] };

type MendedName<Given, Names> = Given extends Names ? Given : Choice<Nearest<Given, Names>>;

type MendedList<List, Names> = { [Index in keyof List]: MendedName<List[Index], Names> };

/** The unions as they are, or with each unknown member replaced by the nearest names. */
export type CheckedUnions<Unions, Groups> = Unions[keyof Unions] extends readonly Groups[]
  ? Unions
  : {
      [Name in keyof Unions]: MendedList<Unions[Name], Groups>;
    };

/** The timers as they are, or with each unknown owner replaced by the nearest names. */
export type CheckedTimers<Timers, Owners> = [Timers[keyof Timers]] extends [Owners | null]
  ? Timers
  : { [Kind in keyof Timers]: Timers[Kind] extends null ? null : MendedName<Timers[Kind], Owners> };

/**
 * A sentence for each name that has no handler. `defineGame` asks it of the `id`, since an error about a missing key
 * would print the whole game. A handler too many is a misspelling, for which the compiler has a better message.
 */
export type Unhandled<Section, Handled, Key extends string> = string extends keyof Section
  ? never
  : [Exclude<Handled, keyof Section>] extends [never]
    ? `${Key} needs a handler for ${Exclude<keyof Section, Handled> & string}`
    : never;
