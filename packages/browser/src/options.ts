import type { Config, PartialConfig, SceneRoom, Schema, Sim } from '@tickwork/core';
import type { SaveStorage } from '@tickwork/host';
import type { ArtSources, Renderer, RendererOptions } from '@tickwork/render-canvas';
import type { Bindings } from './input/bindings';
import type { Plugin } from './plugin';

/** What a game in a page starts from. */
export interface Start<S extends Schema = Schema> {
  /** For the compiler alone, as on `Sim`. */
  readonly $sections?: Sim<S>['$sections'];
  /** A new, random one at each start by default. */
  readonly seed?: string | number;
  readonly config?: PartialConfig<S> | Config<S>;
  /** A simulation to go on from, in place of a seed and a config. For a save, give `loadSim(game, text)`. */
  readonly sim?: Sim<S>;
}

/** How a game is put in a page. */
export interface MountOptions<S extends Schema = Schema> extends Start<S> {
  /** Lets the game's bot play. */
  readonly bot?: boolean;
  /** False leaves out the game's own interface, for a host that has one. */
  readonly hud?: boolean;
  /** Images or sprite sheets, loaded or by address, to draw in place of the game's looks, by name. */
  readonly art?: ArtSources;
  /**
   * Where the `public` folder is served, such as `'../'` or another site's address. The paths of images, fonts and
   * sounds start there. By default it is the page's own folder.
   */
  readonly publicUrl?: string;
  /** `webgl`, from `tickwork/render-webgl`. Without it, or where it gives nothing, the canvas renderer draws. */
  readonly renderer?: (
    canvas: HTMLCanvasElement,
    unmounted: AbortSignal,
  ) => ((options: RendererOptions) => Renderer) | undefined;
  /** False makes a moving picture: no input, sound or toolbar. */
  readonly interactive?: boolean;
  /** False leaves out the buttons for pause, sound and full screen. */
  readonly toolbar?: boolean;
  /** False for a silent game. */
  readonly sound?: boolean;
  /** How the game fits its element: `expand` by default, `letterbox`, or `pixels` for whole pixels. */
  readonly fit?: SceneRoom['fit'];
  /**
   * Whether a tap makes the game fill the window. By default it does on a phone, if the game has its toolbar and HUD.
   * A phone is a touch screen whose shorter side is at most 520 px.
   */
  readonly fillWindow?: boolean;
  /**
   * Whether to show on-screen controls, or where. By default they show on a touch screen: over a game that fills the
   * window, and beside any other. Over a game, a thumb that comes down in a lower corner brings the stick under
   * itself. An axis is vertical if its keys include W, S, up or down.
   */
  readonly touch?: boolean | 'over' | 'beside';
  /** Keys and gamepad indexes in place of the game's own. */
  readonly bindings?: Bindings<S>;
  /** Where the player's profile is kept: by default in `localStorage`, under the key `main`. False stores nothing. */
  readonly profile?: false | { readonly key?: string; readonly storage?: SaveStorage };
  /** Starts paused. */
  readonly paused?: boolean;
  /** False saves the cost of recording, and leaves no replay to give. */
  readonly record?: boolean;
  /** The game's name for a screen reader. The default is its title. */
  readonly label?: string;
  readonly plugins?: readonly Plugin<S>[];
}
