import type { Hitbox } from '../hitboxes/hitbox';
import type { Fields } from '../values/declare';

/** A kind of sprite: the defaults of its standard fields, how it collides, and fields of its own. */
export interface GroupDeclaration<Look extends string = string> {
  readonly look?: Look;
  readonly width?: number;
  /** The same as the width, if left out. A circle or a `disc` that has none is drawn round. */
  readonly height?: number;
  /**
   * A `'box'`, the default, stays upright. A circle's diameter is its width. `turnedBox()`, `capsule()` and
   * `polygon()` make shapes that turn with a sprite's angle.
   */
  readonly shape?: 'box' | 'circle' | Hitbox;
  /**
   * Collide along the whole of each tick's move, from `(x - vx, y - vy)` to `(x, y)`. For fast movers. A group that
   * calls `move()` several times in a tick collides along all those moves, except any that it was already collided
   * along with the same group. A sprite has no path before its first move. Beyond coordinates of 10^15, rounding can
   * hide a pair.
   */
  readonly swept?: boolean;
  /**
   * A sprite dies by itself this many ticks after its spawn. The group gains the field `ticksLeft`, which counts
   * down, and which a rule may set. `Infinity` is for a group in which only some sprites expire.
   */
  readonly lifetime?: number;
  /**
   * Declared as state is. Numbers, booleans and `oneOf` are the fastest. A text or a list dies with its sprite. A
   * boolean field takes any value as `if` does, and a number field converts `null` and `'7'` as arithmetic does. Any
   * other value of the wrong type is an error.
   */
  readonly fields?: Fields;
}
