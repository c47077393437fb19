import type { Game, Status } from '../game/definition';
import type { Config, Events, Input, Schema } from '../game/schema';
import type { PlayersInput } from '../game/player';
import type { ReadonlyWorld, World } from '../game/world';
import type { ButtonInput, Scene, SceneOptions } from '../scene/scene';
import type { NamedUnion } from '../type-names';
import type { Work } from '../engine/work';
import type { Inspection } from '../engine/inspect';
import type { Snapshot } from '../engine/snapshot';

/** A game under way. Plain `Sim` stands for that of any game. */
export interface Sim<S extends Schema = Schema> {
  /** For the compiler alone: it then compares simulations member by member, which lets any pass for a plain `Sim`. */
  readonly $sections?: { [Section in keyof S]-?: unknown } | object;
  readonly game: Game<S>;
  readonly seed: string;
  readonly config: Config<S>;
  readonly tick: number;
  readonly score: number;
  readonly status: Status;
  /** The seats that are taken, in order. */
  readonly seats: readonly number[];
  /** The live state, for reading. */
  readonly world: ReadonlyWorld<S>;
  /** What simulating has cost so far. It is not state, so `restore` leaves it as it is. */
  readonly work: Readonly<Work>;

  /**
   * Runs one tick, also after the game has ended. Input that is refused changes nothing. Flat input, which a button of
   * the scene also sends, is seat 0's, and other seats stay as they are. Given `players`, seats are taken and left to
   * match. With no input, no seat changes, unless the game is just beginning: seat 0 is then taken.
   */
  step(
    input?: NamedUnion<'input', Input<S> | PlayersInput<S> | Pick<ButtonInput, keyof ButtonInput & symbol>>,
  ): void;
  /** Gives the state and the events of so many steps without input, jumping over those that run no rules. */
  skip(ticks: number): void;
  /** Changes the world between ticks, to set up a test. A recording starts anew from the result. */
  arrange(change: (w: World<S>) => void): void;

  /** Sixteen hexadecimal digits that cover all state. A NaN in state is an error that names its field. */
  hash(): string;
  /** Copies all state. Given an old snapshot of this game, it overwrites and returns that one. */
  snapshot(reuse?: Snapshot): Snapshot;
  /** Returns to a snapshot of this game and config, with no events. It also recovers from a rule that threw. */
  restore(snapshot: Snapshot): void;
  /** All state and config as JSON text, for `loadSim`. */
  save(): string;
  inspect(): Inspection<S>;
  /** What to draw, valid until the next step. `hud: false` leaves out the game's own interface. */
  scene(options?: SceneOptions): Scene;

  /**
   * Listens to an event, which arrives once its tick is complete. With `'*'` it listens to every event, and gets the
   * name before the payload. Returns the function that unsubscribes.
   */
  on<Name extends keyof Events<S> | '*'>(name: Name, listener: Listener<Events<S>, Name>): () => void;
}

/** One signature serves both kinds, since an error about overloads prints each of them with the whole game. */
type Listener<Payloads, Name extends keyof Payloads | '*'> = (
  payloadOrName: (Payloads & { '*': string })[Name],
  payload: Name extends '*' ? Record<string, unknown> : undefined,
) => void;
