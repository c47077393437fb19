import type { Scene } from '@tickwork/core';
import { viewportOf } from '@tickwork/render-canvas';
import type { DrawOptions, Renderer, RendererOptions, Viewport } from '@tickwork/render-canvas';
import { SceneRenderer } from '@tickwork/render-canvas/internal';
import { WebGLPainter } from './webgl-painter';

/** Starts afresh after a lost context. What took the context may have wiped the baked canvases as well. */
class WebGLRenderer implements Renderer {
  private live: { readonly painter: WebGLPainter; readonly renderer: Renderer } | undefined;
  private readonly onLost = (event: Event): void => {
    // This asks the browser to give the context back.
    event.preventDefault();
    this.live = undefined;
  };

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly options: RendererOptions,
  ) {
    this.revive();
  }

  get moving(): boolean {
    return this.live?.renderer.moving ?? false;
  }

  draw(scene: Scene, options?: DrawOptions): Viewport {
    return this.revive()?.draw(scene, options) ?? viewportOf(scene, this.gl.canvas);
  }

  remember(scene: Scene): void {
    this.revive()?.remember(scene);
  }

  forget(): void {
    this.live?.renderer.forget();
  }

  dispose(): void {
    this.gl.canvas.removeEventListener('webglcontextlost', this.onLost);
    this.live?.painter.dispose();
    this.live = undefined;
  }

  private revive(): Renderer | undefined {
    const { gl } = this;
    if (!this.live) gl.canvas.addEventListener('webglcontextlost', this.onLost);
    if (gl.isContextLost()) return undefined;
    if (!this.live) {
      const painter = new WebGLPainter(gl);
      this.live = { painter, renderer: new SceneRenderer(painter, this.options) };
    }
    return this.live.renderer;
  }
}

/**
 * Makes a renderer for a WebGL2 context, a page's or an `OffscreenCanvas`'s. It draws what the canvas renderer does,
 * and needs the context to itself. It keeps the textures that a frame draws, and about 32 MB more.
 */
export function createRenderer(gl: WebGL2RenderingContext, options: RendererOptions = {}): Renderer {
  if (typeof gl?.texStorage2D !== 'function')
    throw new TypeError(
      "createRenderer needs a WebGL2 context, as canvas.getContext('webgl2') gives where there is one",
    );
  return new WebGLRenderer(gl, options);
}
