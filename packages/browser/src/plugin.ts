import type { Clock, Command, Input, Point, Replay, Scene, Schema, Sim } from '@tickwork/core';
import type { Mounted } from './mounted';
import type { MountOptions, Start } from './options';

/** Adds to a mounted game, as the inspector and persistence do. A page holds only the plugins that it imports. A plain `Plugin` fits any game. */
export type Plugin<S extends Schema = Schema> = (host: PluginHost<S>) => PluginHooks<S> | void;

/** The words on the cover of a game that waits for its player. */
export interface PausePrompt {
  readonly title: string;
  readonly button: string;
}

/** The handle of a mounted game, with the parts that only plugins need. */
export interface PluginHost<S extends Schema = Schema> extends Mounted<S> {
  readonly options: Omit<MountOptions<S>, 'plugins'>;
  /** For `speed` and `stepOnce`. Pause through the handle, so that subscribers hear of it. */
  readonly clock: Clock;
  /** A 2D canvas, to draw on after each frame. With WebGL it holds nothing else, and lies over the game. */
  readonly canvas: HTMLCanvasElement;
  /** Whether some plugin keeps the game by the wall clock. */
  readonly realTime: boolean;
  /** Whether the development server has swapped an edit into this run, which must then not be stored. Each swap starts the plugins again. */
  readonly swapped?: boolean;
  /** A box of the plugin's own under the game, which leaves the page with the plugin. Keys in it are left alone. */
  readonly panel: HTMLElement;
  /** Aborts when the plugin is removed or the game unmounts: give it to `addEventListener`. */
  readonly signal: AbortSignal;
  /**
   * Plays this simulation from now on, and clears any error. It is recorded unless `record` is false, as the
   * continuation of `past` if that replay leads up to it.
   */
  replaceSim(sim: Sim<S>, options?: { readonly record?: boolean; readonly past?: Replay }): void;
  /** Call after a `restore` or `skip` of your own: it redraws, clears any error and tells subscribers. */
  refresh(): void;
  /** Pauses under a cover that the player lifts. By default it says "Paused" and "Continue". */
  waitForPlayer(prompt?: PausePrompt): void;
  /** Gives the commands that are waiting for a tick, which then does not get them. */
  takeCommands(): Command<S>[];
  /** Stops the game and shows the error, as when a rule throws. */
  fail(error: unknown): void;
}

/** What a plugin wants to hear of, or take over. Where two take the same thing, the one added last wins. */
export interface PluginHooks<S extends Schema = Schema> {
  /** For the compiler alone, as on `Sim`. */
  readonly $sections?: Sim<S>['$sections'];
  /** Nothing is stepped or drawn until this settles. Commands wait. */
  readonly ready?: Promise<unknown>;
  /** The game lives by the wall clock, so neither a hidden tab nor the toolbar pauses it. */
  readonly realTime?: boolean;
  /** A paused game stays in plain sight, with no cover over it. */
  readonly hidesPauseCover?: boolean;
  /** Each frame, turns the ticks that the clock has due into those to step. It may `skip` others itself. */
  ticksDue?(due: number, inputWaiting: boolean): number;
  /** Runs in place of `sim.step(input)`, unless it returns false. */
  step?(input: Input<S>): boolean;
  afterStep?(): void;
  /** For overlays. A picture in which nothing has moved is drawn again only after `refresh` or a change of size. */
  afterDraw?(scene: Scene, fraction: number): void;
  /** A press at a point of the game's screen, paused or not. Return true to keep it from the game. */
  press?(point: Point): boolean;
  /** May change what a restart starts from. */
  beforeRestart?(start: Start<S>): Start;
  /** After a restart, or any plugin's `replaceSim`. */
  simReplaced?(cause: 'restart' | 'plugin'): void;
  /** Gives the handle's replay, for a plugin that records the game itself. */
  replay?(): Replay;
  /** Just before the plugin is removed or the game unmounts. */
  dispose?(): void;
}
