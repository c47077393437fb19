import type { Point, Scene } from '@tickwork/core';
import { CanvasPainter } from './canvas-painter';
import type { HostArt } from './host-art';
import { SceneRenderer } from './scene-renderer';
import type { Context2D } from './surface';
import type { Viewport } from './viewport';

/** What stays the same for all of a renderer's frames. */
export interface RendererOptions {
  /** Images in place of the game's looks, by name, and those that the game's own looks name. */
  readonly art?: HostArt;
  /** The colour of the canvas around the scene. The default is black, and `transparent` shows the page. */
  readonly letterbox?: string;
}

/** How to draw one frame. */
export interface DrawOptions {
  /** How far to go from the remembered tick to this one, from 0 to 1, as a clock gives it. The default is 1. */
  readonly fraction?: number;
  /** Leaves out shake, the screen's flash, squash and decorative items. */
  readonly reducedMotion?: boolean;
  /** Draws remembered sprites, by id, this far from their places, to ease in a rollback's correction. The camera's id is 0. */
  readonly offsets?: ReadonlyMap<number, Point>;
}

/**
 * Draws scenes on one context, and keeps what makes the next frame cheap: about 100 MB of baked looks, or twice what
 * one frame needs if that is more. A look is baked at up to 2,048 pixels each way, and enlarged beyond that.
 */
export interface Renderer {
  /** Fills the canvas, at whatever size it has now, and says where on it the scene is. */
  draw(scene: Scene, options?: DrawOptions): Viewport;
  /** Whether the last frame had anything between two places. If not, a later fraction gives the same picture. */
  readonly moving: boolean;
  /**
   * Notes where everything is. Call it before the last step of a frame, and `draw` can blend from there. A move that
   * exceeds a sprite's velocity by a sixth of the screen's shorter side is a teleport, and is not blended.
   */
  remember(scene: Scene): void;
  /** Drops the remembered tick, after a jump such as a restore or a seek. */
  forget(): void;
  /** Frees all that it has baked, and its textures if it has any. */
  dispose(): void;
}

/** Makes a renderer for a 2D context: a page's, an `OffscreenCanvas`'s, or one from `canvas` or `@napi-rs/canvas`. */
export function createRenderer(context: Context2D, options: RendererOptions = {}): Renderer {
  return new SceneRenderer(new CanvasPainter(context), options);
}
