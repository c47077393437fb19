import type { Viewport } from '@tickwork/render-canvas';
import type { Crowd } from './crowd';
import { createProgram, PAGE_UNITS, QUADS_UNIT, STYLES_UNIT } from './program';
import { QUAD_SIZE, STYLE_SIZE, type QuadList } from './quad-list';
import { PageTextures, TableTexture } from './textures';

/** Red, green, blue and alpha from 0 to 1, premultiplied. */
export type Rgba = readonly [number, number, number, number];

/** The two triangles of a quad, by its corners. */
const CORNERS = [0, 1, 2, 2, 1, 3];

/** All that the renderer keeps on the GPU. It has the context to itself, until that is lost. */
export class Device {
  private readonly program: WebGLProgram;
  private readonly canvasSize: WebGLUniformLocation | null;
  private readonly crowd: WebGLUniformLocation | null;
  private readonly indexes: WebGLBuffer;
  private indexedQuads = 0;
  /** What the context's state was last set for. Setting it again would be a tenth of a frame of 10,000 sprites. */
  private readonly setFor = { width: 0, height: 0, boxed: true, color: null as Rgba | null };
  private readonly quads: TableTexture;
  private readonly styles: TableTexture;
  private readonly pages: PageTextures;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.program = createProgram(gl);
    this.canvasSize = gl.getUniformLocation(this.program, 'canvasSize');
    this.crowd = gl.getUniformLocation(this.program, 'crowd');
    this.indexes = gl.createBuffer();
    this.quads = new TableTexture(gl, QUADS_UNIT);
    this.styles = new TableTexture(gl, STYLES_UNIT);
    this.pages = new PageTextures(gl);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indexes);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Paints the letterbox and the ground, and keeps all that follows within the viewport. */
  beginFrame({ x, y, width, height }: Viewport, letterbox: Rgba, ground: Rgba): void {
    const { gl, setFor } = this;
    const { width: canvasWidth, height: canvasHeight } = gl.canvas;
    if (setFor.width !== canvasWidth || setFor.height !== canvasHeight) {
      Object.assign(setFor, { width: canvasWidth, height: canvasHeight });
      gl.uniform2f(this.canvasSize, canvasWidth, canvasHeight);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    }
    const boxed = width !== canvasWidth || height !== canvasHeight;
    if (setFor.boxed) gl.disable(gl.SCISSOR_TEST);
    setFor.boxed = boxed;
    if (boxed) {
      this.clear(letterbox);
      // A browser may give a very large canvas fewer pixels than it asks for.
      const [across, down] = [gl.drawingBufferWidth / canvasWidth, gl.drawingBufferHeight / canvasHeight];
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x * across, (canvasHeight - y - height) * down, width * across, height * down);
    }
    this.clear(ground);
  }

  /** Draws a list, and the crowd that follows it if there is one, and empties it. */
  flush(list: QuadList, crowd?: Crowd): void {
    const { count } = list;
    const extra = crowd?.count ?? 0;
    if (count + extra > 0) {
      this.quads.upload(list.quads, QUAD_SIZE * count + extra);
      this.styles.upload(list.styles, STYLE_SIZE * list.styleCount);
      this.index(Math.max(count, extra));
    }
    if (count > 0) this.drawList(list);
    if (crowd && extra > 0) {
      const page = list.pageOf(crowd.style);
      this.pages.bind(list.pages[page], page % PAGE_UNITS);
      this.gl.uniform4f(this.crowd, count, crowd.style, crowd.halfWidth, crowd.halfHeight);
      this.draw(0, extra);
    }
    list.clear();
  }

  endFrame(): void {
    this.pages.endFrame();
  }

  dispose(): void {
    const { gl } = this;
    // Another renderer may have taken the context over.
    if (gl.getParameter(gl.CURRENT_PROGRAM) === this.program) gl.useProgram(null);
    gl.deleteProgram(this.program);
    gl.deleteBuffer(this.indexes);
    for (const textures of [this.quads, this.styles, this.pages]) textures.dispose();
  }

  private clear(color: Rgba): void {
    if (this.setFor.color !== color) this.gl.clearColor(...color);
    this.setFor.color = color;
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }

  /** This takes one call, unless the list has more pages than there are units for. */
  private drawList(list: QuadList): void {
    const { count, pages } = list;
    const bound: number[] = [];
    // Pages are numbered as they are first used, so those after one are wanted next.
    const bindFrom = (first: number): void => {
      for (let page = first; page < Math.min(first + PAGE_UNITS, pages.length); page++) {
        const unit = page % PAGE_UNITS;
        if (bound[unit] !== page) this.pages.bind(pages[page], unit);
        bound[unit] = page;
      }
    };
    this.gl.uniform4f(this.crowd, -1, 0, 0, 0);
    bindFrom(0);
    let from = 0;
    for (let quad = 0; pages.length > PAGE_UNITS && quad < count; quad++) {
      const page = list.pageOf(list.styleOf(quad));
      if (bound[page % PAGE_UNITS] === page) continue;
      this.draw(from, quad);
      from = quad;
      bindFrom(page);
    }
    this.draw(from, count);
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
