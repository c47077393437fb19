import type { AnySprite } from '../sprites/types';
import type { RepeatOptions, TimerOptions } from '../timers/dictionary';
import type { Choice } from '../type-names';
import type { Names, Schema, Sprite } from './schema';

type TimerKind<S extends Schema> = Choice<keyof S['timers'] & string>;

/** The sprite that owns a timer of this kind, as a list of arguments: empty for a kind that has no owner. */
export type OwnerOf<S extends Schema, Kind extends keyof S['timers']> = S['timers'][Kind] extends
  Names<S['groups']> | Names<S['unions']>
  ? [owner: Sprite<S, S['timers'][Kind]>]
  : [];

/** A kind that has no owner may be given `undefined` in its place. */
type OwnerAnd<Owner extends unknown[], Options> = Owner extends []
  ? [options?: Options] | [owner: undefined, options?: Options]
  : [...Owner, options?: Options];

/** What may be asked of the event dictionary without changing it. */
export interface ReadonlyTimers {
  /** The ticks until a timer next fires, or `undefined` if it is gone. */
  remaining(timer: number): number | undefined;
}

/**
 * The event dictionary. Each entry has a number, which may be kept in state or in a sprite's field. Entries that
 * are due together fire in the order of their creation, and an entry dies with its owner.
 */
export interface Timers<S extends Schema = Schema> extends ReadonlyTimers {
  /** Fires once, this many ticks from now. The handler gets the option `value`, or 0. Returns the entry's number. */
  after<Kind extends TimerKind<S>>(
    ticks: number,
    kind: Kind,
    ...rest: OwnerAnd<OwnerOf<S, Kind>, TimerOptions>
  ): number;
  /**
   * Like `after`, but fires every so many ticks. The option `firstAfter` is the first delay, which is one period by
   * default. A number in place of the options means that.
   */
  every<Kind extends TimerKind<S>>(
    ticks: number,
    kind: Kind,
    ...rest: OwnerAnd<OwnerOf<S, Kind>, RepeatOptions | number>
  ): number;
  /** Removes an entry, if it is still there. */
  cancel(timer: number): void;
  /** Removes every entry, or those of a kind, or those of a kind and an owner. */
  cancelAll(kind?: TimerKind<S>, owner?: AnySprite): void;
}
