import { ceil, clamp, floor, max, min, round, type TilesItem } from '@tickwork/core';
import { createLike, type Context2D } from './surface';
import type { Transform, Viewport } from './viewport';
import type { LookCache } from './look-cache';

/** A chunk is as many whole cells as fit in this many pixels each way. */
const CHUNK_SIDE = 256;
/** How many chunks are kept besides those on screen. */
const SPARE_CHUNKS = 32;

/** A block of cells, from the first column and row up to but not including the last. */
type Block = readonly [left: number, top: number, right: number, bottom: number];

interface Chunk {
  readonly page: Context2D;
  /** The cells as they were painted. */
  readonly cells: Float64Array;
  lastFrame: number;
}

/** Draws tile grids from chunks, each painted again only when one of its cells has changed. */
export class TileCache {
  /** From the least recently drawn to the most. */
  private readonly chunks = new Map<string, Chunk>();
  private frame = 0;
  private gridsDrawn = 0;

  constructor(
    private readonly context: Context2D,
    private readonly lookCache: LookCache,
  ) {}

  /** Draws a grid on an opaque, untransformed context. */
  draw(grid: TilesItem, at: Transform, viewport: Viewport, steadyZoom: boolean): void {
    const side = grid.cellSize * at.scale;
    if (!(side > 0 && grid.columns > 0)) return;
    const rows = ceil(grid.cells.length / grid.columns);
    const x = round(at.x + (grid.x ?? 0) * at.scale);
    const y = round(at.y + (grid.y ?? 0) * at.scale);
    const visible: Block = [
      clamp(floor((viewport.x - x) / side), 0, grid.columns),
      clamp(floor((viewport.y - y) / side), 0, rows),
      clamp(ceil((viewport.x + viewport.width - x) / side), 0, grid.columns),
      clamp(ceil((viewport.y + viewport.height - y) / side), 0, rows),
    ];
    const name = JSON.stringify([this.gridsDrawn++, side, grid.columns, rows, grid.looks]);
    // Chunks gain nothing where each would be used once, or would hold a single cell.
    if (!steadyZoom || side > CHUNK_SIDE / 2)
      return this.paint(this.context, grid, visible, side, x, y, steadyZoom);

    const span = floor(CHUNK_SIDE / side);
    for (let top = visible[1] - (visible[1] % span); top < visible[3]; top += span) {
      for (let left = visible[0] - (visible[0] % span); left < visible[2]; left += span) {
        const block: Block = [left, top, min(left + span, grid.columns), min(top + span, rows)];
        const { canvas } = this.chunk(`${left} ${top} ${name}`, grid, block, side).page;
        const { width, height } = canvas;
        const [cornerX, cornerY] = [x + round(left * side), y + round(top * side)];
        this.context.drawImage(canvas, 0, 0, width, height, cornerX, cornerY, width, height);
      }
    }
  }

  /** Lets go of chunks that have long been off screen. */
  endFrame(): void {
    const unseen = [...this.chunks].filter(([, chunk]) => chunk.lastFrame !== this.frame);
    for (const [key] of unseen.slice(0, -SPARE_CHUNKS)) this.chunks.delete(key);
    this.frame++;
    this.gridsDrawn = 0;
  }

  private chunk(key: string, grid: TilesItem, block: Block, side: number): Chunk {
    const [left, top, right, bottom] = block;
    const [x, y] = [round(left * side), round(top * side)];
    const chunk = this.chunks.get(key) ?? {
      page: createLike(this.context, max(1, round(right * side) - x), max(1, round(bottom * side) - y)),
      cells: new Float64Array((right - left) * (bottom - top)).fill(NaN),
      lastFrame: 0,
    };
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    chunk.lastFrame = this.frame;

    const { cells, page } = chunk;
    let changed = false;
    for (let row = top, index = 0; row < bottom; row++) {
      for (let column = left; column < right; column++, index++) {
        const cell = grid.cells[row * grid.columns + column] ?? -1;
        changed ||= cells[index] !== cell;
        cells[index] = cell;
      }
    }
    if (changed) {
      page.clearRect(0, 0, page.canvas.width, page.canvas.height);
      this.paint(page, grid, block, side, -x, -y, true);
    }
    return chunk;
  }

  /** Each cell runs from one whole pixel to the next cell's, so that no seam shows at any scale. */
  private paint(
    target: Context2D,
    { cells, columns, looks }: TilesItem,
    [left, top, right, bottom]: Block,
    side: number,
    x: number,
    y: number,
    steady: boolean,
  ): void {
    const bakedLooks = looks.map((name) => (name === null ? null : this.lookCache.get(name)));
    for (let row = top; row < bottom; row++) {
      const cellY = round(row * side);
      const height = round((row + 1) * side) - cellY;
      for (let column = left; column < right && height > 0; column++) {
        const baked = bakedLooks[cells[row * columns + column]];
        const cellX = round(column * side);
        const width = round((column + 1) * side) - cellX;
        if (!baked || width === 0) continue;
        const region = baked.region(0, width, height, steady);
        target.drawImage(
          region.image,
          region.x,
          region.y,
          region.width,
          region.height,
          x + cellX,
          y + cellY,
          width,
          height,
        );
      }
    }
  }
}
