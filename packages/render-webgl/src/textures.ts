import type { Size } from '@tickwork/render-canvas';
import { takePaintedRows } from '@tickwork/render-canvas/internal';
import { TABLE_WIDTH } from './program';
import { ROW_SIZE } from './quad-list';

/** The textures that a frame did not use are kept up to this area, about 32 MB, and for this many frames. */
const MOST_SPARE_PIXELS = 8_000_000;
const MOST_SPARE_FRAMES = 300;

/** Makes a texture, and leaves it bound to the active unit. */
function createTexture(gl: WebGL2RenderingContext, format: number, filter: number, size: Size): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, size.width, size.height);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, name, filter);
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
  return texture;
}

/** An array of floats that a shader can index. */
export class TableTexture {
  private texture: WebGLTexture | null = null;
  private capacity = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly unit: number,
  ) {}

  upload(table: Float32Array, length: number): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + this.unit);
    if (this.capacity < length) {
      this.dispose();
      this.capacity = table.length;
      const size = { width: TABLE_WIDTH, height: table.length / ROW_SIZE };
      this.texture = createTexture(gl, gl.RGBA32F, gl.NEAREST, size);
    }
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    const rows = Math.ceil(length / ROW_SIZE);
    const width = Math.min(TABLE_WIDTH, Math.ceil(length / 4));
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA, gl.FLOAT, table, 0);
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }
}

/** A texture for each baked canvas, kept up to date with it. */
export class PageTextures {
  /** From the least recently drawn to the most. */
  private readonly textures = new Map<Size, { readonly texture: WebGLTexture; readonly lastFrame: number }>();
  private frame = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  bind(page: Size, unit: number): void {
    const { gl, textures } = this;
    gl.activeTexture(gl.TEXTURE0 + unit);
    const known = textures.get(page);
    const texture = known?.texture ?? createTexture(gl, gl.RGBA8, gl.LINEAR, page);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    textures.delete(page);
    textures.set(page, { texture, lastFrame: this.frame });
    const painted = takePaintedRows(page);
    if (!known) this.upload(page, 0, page.height);
    else if (painted) this.upload(page, ...painted);
  }

  endFrame(): void {
    const { textures, frame } = this;
    let spare = 0;
    textures.forEach(({ lastFrame }, page) => (spare += lastFrame === frame ? 0 : page.width * page.height));
    for (const [page, { texture, lastFrame }] of textures) {
      if (spare <= MOST_SPARE_PIXELS && frame - lastFrame <= MOST_SPARE_FRAMES) break;
      spare -= page.width * page.height;
      this.gl.deleteTexture(texture);
      textures.delete(page);
    }
    this.frame++;
  }

  dispose(): void {
    for (const { texture } of this.textures.values()) this.gl.deleteTexture(texture);
  }

  private upload(page: Size, top: number, bottom: number): void {
    const { gl } = this;
    // With premultiplied alpha, smoothing toward a clear pixel does not darken an edge.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, top);
    const source = page as TexImageSource;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, page.width, bottom - top, gl.RGBA, gl.UNSIGNED_BYTE, source);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  }
}
