import { integer, oneOf, type Declaration, type ReadonlyWorld } from '@tickwork/core';

/** The fields that screens keep in a game's state. */
export type ScreenState<Name extends string = string> = {
  readonly screen: Declaration<Name>;
  /** The tick at which the screen was shown, or came back from beneath another. */
  readonly shownAt: Declaration<number>;
  /** The place of the selected item in the menu, from 0. At -1 it is hidden until a key is used. */
  readonly cursor: Declaration<number>;
};

/** Declares a game's screens, to be spread into its `state`. The game starts on the first. */
export function screenState<const Name extends string>(...names: readonly Name[]): ScreenState<Name> {
  return { screen: oneOf(...names), shownAt: integer(0, { min: 0 }), cursor: integer(0, { min: -1 }) };
}

export interface Showing {
  screen: string;
  shownAt: number;
  cursor: number;
}

export const SCREEN_FIELDS: readonly string[] = ['screen', 'shownAt', 'cursor'];

/** The state of a game that `withScreens` has checked. */
export function showing({ state }: ReadonlyWorld): Showing {
  return state as Showing & typeof state;
}
