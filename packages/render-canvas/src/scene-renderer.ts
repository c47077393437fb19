import { cos, max, min, sin, type Scene, type SceneItem } from '@tickwork/core';
import { GradientCache } from './gradient-cache';
import { LookCache } from './look-cache';
import { Interpolator } from './interpolator';
import type { Painter } from './painter';
import type { DrawOptions, Renderer, RendererOptions } from './renderer';
import { SpriteBatch } from './sprite-batch';
import { TileCache } from './tile-cache';
import { layerTransform, viewportOf, type Transform, type Viewport } from './viewport';
import { barShapes, buttonShapes } from './widgets';

/** Past this, about 100 MB, the atlas starts again with only what is drawn from then on. */
const MOST_ATLAS_PIXELS = 24_000_000;

/** What is baked for one game's art at one scale. */
interface Baked {
  readonly lookCache: LookCache;
  readonly tiles: TileCache;
  readonly gradients: GradientCache;
  readonly scale: number;
  mostPixels: number;
}

function isEssential(item: SceneItem): boolean {
  return !('decorative' in item && item.decorative);
}

/** Walks a scene in the order of painting, and hands a painter what it holds. */
export class SceneRenderer implements Renderer {
  private readonly motion = new Interpolator();
  private baked: Baked | null = null;
  private lastZoom: number | null = null;

  constructor(
    private readonly painter: Painter,
    private readonly options: RendererOptions,
  ) {}

  get moving(): boolean {
    return this.motion.moving;
  }

  remember(scene: Scene): void {
    this.motion.remember(scene);
  }

  forget(): void {
    this.motion.forget();
  }

  dispose(): void {
    this.baked = null;
  }

  draw(scene: Scene, { fraction = 1, reducedMotion = false, offsets }: DrawOptions = {}): Viewport {
    const { painter } = this;
    const viewport = viewportOf(scene, painter.canvas);
    if (!(viewport.width > 0 && viewport.height > 0)) return viewport;
    const baked = this.bakedFor(scene, viewport);
    const camera = this.motion.begin(scene, fraction, offsets);
    const steadyZoom = camera.zoom === (this.lastZoom ?? camera.zoom);
    this.lastZoom = camera.zoom;
    const jolt = reducedMotion ? 0 : scene.shake * viewport.scale;
    const batch = new SpriteBatch(painter, baked.lookCache, this.motion, viewport, scene, reducedMotion);
    const { background, flash } = scene;
    const plain = typeof background === 'string';
    painter.begin(viewport, this.options.letterbox ?? '#000', plain ? background : '#0000', scene.fonts);
    try {
      if (!plain) baked.gradients.draw(painter, scene, viewport);
      for (const layer of scene.layers) {
        const { x, y, scale } = layerTransform({ ...scene, camera }, layer, viewport);
        const shake = layer.hud ? 0 : jolt;
        const at = { x: x + shake * sin(scene.time * 2.4), y: y + shake * cos(scene.time * 3.7), scale };
        const items = reducedMotion ? layer.items.filter(isEssential) : layer.items;
        this.drawItems(items, at, batch, baked.tiles, steadyZoom || layer.parallax === 0);
      }
      if (flash && flash.opacity > 0 && !reducedMotion)
        painter.wash(viewport, flash.color, min(flash.opacity, 1));
    } finally {
      painter.end();
      baked.tiles.endFrame();
    }
    // One frame may need more than the bound, and must not then be baked anew each time.
    baked.mostPixels ||= max(MOST_ATLAS_PIXELS, 2 * baked.lookCache.atlas.pixels);
    return viewport;
  }

  private bakedFor(scene: Scene, { scale }: Viewport): Baked {
    const { baked } = this;
    if (
      baked?.lookCache.art === scene.art &&
      baked.scale === scale &&
      baked.lookCache.atlas.pixels <= baked.mostPixels
    )
      return baked;
    const { like } = this.painter;
    const lookCache = new LookCache(like, scene, this.options.art ?? {});
    const [tiles, gradients] = [new TileCache(like, lookCache), new GradientCache(like)];
    return (this.baked = { lookCache, tiles, gradients, scale, mostPixels: 0 });
  }

  private drawItems(
    items: readonly SceneItem[],
    at: Transform,
    batch: SpriteBatch,
    tiles: TileCache,
    steadyZoom: boolean,
  ): void {
    const { painter } = this;
    const { scene, viewport } = batch;
    for (const item of items) {
      if (item.type === 'sprites') {
        painter.sprites(batch, item, at, steadyZoom);
      } else if (item.type === 'tiles') {
        tiles.draw(painter, item, at, viewport, steadyZoom, scene.time);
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
        for (const shape of shapes) painter.shape(shape, here);
      }
    }
  }
}
