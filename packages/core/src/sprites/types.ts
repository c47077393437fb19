import type { Point } from '../math/exact';
import type { NamedFields, NamedSprite, Spelt, SpriteUnion } from '../type-names';
import type { DeepReadonly } from '../values/plain';

/** The standard rectangle of everything that is drawn or collides, placed by its centre. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The fields that every sprite has. */
export interface StandardFields<Look extends string = string> extends Rectangle {
  /** Units a tick. */
  vx: number;
  vy: number;
  /** Radians, clockwise on screen. It turns the look and not the rectangle. */
  angle: number;
  /** The size of the look, as a multiple; a negative one also mirrors it left to right. It does not change the rectangle. */
  scale: number;
  opacity: number;
  /** A name from the game's art; `null` draws nothing. */
  look: Look | null;
  /** The time from which the look's frames count. */
  playedAt: number;
}

/** What a sprite has besides its fields. */
export interface SpriteHandle<Name extends string = string, Look extends string = string> {
  /** Never reused within a timeline. To remember a sprite past this tick, keep this. */
  readonly id: number;
  /** The name of its group, which tells the members of a union apart. */
  readonly group: Name;
  readonly alive: boolean;
  /** Removes the sprite and its timers. Its fields stay readable until the tick ends. */
  kill(): void;
  /** Sets the look, and starts its animation from the first frame. */
  play<Given extends string>(look: Spelt<Given, Look>): void;
  /** Its fields as plain data. A sprite cannot be spread, but this can. */
  toJSON(): Record<string, unknown>;
}

/**
 * A sprite of any group of any game.
 * @interface
 */
export type AnySprite = StandardFields & SpriteHandle;

/** Nothing is writable, in a list or a record either. */
type ReadonlyFields<T> = {
  readonly [Name in keyof T]: Name extends 'toJSON' ? T[Name] : DeepReadonly<T[Name]>;
};

type GroupName<T> = T extends { readonly group: infer Name } ? Name : string;

type EachReadonly<T> = T extends unknown
  ? NamedSprite<GroupName<T>, ReadonlyFields<Omit<T, 'kill' | 'play'>>>
  : never;

/** A sprite as views, bots and hosts see it. */
export type ReadonlySprite<T = AnySprite> = SpriteUnion<EachReadonly<T>>;

/** Searches by the distance to sprites' centres. Callbacks run in no set order, so they must only read. */
export interface Neighbours<T> {
  /** The sprites at most `radius` from `point`, in the group's order. */
  within(point: Point, radius: number): T[];
  /** The closest sprite that is within `radius` and that `accept` takes. A tie goes to the earlier one. */
  nearest(point: Point, radius?: number, accept?: (sprite: T) => boolean): T | undefined;
  /** The sprite within `radius` that `rate` puts highest, and above `-Infinity`. A tie goes to the earlier one. */
  best(point: Point, radius: number, rate: (sprite: T) => number): T | undefined;
}

/** One field of all the sprites of a group: row `r` is `data[r & mask]`. */
export interface ColumnData {
  readonly data: Readonly<Float64Array>;
  readonly mask: number;
  /** Where `options` is not null, a cell is an index into it. */
  readonly field: { readonly options: readonly unknown[] | null };
}

/** A group's raw columns, for renderers. Between ticks every row is alive and ids ascend. Do not write to them. */
export interface SpriteColumns {
  readonly name: string;
  readonly length: number;
  /** That of `id`, of a standard field, or of one of the group's own that is a number, a boolean or a choice. */
  column(name: string): ColumnData;
  /** The heights at which to draw a look that stretches. A round sprite with no height of its own takes its width. */
  drawnHeights(): ColumnData;
}

/**
 * Sprites in spawn order; for a union, its members in turn.
 * A loop skips the sprites that are killed during it, and does not visit those spawned during it.
 */
export interface ReadonlyGroup<T = ReadonlySprite> extends Iterable<T>, Neighbours<T> {
  readonly name: string;
  readonly count: number;
  /** One entry for a group, and one a member for a union. */
  readonly stores: readonly SpriteColumns[];
  /** The live sprite with this id, if it is in this group. */
  get(id: number): T | undefined;
  /** The oldest live sprite: the way to reach a group of one, such as a player. */
  first(): T | undefined;
  /** The live sprites that `accept` takes, in the group's order. */
  filter<Kept extends T>(accept: (sprite: T) => sprite is Kept): Kept[];
  filter(accept: (sprite: T) => boolean): T[];
  /**
   * Indexes the present positions, for many searches of about this radius in one tick.
   * The next call on the same group reuses the index's memory and replaces it.
   */
  indexed(radius: number): Neighbours<T>;
}

/** Several groups seen as one. */
export interface Union<T = AnySprite> extends ReadonlyGroup<T> {
  /** Adds each sprite's velocity to its position. */
  move(): void;
  /** Wraps each centre into `[0, width)` by `[0, height)`. */
  wrap(width: number, height: number): void;
  /** Kills the sprites that lie wholly outside the field from the origin to `(width, height)`, plus a margin. A swept one stays until its whole move does. */
  cull(width: number, height: number, margin?: number): void;
  /** Kills every sprite. */
  clear(): void;
}

/** The sprites of one kind. */
export interface Group<T = AnySprite> extends Union<T> {
  /** Adds a sprite. Fields that are left out take the group's defaults. Given a sprite, it copies the fields that both have. */
  spawn(fields?: NamedFields<GroupName<T>, Partial<ReadonlyFields<Omit<T, keyof SpriteHandle>>>>): T;
}
