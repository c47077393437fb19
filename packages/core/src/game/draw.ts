import type { Input, LookName, Names, Profile, Schema } from './schema';
import type { Area } from '../fit';
import type { ReadonlyGroup, Rectangle } from '../sprites/types';
import type {
  BarItem,
  ButtonItem,
  Motion,
  PictureItem,
  SpriteAccent,
  SpritesItem,
  TilesItem,
} from '../scene/scene';
import type { CircleShape, Paint, PathShape, RectShape, Shape, TextShape } from '../scene/shapes';
import type { Spelt } from '../type-names';
import type { DeepReadonly } from '../values/plain';

type Options<Item, Given extends string = never> = Omit<Item, 'type' | Given> & Motion;

type SpriteOf<Group> = Group extends Iterable<infer Sprite> ? Sprite : never;

/** The fields that are numbers in every member of a union. */
type NumberField<Sprite> = {
  [Name in keyof Sprite & string]: Sprite[Name] extends number ? Name : never;
}[keyof Sprite & string];

/** What a view describes its scene with. Later items cover earlier ones, and positions are of centres. */
export interface Draw<S extends Schema = Schema> {
  // The outer `Readonly` lets a `Draw` of a generic schema pass for a plain one.
  /** The player's best scores and settings, as the host gave them to `sim.scene`, or else their defaults. */
  readonly profile: Readonly<DeepReadonly<Profile<S>>>;
  /** The seat whose own screen this is, or `null` where it is shared: on a sofa, or by those who watch. */
  readonly seat: number | null;
  /** What shows of the present layer, in that layer's units. It grows with the window, up to the game's `expandsTo`. */
  readonly visible: Area;
  /** What shows of the screen and is clear of a phone's notch, in the screen's units. Anchor the interface to it. */
  readonly safeArea: Area;
  /** How a phone is held, if a game that expands is on one: that is a long room whose shorter side is under 500 px. */
  readonly compact: 'portrait' | 'landscape' | false;
  /** So many CSS pixels in the present layer's units, or 0 if the host gave no room. */
  pixels(count: number): number;
  /** A size of text, raised if it would be under 11 CSS pixels on the present layer. */
  legible(size: number): number;
  /**
   * Shows this part of the screen as large as it fits, in place of the game's own rectangle, and nothing outside
   * `most`. Call it first. It does nothing where the game does not expand.
   */
  fit(part: Rectangle, most?: Rectangle): void;
  /** Fills the screen. A gradient's coordinates are the screen's. */
  background(paint: Paint): void;
  /**
   * Puts a point of the world at the middle of the screen, or as near as shows nothing outside a world of the size
   * `within`. Without a camera, world and screen coincide. In a game with a pointer only the game's own rectangle is
   * kept inside, so that a point of the screen is the same point of the world in every window.
   */
  camera(
    x: number,
    y: number,
    zoom?: number,
    within?: { readonly width: number; readonly height: number },
  ): void;
  /**
   * Starts a layer for the items that follow: 1 moves with the world, as at first, and 0 stays on the screen. A point
   * gives a share for each axis, as a map editor does, and such a layer zooms with the world.
   */
  layer(parallax: number | { readonly x: number; readonly y: number }): void;
  /**
   * Starts a layer on the screen for the game's own interface, which a host may hide. Given a `part`, the layer is
   * moved and scaled so that this part of it just fits in a rectangle of the screen, by default the safe area.
   */
  hud(part?: Rectangle, into?: Rectangle): void;
  /** Jolts the picture by up to this many units. */
  shake(distance: number): void;
  /** Washes the screen with a colour. */
  flash(color: string, opacity: number): void;
  /** Draws here the effects of this depth, or those that have none. The rest go on top of the world. */
  effects(depth?: string): void;
  /** Names the screen that this scene shows, as `scene.screen`. `withScreens` does so by itself. */
  screen(name: string): void;
  /** Shows the pictures and sprites that follow as they will be so many ticks on, which animates them while time stands still. */
  advanceLooks(ticks: number): void;
  /** What to press for a control as it is now bound, such as `Enter` or `← →`. It is empty if nothing is bound. */
  keyName(control: Names<S['input']>): string;
  /** Tints, flashes or squashes the sprite with this id, wherever the scene draws it. An effect's accent wins. */
  accent(id: number, accent: SpriteAccent): void;

  /** Each sprite of a group or a union, in its look. Those off the screen are skipped. */
  sprites<Group extends ReadonlyGroup<unknown>>(
    group: Group,
    options?: Omit<SpritesItem<NumberField<SpriteOf<Group>>>, 'type' | 'group'>,
  ): void;
  /** A look with no sprite. Upright pictures land on whole pixels, so those that lie edge to edge show no seam. */
  picture<Given extends string>(
    look: Spelt<Given, LookName<S>>,
    x: number,
    y: number,
    options?: Options<PictureItem, 'look' | 'x' | 'y'>,
  ): void;
  /** A grid of looks. `tilesOf` makes one from a map. */
  tiles(tiles: Omit<TilesItem<LookName<S>>, 'type'>): void;
  /** A rectangle about its centre. */
  rect(
    x: number,
    y: number,
    width: number,
    height: number,
    options?: Options<RectShape, 'x' | 'y' | 'width' | 'height'>,
  ): void;
  /** A circle, an ellipse or an arc. */
  circle(x: number, y: number, radius: number, options?: Options<CircleShape, 'x' | 'y' | 'radius'>): void;
  /** A polygon or a line through points, given as x and y in turn. */
  path(points: readonly number[], options?: Options<PathShape, 'points'>): void;
  /** Text, in one line or several. */
  text(text: string, x: number, y: number, options?: Options<TextShape, 'text' | 'x' | 'y'>): void;
  /** Any shape, given as data. */
  shape(shape: Shape & Motion): void;
  /** A gauge, such as a health bar. */
  bar(bar: Options<BarItem>): void;
  /** A button, which sends its `input` for one tick when it is chosen. */
  button(button: Options<ButtonItem<Input<S>>>): void;
}
