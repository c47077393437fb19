import type { Pointer } from './controls';

export type AnyCommand = { readonly type: string; readonly [field: string]: unknown };

// An alias, since only an alias fits an index signature, which lets any game's input pass for `AnyInput`.
export type PointerAndCommands<Command> = {
  /** Left out, or `null`, while nothing points at the game. */
  readonly pointer?: { readonly x: Pointer['x']; readonly y: Pointer['y']; readonly down?: boolean } | null;
  /** Applied in this order, at the start of the tick. */
  readonly commands?: readonly Command[];
};

/** The input of a game whose schema is not known. */
export interface AnyInput extends PointerAndCommands<AnyCommand> {
  readonly [control: string]: unknown;
}
