import type { Renderer, RendererOptions } from '@tickwork/render-canvas';
import { createRenderer } from './renderer';

/**
 * Give this to `mount` as its `renderer`, to draw with WebGL2 where the browser has it. The game then has a canvas
 * of its own beneath `overlay`, which stays clear for plugins to draw on.
 */
export function webgl(
  overlay: HTMLCanvasElement,
  signal: AbortSignal,
): ((options: RendererOptions) => Renderer) | undefined {
  const canvas = overlay.cloneNode() as HTMLCanvasElement;
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!gl) return undefined;
  overlay.before(canvas);
  // To its host the two are one canvas, which must be drawn again even while the game is paused.
  canvas.addEventListener('webglcontextrestored', () => overlay.dispatchEvent(new Event('contextrestored')));

  let current: Renderer | undefined;
  signal.addEventListener('abort', () => {
    current?.dispose();
    // A page may hold only a few contexts, and must not wait for this one to be collected.
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  });
  return (options) => {
    current?.dispose();
    const renderer = (current = createRenderer(gl, options));
    const draw = renderer.draw.bind(renderer);
    renderer.draw = (scene, drawOptions) => {
      const { width, height } = overlay;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      // This clears the overlay, and unlike `getContext` gives it no pixels if no plugin has asked for any.
      overlay.width = width;
      return draw(scene, drawOptions);
    };
    return renderer;
  };
}
