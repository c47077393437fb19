import type { AnyInput } from '../input/any-input';
import type { Point } from '../math/exact';
import type { ReadonlyGroup, Rectangle, SpriteColumns } from '../sprites/types';
import type { Look } from './art';
import type { Fit, SceneRoom } from '../fit';
import type { Paint, Shape } from './shapes';

/** The point of the world that is at the middle of the screen, and how many screen units a world unit takes. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** How an item that is not a sprite moves between ticks, so that it is as smooth as sprites are. */
export interface Motion {
  /** The id of a sprite that it moves with, as a health bar does. */
  readonly follow?: number;
  /** How far it moved in the last tick. */
  readonly vx?: number;
  readonly vy?: number;
  /** Movement that tells the player nothing, such as sparks. A host leaves it out for reduced motion. */
  readonly decorative?: boolean;
}

/** Colours laid over a look. Each colour is baked once, so to fade one in, change a flash's `opacity`. */
export interface Colouring {
  /** A colour that multiplies the look's own: white changes nothing, and black makes a shadow. */
  readonly tint?: string;
  /** A solid colour over its silhouette. */
  readonly flash?: { readonly color: string; readonly opacity: number };
}

/** A change to how one sprite is drawn, which is no part of state. */
export interface SpriteAccent extends Colouring {
  /** Multiples of its width and height. A host leaves them out for reduced motion. */
  readonly scaleX?: number;
  readonly scaleY?: number;
}

/** A whole group, by reference. Each sprite shows its look, at frame `frameAt(look, count, time - playedAt)`. */
export interface SpritesItem<Field extends string = string> extends Colouring {
  readonly type: 'sprites';
  readonly group: ReadonlyGroup;
  /** A field that is a number, such as `y`. A sprite with more of it covers one with less; ties keep their order. */
  readonly sortBy?: Field;
  /** In place of each look's own anchor. */
  readonly anchor?: Point;
}

/** One look about a point, with no sprite behind it. */
export interface PictureItem<LookName extends string = string> extends Colouring {
  readonly type: 'picture';
  readonly look: LookName;
  /** The name of a host's image to draw instead, in the look's box, if the host has one. */
  readonly prefer?: string;
  readonly x: number;
  readonly y: number;
  /** The size to draw it at, before `scale`. The default is the look's own. */
  readonly width?: number;
  readonly height?: number;
  readonly scale?: number;
  readonly angle?: number;
  readonly opacity?: number;
  readonly playedAt?: number;
  /** In place of the look's own anchor. */
  readonly anchor?: Point;
  /** Lays copies edge to edge across the whole screen, as a backdrop. */
  readonly repeat?: 'x' | 'y' | 'both';
  /** The id of a sprite that it stands for. It follows that sprite, and flashes and squashes with it. */
  readonly partOf?: number;
}

/** How a tile lies in its cell. The box is from the cell's top left corner, and by default is the cell itself. */
export interface TilePlacement {
  readonly x?: number;
  readonly y?: number;
  readonly width?: number;
  readonly height?: number;
  /** Swaps x and y, before the other two flips. With one of them it makes a quarter turn. */
  readonly flipDiagonal?: boolean;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly opacity?: number;
}

/** A grid of cells, each showing a look. Renderers cache it. */
export interface TilesItem<LookName extends string = string> {
  readonly type: 'tiles';
  /** The top left corner; the origin by default. */
  readonly x?: number;
  readonly y?: number;
  readonly columns: number;
  readonly cellSize: number;
  /** Row by row, an index into `looks` for each cell. */
  readonly cells: ArrayLike<number>;
  readonly looks: readonly (LookName | null)[];
  /** For cells that are not square. */
  readonly cellHeight?: number;
  /** For each of `looks`, how it lies in its cell. */
  readonly placements?: readonly TilePlacement[];
  /** Plays the looks, all in step. Otherwise each shows its first frame. */
  readonly animated?: boolean;
  readonly opacity?: number;
  /** A colour that multiplies the looks' own. */
  readonly tint?: string;
  /** The way in which cells are painted, where tiles overlap. The default is rightward and then down. */
  readonly order?: 'right-up' | 'left-down' | 'left-up';
}

/** A gauge that fills from the left. */
export interface BarItem extends Readonly<Rectangle> {
  readonly type: 'bar';
  /** From 0 to 1. */
  readonly value: number;
  readonly fill: Paint;
  readonly track?: Paint;
  readonly radius?: number;
}

declare const SENT_BY_BUTTON: unique symbol;

/** What a scene's button sends. The game made it, so the game's `step` takes it, whatever its types. */
export type ButtonInput = AnyInput & { readonly [SENT_BY_BUTTON]: true };

/** A button. A host sends its input for one tick when it is chosen, so that menus are part of a replay. */
export interface ButtonItem<Sends = ButtonInput> extends Readonly<Rectangle> {
  readonly type: 'button';
  /** Its name, for a screen reader too. */
  readonly label: string;
  readonly input: Sends;
  /** What is written on it, if not its label. With `''`, draw its content after it. */
  readonly text?: string;
  readonly disabled?: boolean;
  /** Marks the present choice, such as the one under a menu's keyboard cursor. */
  readonly selected?: boolean;
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** The colour, size and font of its text. */
  readonly color?: string;
  readonly size?: number;
  readonly font?: string;
  readonly radius?: number;
}

/** Anything that a layer holds. */
export type SceneItem = SpritesItem | TilesItem | ((Shape | PictureItem | BarItem | ButtonItem) & Motion);

/** Items that are seen through the camera in the same way, in the order of painting. */
export interface Layer {
  /** How much of the camera's movement and zoom applies: 1 for the world, 0 for the screen, between for depth. */
  readonly parallax: number;
  /** With a parallax of 1: how much of the camera's movement applies on each axis, while all of its zoom does. */
  readonly scroll?: Point;
  /** Whether this is the game's own interface, which does not shake. */
  readonly hud: boolean;
  /** In place of the scene's camera, for a part of the interface that the view has moved or scaled. */
  readonly camera?: Camera;
  readonly items: readonly SceneItem[];
}

/** What to draw, for any renderer. Positions are of centres, with y downward. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** The simulation's unpaused ticks, which animations go by. */
  readonly time: number;
  /** The screen that is showing, in a game that has screens. */
  readonly screen?: string;
  /** How it lies in the room that the host gave. Without this, just `width` by `height` shows. */
  readonly fit?: Fit;
  readonly background: Paint;
  readonly camera: Camera;
  readonly art: Readonly<Record<string, Look>>;
  /** The game's own fonts. The first is that of all text that names no other. */
  readonly fonts?: Readonly<Record<string, string>>;
  readonly layers: readonly Layer[];
  /** How far to jolt all but the interface. A host leaves this and `flash` out for reduced motion. */
  readonly shake: number;
  /** A wash of colour over the whole screen. */
  readonly flash: { readonly color: string; readonly opacity: number } | null;
  /** By id, the sprites that the view or an effect tints, flashes or squashes. */
  readonly accents?: Readonly<Record<number, SpriteAccent>>;
  /** Every group, drawn or not, for finding the sprite that an item follows. It is not enumerable. */
  readonly stores?: readonly SpriteColumns[];
}

/** How a host wants a scene described. */
export interface SceneOptions {
  /** The `value` of the player's profile, for the view to read. */
  readonly profile?: Readonly<Record<string, unknown>>;
  /** The seat whose own screen this is, which the view reads as `draw.seat`. */
  readonly seat?: number | null;
  /** False leaves out the game's own interface. */
  readonly hud?: boolean;
  /** The space that there is to show it in, for the view to lay itself out by. */
  readonly room?: SceneRoom;
  /** What hints call each control, where that is not its declared key: one that was rebound, or a gamepad's button. */
  readonly keyNames?: Readonly<Record<string, string>>;
}

/** The camera as a layer, or any of this parallax, has it. A point is on screen at `(point - camera) * zoom + size / 2`. */
export function cameraAt(
  { camera, width, height }: Pick<Scene, 'camera' | 'width' | 'height'>,
  layer: number | Pick<Layer, 'parallax' | 'camera' | 'scroll'>,
): Camera {
  if (typeof layer !== 'number' && layer.camera) return layer.camera;
  if (typeof layer !== 'number' && layer.scroll)
    return { x: camera.x * layer.scroll.x, y: camera.y * layer.scroll.y, zoom: camera.zoom };
  const parallax = typeof layer === 'number' ? layer : layer.parallax;
  return {
    x: width / 2 + (camera.x - width / 2) * parallax,
    y: height / 2 + (camera.y - height / 2) * parallax,
    zoom: 1 + (camera.zoom - 1) * parallax,
  };
}

/** The point of the world that is under a point of the screen. */
export function screenToWorld(
  { camera, width, height }: Pick<Scene, 'camera' | 'width' | 'height'>,
  point: { readonly x: number; readonly y: number },
): { x: number; y: number } {
  return {
    x: camera.x + (point.x - width / 2) / camera.zoom,
    y: camera.y + (point.y - height / 2) / camera.zoom,
  };
}
