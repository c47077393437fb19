import type { Viewport } from '@tickwork/render-canvas';
import { createProgram, PAGE_UNITS, QUADS_UNIT, STYLES_UNIT } from './program';
import { QUAD_SIZE, STYLE_SIZE, type QuadList } from './quad-list';
import { PageTextures, TableTexture } from './textures';

/** Red, green, blue and alpha from 0 to 1, premultiplied. */
export type Rgba = readonly [number, number, number, number];

/** The two triangles of a quad, by its corners. */
const CORNERS = [0, 1, 2, 2, 1, 3];

/** All that the renderer keeps on the GPU. It is of no use once the context has been lost. */
export class Device {
  private readonly program: WebGLProgram;
  private readonly canvasSize: WebGLUniformLocation | null;
  private readonly indexes: WebGLBuffer;
  private indexedQuads = 0;
  private readonly quads: TableTexture;
  private readonly styles: TableTexture;
  private readonly pages: PageTextures;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.program = createProgram(gl);
    this.canvasSize = gl.getUniformLocation(this.program, 'canvasSize');
    this.indexes = gl.createBuffer();
    this.quads = new TableTexture(gl, QUADS_UNIT);
    this.styles = new TableTexture(gl, STYLES_UNIT);
    this.pages = new PageTextures(gl);
  }

  /** Paints the letterbox and the ground, and keeps all that follows within the viewport. */
  beginFrame({ x, y, width, height }: Viewport, letterbox: Rgba, ground: Rgba): void {
    const { gl } = this;
    const { canvas } = gl;
    gl.useProgram(this.program);
    gl.uniform2f(this.canvasSize, canvas.width, canvas.height);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indexes);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.disable(gl.SCISSOR_TEST);
    if (width !== canvas.width || height !== canvas.height) {
      this.clear(letterbox);
      // A browser may give a very large canvas fewer pixels than it asks for.
      const [across, down] = [gl.drawingBufferWidth / canvas.width, gl.drawingBufferHeight / canvas.height];
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x * across, (canvas.height - y - height) * down, width * across, height * down);
    }
    this.clear(ground);
  }

  /** Draws a list and empties it. That takes one call, unless it has more pages than there are units for. */
  flush(list: QuadList): void {
    const { count, pages } = list;
    if (count > 0) {
      this.quads.upload(list.quads, QUAD_SIZE * count);
      this.styles.upload(list.styles, STYLE_SIZE * list.styleCount);
      this.index(count);
      const bound = pages.slice(0, PAGE_UNITS);
      bound.forEach((page, unit) => this.pages.bind(page, unit));
      let from = 0;
      for (let quad = pages.length > PAGE_UNITS ? 0 : count; quad < count; quad++) {
        const index = list.pageOf(quad);
        const unit = index % PAGE_UNITS;
        if (bound[unit] === pages[index]) continue;
        // Pages are numbered as they are first used, so the ones after this are wanted next.
        this.draw(from, (from = quad));
        pages.slice(index, index + PAGE_UNITS).forEach((page, step) => {
          const next = (unit + step) % PAGE_UNITS;
          if (bound[next] !== page) this.pages.bind((bound[next] = page), next);
        });
      }
      this.draw(from, count);
    }
    list.clear();
  }

  endFrame(): void {
    this.pages.endFrame();
  }

  dispose(): void {
    const { gl } = this;
    gl.useProgram(null);
    gl.deleteProgram(this.program);
    gl.deleteBuffer(this.indexes);
    for (const textures of [this.quads, this.styles, this.pages]) textures.dispose();
  }

  private clear(color: Rgba): void {
    this.gl.clearColor(...color);
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }

  private draw(from: number, to: number): void {
    const { gl } = this;
    const offset = CORNERS.length * from * Uint32Array.BYTES_PER_ELEMENT;
    gl.drawElements(gl.TRIANGLES, CORNERS.length * (to - from), gl.UNSIGNED_INT, offset);
  }

  private index(quads: number): void {
    if (quads <= this.indexedQuads) return;
    const { gl } = this;
    this.indexedQuads = Math.ceil(1.5 * quads);
    const indexes = new Uint32Array(CORNERS.length * this.indexedQuads);
    for (let quad = 0, at = 0; quad < this.indexedQuads; quad++)
      for (const corner of CORNERS) indexes[at++] = 4 * quad + corner;
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
  }
}
