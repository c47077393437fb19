import { cos, max, sin, type Scene, type SceneItem } from '@tickwork/core';
import { Background, wash } from './background';
import type { HostArt } from './host-art';
import { Interpolator } from './motion';
import { QuadPainter } from './quad-painter';
import { paintShape } from './shapes';
import { SpriteBatch } from './sprite-batch';
import type { Context2D } from './surface';
import { TileCache } from './tiles';
import { layerTransform, viewportOf, type Transform, type Viewport } from './viewport';
import { LookCache } from './look-cache';
import { barShapes, buttonShapes } from './widgets';

/** Past this, about 100 MB, the atlas starts again with only what is drawn from then on. */
const MOST_ATLAS_PIXELS = 24_000_000;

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
}

/** Draws scenes on one context, and keeps what makes the next frame cheap. */
export interface Renderer {
  /** Fills the canvas, at whatever size it has now, and says where on it the scene is. */
  draw(scene: Scene, options?: DrawOptions): Viewport;
  /** Whether the last frame had anything between two places. If not, a later fraction gives the same picture. */
  readonly moving: boolean;
  /** Notes where everything is. Call it before the last step of a frame, and `draw` can blend from there. */
  remember(scene: Scene): void;
  /** Drops the remembered tick, after a jump such as a restore or a seek. */
  forget(): void;
}

/** What all the layers of one frame are drawn with. */
interface Frame {
  readonly scene: Scene;
  readonly viewport: Viewport;
  readonly painter: QuadPainter;
  readonly batch: SpriteBatch;
  readonly tiles: TileCache;
}

function isEssential(item: SceneItem): boolean {
  return !('decorative' in item && item.decorative);
}

class CanvasRenderer implements Renderer {
  private readonly motion = new Interpolator();
  private readonly background: Background;
  private baked: { lookCache: LookCache; tiles: TileCache; scale: number; mostPixels: number } | null = null;
  private lastZoom: number | null = null;

  constructor(
    private readonly context: Context2D,
    private readonly options: RendererOptions,
  ) {
    this.background = new Background(context);
  }

  get moving(): boolean {
    return this.motion.moving;
  }

  remember(scene: Scene): void {
    this.motion.remember(scene);
  }

  forget(): void {
    this.motion.forget();
  }

  draw(scene: Scene, { fraction = 1, reducedMotion = false }: DrawOptions = {}): Viewport {
    const { context } = this;
    const viewport = viewportOf(scene, context.canvas);
    if (!(viewport.width > 0 && viewport.height > 0)) return viewport;
    const { lookCache, tiles } = this.bakedFor(scene, viewport);
    const camera = this.motion.begin(scene, fraction);
    const steadyZoom = camera.zoom === (this.lastZoom ?? camera.zoom);
    this.lastZoom = camera.zoom;
    const jolt = reducedMotion ? 0 : scene.shake * viewport.scale;
    const painter = new QuadPainter(context);
    const batch = new SpriteBatch(painter, lookCache, this.motion, viewport, scene, reducedMotion);
    const frame = { scene, viewport, painter, batch, tiles };
    context.save();
    try {
      this.clear(viewport);
      this.background.draw(scene, viewport);
      for (const layer of scene.layers) {
        const { x, y, scale } = layerTransform({ ...scene, camera }, layer, viewport);
        const shake = layer.hud ? 0 : jolt;
        const at = { x: x + shake * sin(scene.time * 2.4), y: y + shake * cos(scene.time * 3.7), scale };
        const items = reducedMotion ? layer.items.filter(isEssential) : layer.items;
        this.drawItems(items, at, frame, steadyZoom || layer.parallax === 0);
      }
      if (scene.flash && !reducedMotion)
        wash(context, scene, viewport, scene.flash.color, scene.flash.opacity);
    } finally {
      context.restore();
      tiles.endFrame();
    }
    const baked = this.baked!;
    // One frame may need more than the bound, and must not then be baked anew each time.
    baked.mostPixels ||= max(MOST_ATLAS_PIXELS, 2 * lookCache.atlas.pixels);
    return viewport;
  }

  private bakedFor(scene: Scene, { scale }: Viewport): NonNullable<CanvasRenderer['baked']> {
    const { baked, context } = this;
    if (
      baked?.lookCache.art === scene.art &&
      baked.scale === scale &&
      baked.lookCache.atlas.pixels <= baked.mostPixels
    )
      return baked;
    const lookCache = new LookCache(context, scene, this.options.art ?? {});
    return (this.baked = { lookCache, tiles: new TileCache(context, lookCache), scale, mostPixels: 0 });
  }

  /** Paints the letterbox, and keeps all that follows out of it. */
  private clear({ x, y, width, height }: Viewport): void {
    const { context } = this;
    const { canvas } = context;
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.globalAlpha = 1;
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (width === canvas.width && height === canvas.height) return;
    context.fillStyle = this.options.letterbox ?? '#000';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.clearRect(x, y, width, height);
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }

  private drawItems(
    items: readonly SceneItem[],
    at: Transform,
    { scene, viewport, painter, batch, tiles }: Frame,
    steadyZoom: boolean,
  ): void {
    for (const item of items) {
      if (item.type === 'sprites') {
        batch.sprites(item, at, steadyZoom);
      } else if (item.type === 'tiles') {
        painter.reset();
        tiles.draw(item, at, viewport, steadyZoom, scene.time);
      } else {
        const shift = this.motion.shift(item);
        const here = shift
          ? { x: at.x + shift.x * at.scale, y: at.y + shift.y * at.scale, scale: at.scale }
          : at;
        if (item.type === 'picture') {
          batch.picture(item, here, steadyZoom);
          continue;
        }
        const shapes =
          item.type === 'bar'
            ? barShapes(item)
            : item.type === 'button'
              ? buttonShapes(item, scene.fonts)
              : [item];
        for (const shape of shapes) paintShape(this.context, shape, here, scene.fonts);
        painter.forgetState();
      }
    }
  }
}

/** Makes a renderer for a 2D context: a page's, an `OffscreenCanvas`'s, or one from `canvas` or `@napi-rs/canvas`. */
export function createRenderer(context: Context2D, options: RendererOptions = {}): Renderer {
  return new CanvasRenderer(context, options);
}
