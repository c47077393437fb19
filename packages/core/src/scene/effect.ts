import type { ReadonlySprite } from '../sprites/types';
import type { Spelt } from '../type-names';
import type { Motion, PictureItem, SpriteAccent } from './scene';
import type { Shape } from './shapes';

/** What an effect draws with. Positions are in the layer where its depth is drawn, which is the world by default. */
export interface EffectDraw<LookName extends string = never> {
  shape(shape: Shape & Motion): void;
  readonly picture: <Given extends string>(
    look: Spelt<Given, LookName>,
    x: number,
    y: number,
    options?: Omit<PictureItem, 'type' | 'look' | 'x' | 'y'> & Motion,
  ) => void;
  /** Tints, flashes or squashes the sprite with this id. */
  accent(id: number, accent: SpriteAccent): void;
  /** Jolts the picture. Of all shakes, the strongest shows. */
  shake(distance: number): void;
  /** Washes the screen with a colour. Of all washes, the most opaque shows. */
  flash(color: string, opacity: number): void;
}

/** How far along an effect is. */
export interface EffectMoment {
  /** Whole ticks since its event: 0 in the tick of the event. */
  readonly age: number;
  /** Its age as a share of its length: from 0 up to, but never, 1. */
  readonly progress: number;
  /** The `playedAt` that starts a picture's animation with the effect. */
  readonly playedAt: number;
  /** A number in `[0, 1)` for each whole `index`. It is the same at every age, and differs from effect to effect. */
  noise(index: number): number;
  /** The live sprite with this id, in whichever group. */
  sprite(id: number): ReadonlySprite | undefined;
}

/** Something to see for a while after an event. It keeps no state: `draw` shows it at any age, in any order. */
export interface Effect<LookName extends string = never> {
  /** How long it lasts, or the name of a look, for one pass through that look's frames. */
  readonly ticks: number | LookName;
  /** A name that the view gives to `draw.effects`, to have it drawn there. */
  readonly depth?: string;
  /** Goes on while the game is paused. One that begins in a pause always does. */
  readonly whilePaused?: boolean;
  readonly draw: (draw: EffectDraw<LookName>, moment: EffectMoment) => void;
}

/** An effect, or several. `false` and `undefined` show nothing, so that one can depend on a condition. */
export type Effects<LookName extends string = never> =
  Effect<LookName> | false | undefined | readonly Effects<LookName>[];
