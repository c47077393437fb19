import { ceil, clamp, derived, max, PI, round, type TilePlacement, type TilesItem } from '@tickwork/core';
import type { BakedLook } from './baked-look';
import type { LookCache } from './look-cache';
import type { QuadSink } from './sprite-batch';

/** A block of cells, from the first column and row up to but not including the last. */
export type Block = readonly [left: number, top: number, right: number, bottom: number];

const FILLS_CELL: TilePlacement = {};

/** A list as text. That of a frozen list, as a map's is, is made only once. */
const listText = (list: readonly unknown[]): string =>
  Object.isFrozen(list) ? frozenListText(list) : JSON.stringify(list);
const frozenListText = /* @__PURE__ */ derived((list: readonly unknown[]) => JSON.stringify(list));

/** Paints the cells of one grid, at one scale and at one time. */
export class TilePainter {
  readonly rows: number;
  /** The size of a cell in pixels. */
  readonly across: number;
  readonly down: number;
  /** How many cells a tile may reach past its own, on each side. */
  readonly overhang: Block;
  /** For each look, a number that changes with its frame. */
  readonly states: readonly number[];
  /** Tiles that overlap fade one by one, as in an editor. Others fade together, which needs no new painting. */
  readonly gridOpacity: number;
  private readonly tileOpacity: number;
  private readonly bakedLooks: (BakedLook | null)[];

  constructor(
    readonly grid: TilesItem,
    private readonly scale: number,
    private readonly time: number,
    lookCache: LookCache,
  ) {
    const { cellSize, cellHeight = cellSize, looks, placements = [] } = grid;
    this.rows = ceil(grid.cells.length / grid.columns);
    this.across = cellSize * scale;
    this.down = cellHeight * scale;
    let [left, top, right, bottom] = [0, 0, 0, 0];
    for (const { x = 0, y = 0, width = cellSize, height = cellHeight } of placements) {
      left = max(left, ceil(-x / cellSize));
      top = max(top, ceil(-y / cellHeight));
      right = max(right, ceil((x + width) / cellSize) - 1);
      bottom = max(bottom, ceil((y + height) / cellHeight) - 1);
    }
    this.overhang = [left, top, right, bottom];
    const opacity = clamp(grid.opacity ?? 1, 0, 1);
    [this.gridOpacity, this.tileOpacity] = left + top + right + bottom > 0 ? [1, opacity] : [opacity, 1];
    this.bakedLooks = looks.map((name) => (name === null ? null : lookCache.get(name, undefined, grid.tint)));
    this.states = this.bakedLooks.map((baked, index) => index + (baked?.frameAt(time) ?? 0) * looks.length);
  }

  /** All that decides its pixels, but for its cells and the time. */
  get style(): readonly string[] {
    const { columns, looks, placements = [], tint, order } = this.grid;
    return [
      [this.across, this.down, columns, this.rows, tint, order, this.tileOpacity].join(),
      listText(looks),
      listText(placements),
    ];
  }

  /** Each cell runs from one whole pixel to the next cell's, so that no seam shows at any scale. */
  paint(
    sink: QuadSink,
    [left, top, right, bottom]: Block,
    x: number,
    y: number,
    steady: boolean,
    opacity: number,
  ): void {
    const { across, down, scale, bakedLooks } = this;
    const { cells, columns, placements, order = '' } = this.grid;
    const [leftward, upward] = [order.startsWith('left'), order.endsWith('up')];
    for (let rowStep = top; rowStep < bottom; rowStep++) {
      const row = upward ? top + bottom - 1 - rowStep : rowStep;
      for (let columnStep = left; columnStep < right; columnStep++) {
        const column = leftward ? left + right - 1 - columnStep : columnStep;
        const tile = cells[row * columns + column];
        const baked = bakedLooks[tile];
        if (!baked) continue;
        const placement = placements?.[tile] ?? FILLS_CELL;
        const startX = column + ((placement.x ?? 0) * scale) / across;
        const startY = row + ((placement.y ?? 0) * scale) / down;
        const wide = placement.width === undefined ? 1 : (placement.width * scale) / across;
        const high = placement.height === undefined ? 1 : (placement.height * scale) / down;
        const [tileX, tileY] = [round(startX * across), round(startY * down)];
        const width = round((startX + wide) * across) - tileX;
        const height = round((startY + high) * down) - tileY;
        if (!(width > 0 && height > 0)) continue;
        const { flipX, flipY, flipDiagonal: turned } = placement;
        const [signedWidth, signedHeight] = [flipX ? -width : width, flipY ? -height : height];
        const region = baked.region(this.time, turned ? height : width, turned ? width : height, steady);
        sink.quad(
          // A tile's glow stops at its edges.
          region.marginX ? { ...region, marginX: 0, marginY: 0 } : region,
          x + tileX + width / 2,
          y + tileY + height / 2,
          // A flip about the diagonal is a mirror image, turned a quarter.
          turned ? signedHeight : signedWidth,
          turned ? -signedWidth : signedHeight,
          turned ? PI / 2 : 0,
          opacity * this.tileOpacity * (placement.opacity ?? 1),
        );
      }
    }
  }
}
