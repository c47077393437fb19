// The compiler prints a type with all its arguments, which for a game is the whole schema, and buries the slip that it
// reports. Each type exported here equals the one that it is given, and only prints shorter. The short aliases stay
// private, so that a user's declaration files spell the types out and never hold the abridged form.
// `[T] extends [unknown]` always holds. It keeps the exported alias from being the name that is printed.
/* eslint-disable @typescript-eslint/no-unused-vars -- some parameters are there only to be printed */

type Boxed<T> = { [Key in keyof T]: [T[Key]] };

/** `{ [x: string]: T }`. The compiler prints it as `{ [x: string]: ... }`, since it was inferred from a mapped type. */
export type Abridged<T> =
  { [key: string]: [T] } extends Boxed<infer Unboxed extends Carrier> ? Unboxed : never;

export type Carrier = { [key: string]: unknown };

/** An alias names a union or an intersection only where it builds one. These add a member that changes nothing. */
type Union<Of extends Carrier> = Of[string] | Extract<Of[string], never>;

type SpriteOf<Name, Of extends Carrier> = Of[string] & { readonly group: Name };

/** Prints as `SpriteOf<"enemies", ...>`. */
export type NamedSprite<Name, T> = [T] extends [unknown] ? SpriteOf<Name, Abridged<T>> : never;

type AnyOf<Of extends Carrier> = Union<Of>;

/** Prints as `AnyOf<...>`. The compiler adds a line that names a member, which leaves no room for a name here. */
export type SpriteUnion<T> = [T] extends [unknown] ? AnyOf<Abridged<T>> : never;

type FormOf<Name, Of extends Carrier> = Union<Of>;

/** Prints as `FormOf<"input", ...>`. */
export type NamedUnion<Name, T> = [T] extends [unknown] ? FormOf<Name, Abridged<T>> : never;

type FieldsOf<Name, Of extends Carrier> = { [Key in keyof Of[string]]: Of[string][Key] };

/** Prints as `FieldsOf<"state", ...>`. */
export type NamedFields<Name, T> = [T] extends [unknown] ? FieldsOf<Name, Abridged<T>> : never;

/** A function with an overload for each member, which is the only way to take a union apart. */
type Overloads<Names> = (Names extends unknown ? (each: () => Names) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export type OneMember<Names> = Overloads<Names> extends () => infer Last ? Last : never;

type UpToThree<Names> =
  Overloads<Names> extends { (): infer A; (): infer B; (): infer C } ? A | B | C : never;

type UpToEight<Names> =
  Overloads<Names> extends {
    (): infer A;
    (): infer B;
    (): infer C;
    (): infer D;
    (): infer E;
    (): infer F;
    (): infer G;
    (): infer H;
  }
    ? A | B | C | D | E | F | G | H
    : never;

type Some<Names> = [Names] extends [UpToThree<Names>] ? Names : UpToThree<Names> | '...';

type OneOf<Examples, Of extends Carrier> = Union<Of>;

/** Prints as its members if there are up to eight, and otherwise as `OneOf<"a" | "b" | "c" | "...", ...>`. */
export type Choice<Names> = [Names] extends [unknown]
  ? Names | ([Names] extends [UpToEight<Names>] ? never : OneOf<Some<Names>, Abridged<Names>>)
  : never;

/** Those of the names that share the longest beginning with `Given`. */
export type Nearest<Given, Names, Start extends string = ''> = Given extends `${infer Next}${infer Rest}`
  ? [Extract<Names, `${Start}${Next}${string}`>] extends [never]
    ? Names
    : Nearest<Rest, Extract<Names, `${Start}${Next}${string}`>, `${Start}${Next}`>
  : Names;

type DidYouMean<Suggestions, Of extends Carrier> = Union<Of>;

/** For a parameter, where the compiler suggests nothing itself. Prints as `DidYouMean<"heartFull", ...>`. */
export type Spelt<Given, Names> = [Names] extends [unknown]
  ? DidYouMean<
      Given extends Names ? never : Some<Nearest<Given, Names>>,
      Abridged<Names | Extract<Given, Names>>
    >
  : never;
