import type { AxisControl, ButtonControl, Pointer } from '../input/controls';
import type { SeparateOptions } from '../physics/separator';
import type { Random } from '../random';
import type { Group, ReadonlyGroup, ReadonlySprite, Union } from '../sprites/types';
import type { DeepReadonly } from '../values/plain';
import type { Game } from './definition';
import type { Config, Controls, Events, Names, Schema, Sprite, State } from './schema';
import type { ReadonlyTimers, Timers } from './timers';

type ControlName<S extends Schema, Kind> = {
  [Name in Names<S['input']>]: S['input'][Name] extends Kind ? Name : never;
}[Names<S['input']>];

/** A payload with no fields may be left out. */
type Payload<Fields> = keyof Fields extends never ? [payload?: Fields] : [payload: Fields];

interface Facts<S extends Schema> {
  /** The definition that is being played, which for a variant is the copy. */
  readonly game: Game;
  /** The number of steps taken, the one under way included. */
  readonly tick: number;
  /** The number of those that were not paused. Timers and animations go by this. */
  readonly time: number;
  readonly config: Config<S>;
  /** The controls that are held in this tick. */
  readonly input: Controls<S> & { readonly pointer: Pointer | null };
}

interface Powers<S extends Schema> {
  readonly state: State<S>;
  /** While true, from the next tick on, commands and `onInput` still run but timers and `update` stand still. */
  paused: boolean;
  readonly random: Random;
  readonly timers: Schema extends S ? ReadonlyTimers : Timers<S>;
  /** Whether a button, or the pointer, went down in this tick. */
  pressed(button: ControlName<S, ButtonControl> | 'pointer'): boolean;
  /** Whether a button, or the pointer, came up in this tick. */
  released(button: ControlName<S, ButtonControl> | 'pointer'): boolean;
  /** -1 or 1 in the tick in which an axis passes halfway to that side, and otherwise 0. For menu cursors. */
  pushed(axis: ControlName<S, AxisControl>): number;
  /** Tells the host, once the tick is complete. */
  emit<Name extends Names<S['events']>>(
    name: Name,
    ...payload: Payload<Events<S>[Name & keyof Events<S>]>
  ): void;
  /** Ends the effects of all events so far, as when a new level begins. It changes no state. */
  clearEffects(): void;
  /**
   * Calls `onTouch` for each pair that strictly overlaps, as the sprites stand at the call, skipping any pair
   * with a sprite that has since been killed. Pairs come in the order of `first`, then of `second`. Where either
   * group is swept they come by `time` before that, which is the fraction of the move at which they met.
   * A group against itself gives each pair once. It is fastest with the smaller group second.
   */
  collide<A, B>(
    first: Union<A>,
    second: Union<B>,
    onTouch: (first: A, second: B, time: number) => void,
  ): void;
  /**
   * Pushes apart the sprites of a group that overlap, and leaves their velocities alone. A lone pair parts at once,
   * and a crowd over some ticks. Each yields by its group's own field `mass`, or as one of mass 1 where there is none.
   * A mass of `Infinity` never yields.
   */
  separate(group: Union<unknown>, options?: SeparateOptions): void;
  /** The same between two groups. Two sprites of the same one do not push each other. */
  separate(first: Union<unknown>, second: Union<unknown>, options?: SeparateOptions): void;
}

/** Everything that rules can see and change. Groups and unions are on it by name. */
export type World<S extends Schema = Schema> = Facts<S> &
  Powers<S> &
  (Schema extends S
    ? unknown
    : { readonly [Name in Names<S['groups']>]: Group<Sprite<S, Name>> } & {
        readonly [Name in Names<S['unions']>]: Union<Sprite<S, Name>>;
      });

/** The world as views, bots, queries and hosts see it. A {@link World} can be passed for one. */
export type ReadonlyWorld<S extends Schema = Schema> = Facts<S> & {
  readonly state: DeepReadonly<State<S>>;
  readonly paused: boolean;
  readonly timers: ReadonlyTimers;
} & (Schema extends S
    ? unknown
    : {
        readonly [Name in Names<S['groups']> | Names<S['unions']>]: ReadonlyGroup<
          ReadonlySprite<Sprite<S, Name>>
        >;
      });
