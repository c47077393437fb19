import type { Scene, Shape, SpritesItem } from '@tickwork/core';
import type { Context2D, Transform, Viewport } from '@tickwork/render-canvas';
import { createLike } from '@tickwork/render-canvas/internal';
import type { AtlasRegion, Painter, SpriteBatch } from '@tickwork/render-canvas/internal';
import { ColorReader } from './colors';
import { ColumnBatch } from './column-batch';
import { Device } from './device';
import { QuadList } from './quad-list';
import { ShapeBatch } from './shape-batch';
import { ShapeSheet, type Patch } from './shape-sheet';

/** The sheet of shapes holds this many screenfuls. */
const SHEET_SCREENS = 2;

/** Gathers a whole frame as quads, and draws them at its end. It lasts as long as its context is not lost. */
export class WebGLPainter implements Painter {
  readonly like: Context2D;
  private readonly device: Device;
  private readonly colors: ColorReader;
  private readonly list = new QuadList();
  private readonly columns = new ColumnBatch(this.list, (crowd) => this.device.flush(this.list, crowd));
  private readonly mostSide: number;
  private sheet: ShapeSheet | undefined;
  private shapes!: ShapeBatch;
  private fonts: Scene['fonts'];

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.like = createLike(gl, 1, 1);
    this.colors = new ColorReader(createLike(gl, 1, 1, { willReadFrequently: true }));
    this.device = new Device(gl);
    this.mostSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  }

  get canvas(): Painter['canvas'] {
    return this.gl.canvas;
  }

  begin(viewport: Viewport, letterbox: string, ground: string, fonts: Scene['fonts']): void {
    this.device.beginFrame(viewport, this.colors.read(letterbox), this.colors.read(ground));
    this.fonts = fonts;
    this.shapes = new ShapeBatch(this.like, viewport, fonts, (patch) => this.drawPatch(patch));
  }

  quad(
    region: AtlasRegion,
    x: number,
    y: number,
    width: number,
    height: number,
    angle: number,
    opacity: number,
  ): void {
    this.shapes.flush();
    this.list.quad(region, x, y, width, height, angle, opacity);
  }

  sprites(batch: SpriteBatch, item: SpritesItem, at: Transform, steadyZoom: boolean): void {
    this.shapes.flush();
    this.columns.sprites(batch, item, at, steadyZoom);
  }

  shape(shape: Shape, at: Transform): void {
    this.shapes.add(shape, at);
  }

  wash({ x, y, width, height }: Viewport, fill: string, opacity: number): void {
    this.shapes.flush();
    const shape = { type: 'rect', width: 2, height: 2, fill } as const;
    const pixel = this.currentSheet().regionOf({
      box: [0, 0, 1, 1],
      shapes: [[shape, { x: 0, y: 0, scale: 1 }]],
    });
    this.list.quad(pixel, x + width / 2, y + height / 2, width, height, 0, opacity);
  }

  end(): void {
    this.shapes.flush();
    this.device.flush(this.list);
    this.device.endFrame();
  }

  dispose(): void {
    this.device.dispose();
  }

  private drawPatch(patch: Patch): void {
    const [left, top, right, bottom] = patch.box;
    const region = this.currentSheet().regionOf(patch);
    this.list.quad(region, (left + right) / 2, (top + bottom) / 2, region.width, region.height, 0, 1);
  }

  private currentSheet(): ShapeSheet {
    const { sheet, fonts, canvas } = this;
    const { width } = canvas;
    const height = Math.max(canvas.height, Math.min(SHEET_SCREENS * canvas.height, this.mostSide));
    if (sheet?.size.width === width && sheet.size.height === height && sheet.fonts === fonts) return sheet;
    return (this.sheet = new ShapeSheet(this.like, { width, height }, fonts, () =>
      this.device.flush(this.list),
    ));
  }
}
