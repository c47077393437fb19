import type { SeparateOptions } from '../physics/separator';
import type { Random } from '../random';
import type { Group, ReadonlyGroup, ReadonlySprite, Union } from '../sprites/types';
import type { Choice, NamedFields } from '../type-names';
import type { DeepReadonly } from '../values/plain';
import type { Game } from './definition';
import type { ControlChanges, HeldInput, Player, ReadonlyPlayer, WithPlayers } from './player';
import type { Config, Events, Names, Schema, Sprite, State } from './schema';
import type { ReadonlyTimers, Timers } from './timers';

/** A payload with no fields may be left out. An unknown game takes any, so that every world passes for a plain one. */
type Payload<S extends Schema, Fields> = Schema extends S
  ? [payload?: unknown]
  : keyof Fields extends never
    ? [payload?: Fields]
    : [payload: Fields];

interface Facts<S extends Schema> {
  /** The definition that is being played, which for a variant is the copy. */
  readonly game: Game;
  /** The number of steps taken, the one under way included. */
  readonly tick: number;
  /** The number of those that were not paused. Timers and animations go by this. */
  readonly time: number;
  readonly config: Config<S>;
  /** The controls that are held in this tick, by the first seat that is taken. */
  readonly input: HeldInput<S>;
}

interface Powers<S extends Schema> extends ControlChanges<S> {
  readonly state: State<S>;
  /** While true, from the next tick on, commands and `onInput` still run but timers and `update` stand still. */
  paused: boolean;
  readonly random: Random;
  readonly timers: Schema extends S ? ReadonlyTimers : Timers<S>;
  /** Tells the host, once the tick is complete. */
  emit<Name extends Choice<keyof S['events'] & string>>(
    name: Name,
    ...payload: Payload<S, Events<S>[Name & keyof Events<S>]>
  ): void;
  /** Ends the effects of all events so far, as when a new level begins. It changes no state. */
  clearEffects(): void;
  /**
   * Calls `onTouch` for each pair that strictly overlaps, as the sprites stand at the call, skipping any pair
   * with a sprite that has since been killed. Pairs come in the order of `first`, then of `second`. Where either
   * group is swept they come by `time` before that, which is the fraction of the move at which they met.
   * A group against itself gives each pair once. It is fastest with the smaller group second.
   * Two groups with no `width` could never touch, so colliding them is an error.
   */
  collide<A, B>(
    first: Union<A>,
    second: Union<B>,
    onTouch: (first: A, second: B, time: number) => void,
  ): void;
  /**
   * Pushes apart the sprites of a group that overlap, and leaves their velocities alone. A lone pair parts at once,
   * and a crowd over some ticks. Each yields by its group's own field `mass`, or as one of mass 1 where there is none.
   * A mass of `Infinity` never yields, and one of 0 or less is an error.
   */
  separate(group: Union<unknown>, options?: SeparateOptions): void;
  /** The same between two groups. Two sprites of the same one do not push each other. */
  separate(first: Union<unknown>, second: Union<unknown>, options?: SeparateOptions): void;
}

/**
 * Everything that rules can see and change. Groups and unions are on it by name, and `players` lists each
 * {@link Player} who is seated.
 * @interface
 */
export type World<S extends Schema = Schema> = Facts<S> &
  Powers<S> &
  WithPlayers<S, Player<S>> &
  (Schema extends S
    ? unknown
    : { readonly [Name in Names<S['groups']>]: Group<Sprite<S, Name>> } & {
        readonly [Name in Names<S['unions']>]: Union<Sprite<S, Name>>;
      });

/**
 * The world as views, bots, queries and hosts see it. A {@link World} can be passed for one.
 * @interface
 */
export type ReadonlyWorld<S extends Schema = Schema> = Facts<S> &
  WithPlayers<S, ReadonlyPlayer<S>> & {
    readonly state: NamedFields<'state', DeepReadonly<State<S>>>;
    readonly paused: boolean;
    readonly timers: ReadonlyTimers;
  } & (Schema extends S
    ? unknown
    : {
        readonly [Name in Names<S['groups']> | Names<S['unions']>]: ReadonlyGroup<
          ReadonlySprite<Sprite<S, Name>>
        >;
      });
