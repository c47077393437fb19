import { ceil, clamp, floor, max, min, round, type TilesItem } from '@tickwork/core';
import { markPainted } from './painted-rows';
import { drawPage, QuadPainter } from './quad-painter';
import type { QuadSink } from './sprite-batch';
import { createLike, type Context2D } from './surface';
import { TilePainter, type Block } from './tile-painter';
import type { Transform, Viewport } from './viewport';
import type { LookCache } from './look-cache';

/** A chunk is as many whole cells as fit in this many pixels each way. */
const CHUNK_SIDE = 256;
/** How many chunks are kept besides those on screen. */
const SPARE_CHUNKS = 32;
/** How many cells past its own a tile of a chunked grid may reach. */
const MOST_OVERHANG = 16;

interface Chunk {
  readonly page: Context2D;
  /** How it was painted, and the state of each cell that reaches into it. */
  readonly style: readonly string[];
  readonly cells: Float64Array;
  empty: boolean;
  lastFrame: number;
}

/** The cells of a grid whose tiles may show in a block. */
function reachingInto([left, top, right, bottom]: Block, { overhang, rows, grid }: TilePainter): Block {
  return [
    clamp(left - overhang[2], 0, grid.columns),
    clamp(top - overhang[3], 0, rows),
    clamp(right + overhang[0], 0, grid.columns),
    clamp(bottom + overhang[1], 0, rows),
  ];
}

/** Draws tile grids from chunks, each painted again only when one of its cells or their frames has changed. */
export class TileCache {
  /** From the least recently drawn to the most. */
  private readonly chunks = new Map<string, Chunk>();
  private frame = 0;
  private gridsDrawn = 0;

  constructor(
    private readonly like: Context2D,
    private readonly lookCache: LookCache,
  ) {}

  draw(
    sink: QuadSink,
    grid: TilesItem,
    at: Transform,
    viewport: Viewport,
    steadyZoom: boolean,
    time: number,
  ): void {
    const painter = new TilePainter(grid, at.scale, grid.animated ? time : 0, this.lookCache);
    const { across, down, rows, overhang } = painter;
    if (!(across > 0 && down > 0 && grid.columns > 0)) return;
    const x = round(at.x + (grid.x ?? 0) * at.scale);
    const y = round(at.y + (grid.y ?? 0) * at.scale);
    const [endColumn, endRow] = [grid.columns + overhang[2], rows + overhang[3]];
    const visible: Block = [
      clamp(floor((viewport.x - x) / across), -overhang[0], endColumn),
      clamp(floor((viewport.y - y) / down), -overhang[1], endRow),
      clamp(ceil((viewport.x + viewport.width - x) / across), -overhang[0], endColumn),
      clamp(ceil((viewport.y + viewport.height - y) / down), -overhang[1], endRow),
    ];
    const index = this.gridsDrawn++;
    const opacity = painter.gridOpacity;
    // Chunks gain nothing where each would be used once, would hold a single cell, or would have to watch many others.
    if (!steadyZoom || max(across, down) > CHUNK_SIDE / 2 || max(...overhang) > MOST_OVERHANG)
      painter.paint(sink, reachingInto(visible, painter), x, y, steadyZoom, opacity);
    else {
      const { style } = painter;
      const [spanX, spanY] = [floor(CHUNK_SIDE / across), floor(CHUNK_SIDE / down)];
      for (let top = floor(visible[1] / spanY) * spanY; top < visible[3]; top += spanY) {
        for (let left = floor(visible[0] / spanX) * spanX; left < visible[2]; left += spanX) {
          const block: Block = [left, top, min(left + spanX, endColumn), min(top + spanY, endRow)];
          const { page, empty } = this.chunk(`${index} ${left} ${top}`, painter, style, block);
          if (!empty) drawPage(sink, page, x + round(left * across), y + round(top * down), opacity);
        }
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

  private chunk(key: string, painter: TilePainter, style: readonly string[], block: Block): Chunk {
    const { across, down, states, grid } = painter;
    const [x, y] = [round(block[0] * across), round(block[1] * down)];
    const reaching = reachingInto(block, painter);
    const [left, top, right, bottom] = reaching;
    let chunk = this.chunks.get(key);
    if (!chunk?.style.every((part, index) => part === style[index])) {
      const [width, height] = [round(block[2] * across) - x, round(block[3] * down) - y];
      const cells = new Float64Array((right - left) * (bottom - top)).fill(NaN);
      const page = createLike(this.like, max(1, width), max(1, height));
      chunk = { page, style, cells, empty: true, lastFrame: 0 };
    }
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    chunk.lastFrame = this.frame;

    const { cells, page } = chunk;
    let changed = false;
    for (let row = top, index = 0; row < bottom; row++) {
      for (let column = left; column < right; column++, index++) {
        const cell = states[grid.cells[row * grid.columns + column]] ?? -1;
        changed ||= cells[index] !== cell;
        cells[index] = cell;
      }
    }
    if (changed) {
      const quads = new QuadPainter(page);
      quads.reset(1);
      page.clearRect(0, 0, page.canvas.width, page.canvas.height);
      painter.paint(quads, reaching, -x, -y, true, 1);
      markPainted(page, 0, page.canvas.height);
      chunk.empty = cells.every((state) => !grid.looks[state % grid.looks.length]);
    }
    return chunk;
  }
}
