import type {
  AxisControl,
  ButtonControl,
  ButtonItem,
  Draw,
  Player,
  ReadonlyWorld,
  Rectangle,
  Schema,
  State,
  TextShape,
  World,
} from '@tickwork/core';

type ControlName<S extends Schema, Kind> = Schema extends S
  ? string
  : { [Name in keyof S['input']]: S['input'][Name] extends Kind ? Name : never }[keyof S['input']] & string;

/** The name of one of a game's screens. */
export type ScreenName<S extends Schema> =
  State<S> extends { screen: infer Name extends string } ? Name : string;

/** A field of state, a group, a union or a kind of timer. */
type Clearable<S extends Schema> = (
  keyof S['state'] | keyof S['groups'] | keyof S['unions'] | keyof S['timers']
) &
  string;

/** What one screen does and shows. Every part may be left out. */
export interface Screen<S extends Schema = Schema> {
  /** What goes back to how it was declared each time that this screen is shown. */
  readonly clears?: 'all' | readonly Clearable<S>[] | { readonly except: readonly Clearable<S>[] };
  /** The screen that stays in view beneath this one, and goes on updating unless this one is `paused`. */
  readonly over?: ScreenName<S>;
  /** Stops time, timers and every `update` while this screen shows. The pictures that it draws still animate. */
  readonly paused?: boolean;
  /** Sets the screen up, once it has cleared. */
  enter?(w: World<S>): void;
  /** Runs after the game's own `onInput`, and before the menu reads the keys. */
  onInput?(w: World<S>): void;
  /** Runs when any player presses the `back` control. */
  back?(w: World<S>, player: Player<S>): void;
  /** Runs after the game's own `update`. */
  update?(w: World<S>): void;
  /** Draws over the game's own `view`, and beneath the menu. */
  view?(w: ReadonlyWorld<S>, draw: Draw<S>): void;
  /** Its items alone, or with their place. */
  readonly menu?: MenuRows<S> | Menu<S>;
}

/** A screen for each name in `screenState`. */
export type Screens<S extends Schema = Schema> = { readonly [Name in ScreenName<S>]: Screen<S> };

/** A menu from the top down. Each entry is a row: one item, or several side by side. */
export type MenuRows<S extends Schema = Schema> = readonly (MenuItem<S> | readonly MenuItem<S>[])[];

/** Where a menu is. The rectangle is that of the first row, whose items share its width. */
export interface MenuLayout extends Partial<Readonly<Rectangle>> {
  /** The space between items; 12 by default. */
  readonly gap?: number;
  /** Draws each item on a line of its own. The cursor still goes by the rows. */
  readonly stacked?: boolean;
}

/** Items for the player to choose from. */
export interface Menu<S extends Schema = Schema> extends MenuLayout {
  /** As a function, it is a rule: it must follow from state and config alone. */
  readonly items: MenuRows<S> | { of(w: ReadonlyWorld<S>): MenuRows<S> }['of'];
  /** Changes its place to suit the window. It may also call `draw.hud`, to move or scale the whole menu. */
  layout?(draw: Draw<S>): MenuLayout | false | void;
  /** The one seat that may work it now. With `undefined`, or a seat that is empty, anyone may. It is a rule. */
  seat?(w: ReadonlyWorld<S>): number | undefined;
  /** Ignores the keys and the gamepad for so long, so that a press meant for the fight does not choose. */
  readonly guardTicks?: number;
  /** In place of the controls that work the game's other menus. */
  readonly controls?: MenuControls<S>;
}

/** One choice of a menu. */
export interface MenuItem<S extends Schema = Schema> {
  /** Its name, for a screen reader too. */
  readonly label: string;
  /** Gets the player who chose it. All seats share one cursor. */
  choose(w: World<S>, player: Player<S>): void;
  /** The cursor can rest on it, but nothing chooses it. */
  readonly disabled?: boolean;
  /** What is written on it, if not its label. */
  readonly text?: string;
  /** A button that chooses it wherever the cursor is. Its key is written after the label. */
  readonly shortcut?: ControlName<S, ButtonControl>;
  /** In place of what the rows would give it. The cursor still goes by the rows. */
  readonly box?: Partial<Readonly<Rectangle>> | { of(draw: Draw<S>): Partial<Readonly<Rectangle>> }['of'];
  /** Laid over the game's theme. */
  readonly theme?: Omit<MenuTheme, 'hint'>;
  /** Draws its face in place of its label, which makes it a card. */
  view?(w: ReadonlyWorld<S>, draw: Draw<S>, card: MenuCard): void;
}

/** Where an item is, and how it stands. */
export interface MenuCard extends Readonly<Rectangle> {
  readonly selected: boolean;
  readonly disabled: boolean;
}

/** Which of a game's controls work its menus. Any may be left out. */
export interface MenuControls<S extends Schema = Schema> {
  /** Moves the cursor along its row. */
  readonly across?: ControlName<S, AxisControl>;
  /** Moves the cursor from row to row. */
  readonly down?: ControlName<S, AxisControl>;
  /** These two move the cursor through all the items in turn. */
  readonly next?: ControlName<S, ButtonControl>;
  readonly previous?: ControlName<S, ButtonControl>;
  readonly confirm?: ControlName<S, ButtonControl>;
  readonly back?: ControlName<S, ButtonControl>;
}

type ButtonStyle = Pick<ButtonItem, 'fill' | 'stroke' | 'color' | 'size' | 'radius'>;

/** How menus look. */
export interface MenuTheme {
  readonly button?: ButtonStyle;
  /** Laid over `button` for the item under the cursor. */
  readonly selected?: ButtonStyle;
  /** The line below a menu that names its keys, or `null` for none. */
  readonly hint?: Omit<TextShape, 'type' | 'text'> | null;
}

/** What all of a game's menus share. */
export interface MenuOptions<S extends Schema = Schema> {
  /** Those of `menuControls` by default. */
  readonly controls?: MenuControls<S>;
  readonly theme?: MenuTheme;
  /** Runs when the player moves a cursor, as to play a sound. */
  onMove?(w: World<S>): void;
}
