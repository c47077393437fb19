import { LEDGE, OPEN, SOLID, type Slope, type TileMap } from '../tiles/tile-map';
import type { MapTile } from './types';

/** A slope as a flipped tile shows it, or nothing if its ground no longer faces up. */
function flipSlope([left, right]: Slope, { flipDiagonal, flipX, flipY }: MapTile): Slope | undefined {
  let hangs = false;
  if (flipDiagonal) {
    // Only a slope from corner to corner is still one when x and y are swapped.
    if (left + right !== 1 || left * right !== 0) return undefined;
    hangs = left === 1;
    [left, right] = [0, 1];
  }
  if (hangs !== Boolean(flipY)) return undefined;
  return flipX ? [right, left] : [left, right];
}

/** Numbers the kinds of cell in a level: open, solid and ledge, and then each symbol and each shape of slope. */
export class CellKinds {
  private symbols = '.#=';
  private readonly slopes: (Slope | undefined)[] = [undefined, undefined, undefined];

  /** A slope that is upside down blocks as a whole cell. */
  slope(heights: Slope, tile: MapTile): number {
    if (heights.length !== 2 || !heights.every((height) => height >= 0 && height <= 1))
      throw new Error(`A slope has the heights [${heights}], expected two from 0 to 1`);
    const flipped = flipSlope(heights, tile);
    if (!flipped) return SOLID;
    const known = this.slopes.findIndex((slope) => slope?.join() === flipped.join());
    return known >= 0 ? known : this.add('/', flipped);
  }

  /** An open cell with a symbol of its own. */
  marked(symbol: string): number {
    if (symbol.length !== 1 || '.#=/'.includes(symbol))
      throw new Error(`Found the symbol "${symbol}", expected one character that is not . # = or /`);
    return this.add(symbol);
  }

  describe(cells: Uint8Array): Pick<TileMap, 'symbols' | 'cells' | 'blocking' | 'slopeOfTile'> {
    const { symbols, slopes } = this;
    const blocking = symbols.length > LEDGE + 1 ? cells.map((kind) => (kind > LEDGE ? OPEN : kind)) : cells;
    return { symbols, cells, blocking, ...(slopes.some(Boolean) && { slopeOfTile: slopes }) };
  }

  private add(symbol: string, slope?: Slope): number {
    if (this.symbols.length > 255) throw new Error('A level may have at most 256 kinds of cell');
    this.symbols += symbol;
    return this.slopes.push(slope) - 1;
  }
}
