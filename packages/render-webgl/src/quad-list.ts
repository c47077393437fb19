import { TAU } from '@tickwork/core';
import type { Size } from '@tickwork/render-canvas';
import type { AtlasRegion, QuadSink } from '@tickwork/render-canvas/internal';
import { TABLE_WIDTH } from './program';

const { ceil, floor } = Math;

/** The numbers of a quad: its centre's x and y, its angle, and the index of its style. */
export const QUAD_SIZE = 4;
/** The numbers of a style: its region's centre and half size, its own half size, its opacity, and its page's index. */
export const STYLE_SIZE = 8;
/** The numbers in a row of a table. An array holds whole rows, since that is how it is sent to the GPU. */
export const ROW_SIZE = 4 * TABLE_WIDTH;

/** The same angle from -π to π, where a shader's sine is accurate. */
export function leastAngle(angle: number): number {
  return angle - TAU * floor(angle / TAU + 0.5);
}

function withRoom(table: Float32Array, length: number): Float32Array {
  if (length <= table.length) return table;
  const larger = new Float32Array(ceil((1.5 * length) / ROW_SIZE) * ROW_SIZE);
  larger.set(table);
  return larger;
}

/** The quads that wait to be drawn, in order, as the shader reads them. Many can share one style. */
export class QuadList implements QuadSink {
  quads: Float32Array = new Float32Array(ROW_SIZE);
  /** The same memory as `quads`. */
  words = new Int32Array(this.quads.buffer);
  count = 0;
  styles: Float32Array = new Float32Array(ROW_SIZE);
  styleCount = 0;
  readonly pages: Size[] = [];
  private readonly pageIndexes = new Map<Size, number>();
  private lastPage = 0;

  quad(
    region: AtlasRegion,
    x: number,
    y: number,
    width: number,
    height: number,
    angle: number,
    opacity: number,
  ): void {
    this.reserve(1);
    const { quads } = this;
    const at = QUAD_SIZE * this.count++;
    quads[at] = x;
    quads[at + 1] = y;
    quads[at + 2] = leastAngle(angle);
    quads[at + 3] = this.addStyle(region, width, height, opacity);
  }

  /** Makes room for so many more quads. */
  reserve(count: number): void {
    const quads = withRoom(this.quads, QUAD_SIZE * (this.count + count));
    if (quads !== this.quads) this.words = new Int32Array((this.quads = quads).buffer);
  }

  /** Gives the index of a new style. Its arguments mean what those of `quad` do. */
  addStyle(region: AtlasRegion, width: number, height: number, opacity: number): number {
    const at = STYLE_SIZE * this.styleCount;
    const styles = (this.styles = withRoom(this.styles, at + STYLE_SIZE));
    styles[at] = region.x + region.width / 2;
    styles[at + 1] = region.y + region.height / 2;
    styles[at + 2] = region.width / 2 + region.marginX;
    styles[at + 3] = region.height / 2 + region.marginY;
    styles[at + 4] = width / 2;
    styles[at + 5] = height / 2;
    styles[at + 6] = opacity;
    styles[at + 7] = this.indexOf(region.image);
    return this.styleCount++;
  }

  styleOf(quad: number): number {
    return this.quads[QUAD_SIZE * quad + 3];
  }

  /** The index in `pages` of the page that a style shows. */
  pageOf(style: number): number {
    return this.styles[STYLE_SIZE * style + 7];
  }

  clear(): void {
    this.count = this.styleCount = this.pages.length = this.lastPage = 0;
    this.pageIndexes.clear();
  }

  private indexOf(page: Size): number {
    if (this.pages[this.lastPage] === page) return this.lastPage;
    if (!this.pageIndexes.has(page)) this.pageIndexes.set(page, this.pages.push(page) - 1);
    return (this.lastPage = this.pageIndexes.get(page)!);
  }
}
