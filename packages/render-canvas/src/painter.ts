import type { Scene, Shape, SpritesItem } from '@tickwork/core';
import type { QuadSink, SpriteBatch } from './sprite-batch';
import type { Context2D, Size } from './surface';
import type { Transform, Viewport } from './viewport';

/** What differs between renderers: how pixels reach the canvas. Each call covers what the ones before it drew. */
export interface Painter extends QuadSink {
  readonly canvas: Size;
  /** What is baked goes on canvases of this make. */
  readonly like: Context2D;
  /** Starts a frame in these two colours, and keeps all that follows within the viewport. */
  begin(viewport: Viewport, letterbox: string, ground: string, fonts: Scene['fonts']): void;
  sprites(batch: SpriteBatch, item: SpritesItem, at: Transform, steadyZoom: boolean): void;
  shape(shape: Shape, at: Transform): void;
  /** Lays a colour over the whole viewport. */
  wash(viewport: Viewport, color: string, opacity: number): void;
  end(): void;
}
