import type { AxisControl, ButtonControl, Pointer } from '../input/controls';
import type { Choice, NamedFields } from '../type-names';
import type { Controls, Input, Names, Schema } from './schema';

type ControlName<S extends Schema, Kind> = Choice<
  {
    [Name in Names<S['input']>]: S['input'][Name] extends Kind ? Name : never;
  }[Names<S['input']>]
>;

export type HeldInput<S extends Schema> = NamedFields<
  'input',
  Controls<S> & { readonly pointer: Pointer | null }
>;

/** What changed of one seat's controls. The world's are those of the first seat that is taken. */
export interface ControlChanges<S extends Schema> {
  /** Whether a button, or the pointer, went down in this tick. */
  pressed(button: ControlName<S, ButtonControl> | 'pointer'): boolean;
  /** Whether a button, or the pointer, came up in this tick. */
  released(button: ControlName<S, ButtonControl> | 'pointer'): boolean;
  /** -1 or 1 in the tick in which an axis passes halfway to that side, and otherwise 0. For menu cursors. */
  pushed(axis: ControlName<S, AxisControl>): number;
}

/** Whoever is in one seat, as views and bots see them. */
export interface ReadonlyPlayer<S extends Schema = Schema> {
  /** From 0. Keep this in state, and not the player. */
  readonly seat: number;
  /** The controls that this seat holds in this tick. */
  readonly input: HeldInput<S>;
}

/** Whoever is in one seat, as rules see them. */
export interface Player<S extends Schema = Schema> extends ReadonlyPlayer<S>, ControlChanges<S> {}

/** One tick's input for every seat. An entry that is `null`, or past the list's end, is an empty seat. */
export type PlayersInput<S extends Schema = Schema> = { readonly players: readonly (Input<S> | null)[] };

/** A game of one seat may give the name to a group, so the world of an unknown game does not promise it. */
export type WithPlayers<S extends Schema, Each> = 'players' extends Names<S['groups']> | Names<S['unions']>
  ? unknown
  : {
      /** Those who are seated, in seat order. */
      readonly players: readonly Each[];
    };
