import type { Command, Game, Point, Replay, Schema, Sim, Status } from '@tickwork/core';
import type { KeptProfile } from '@tickwork/host';
import type { Binding, Bindings } from './input/bindings';
import type { Start } from './options';
import type { Plugin } from './plugin';
import type { ConfirmOptions } from './ui/confirm';
import type { NoticeOptions } from './ui/notices';

/** How a mounted game stands. The same object is returned until something changes. */
export interface MountState {
  readonly tick: number;
  readonly score: number;
  readonly status: Status;
  readonly paused: boolean;
  readonly muted: boolean;
  /** From 0 to 1, whether muted or not. */
  readonly soundVolume: number;
  readonly musicVolume: number;
  /** Whether the bot is playing. */
  readonly bot: boolean;
  /** What the game threw, which stopped it. */
  readonly error: Error | null;
}

/** The handle of a game in a page. Its functions are bound, so they can be passed on as they are. Plain `Mounted` stands for that of any game. */
export interface Mounted<S extends Schema = Schema> {
  /** For the compiler alone, as on `Sim`. */
  readonly $sections?: Sim<S>['$sections'];
  readonly game: Game<S>;
  /** The simulation being played. A restart or a plugin can replace it, so read it anew each time. */
  readonly sim: Sim<S>;
  /** What `mount` added to the page. A child appended to it is shown over the game's screen. */
  readonly element: HTMLElement;
  /** The player's best scores and settings. */
  readonly profile: KeptProfile<S>;
  /** The keys and gamepad indexes in force for each of the game's controls. */
  readonly bindings: Required<Bindings<S>>;
  /** The keys and gamepad button that pause: those that the game leaves free, and none if it lives in real time. */
  readonly pauseBinding: Binding;

  /** Queues a command for the next tick, where it is recorded. A malformed one throws here, and is not queued. */
  send(command: Command<S>): void;
  /** As `sim.on`, but it follows the game from one simulation to the next. */
  readonly on: Sim<S>['on'];
  /** Calls `listener`, at most once a frame for ticks, when anything may have changed. Returns its undoing. */
  subscribe(listener: () => void): () => void;
  /** With `subscribe`, what React's `useSyncExternalStore` takes. */
  getSnapshot(): MountState;
  /** The point of the world that is under a pointer event. */
  toWorld(event: { readonly clientX: number; readonly clientY: number }): Point;

  pause(): void;
  resume(): void;
  /** Starts again, by default with the last start's seed option and config. A refusal throws and changes nothing. */
  restart(start?: Start<S>): void;
  /** Hands the player's own seat to the game's bot, or takes it back. Any other `seat` the bot joins, or leaves. */
  setBot(plays: boolean, seat?: number): void;
  /** Turns sound off or on, for every game of the site, and remembers it. */
  setMuted(muted: boolean): void;
  /** Sets how loud the sounds of events are, or the music, from 0 to 1. As with mute, the site remembers it. */
  setVolume(kind: 'sound' | 'music', volume: number): void;
  /** Changes the bindings of the controls named. With no argument, returns to those at `mount`. */
  rebind(bindings?: Bindings<S>): void;
  /** Shows the player a short message under the game, as plain text. Returns the function that takes it away. */
  notify(message: string, options?: NoticeOptions): () => void;
  /** Asks the player before something is destroyed, and resolves to whether they agreed. The game waits meanwhile. */
  confirm(question: string, options: ConfirmOptions): Promise<boolean>;
  /** Gives the game the keyboard. */
  focus(): void;

  /** The run so far, for `stringifyReplay` and `verifyReplay`. */
  replay(): Replay;
  /** Adds a plugin to a game under way. Returns the function that removes it. */
  use(plugin: Plugin<S>): () => void;
  /** Stops the game, and removes its elements and every listener. Calling it again does nothing. */
  unmount(): void;
}
