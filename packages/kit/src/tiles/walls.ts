import { abs, clamp, floor, max, min, type Walls, type MovingBody } from '@tickwork/core';
import { SKIN } from './body';
import { moveBox } from './box-motion';
import { moveCircle } from './circle-motion';
import { cornersOf, mayMeetSlope, slopeAt } from './slope-shape';
import { blockingAt, OPEN, SOLID, type TileMap } from './tile-map';

/** A look at more cells than this would cost more than the move that it may spare. */
const FEW_CELLS = 16;

/** Whether all the cells that a body could touch in its move are open, as they are for most bodies. */
function isInTheOpen({ blocking, columns, rows, cellSize }: TileMap, body: MovingBody): boolean {
  const scale = 1 / cellSize;
  const x = (body.x + body.vx / 2) * scale;
  const y = (body.y + body.vy / 2) * scale;
  const reachX = ((body.width + abs(body.vx)) / 2) * scale + SKIN;
  const reachY = ((body.height + abs(body.vy)) / 2) * scale + SKIN;
  const inside = x > reachX && y > reachY && x + reachX < columns && y + reachY < rows;
  if (!inside || (2 * reachX + 1) * (2 * reachY + 1) > FEW_CELLS) return false;
  let met = OPEN;
  for (let row = (y - reachY) | 0; row <= ((y + reachY) | 0); row++)
    for (let column = (x - reachX) | 0; column <= ((x + reachX) | 0); column++)
      met |= blocking[row * columns + column];
  return met === OPEN;
}

/** The fraction of a move, in cells, at which a body that reaches so far comes to a line of cells, or leaves it. */
function timeAt(line: number, from: number, move: number, reach: number, leaving: boolean): number {
  if (move === 0) return +leaving;
  return clamp(((move > 0 === leaving ? line + 1 + reach : line - reach) - from) / move, 0, 1);
}

class MapWalls implements Walls {
  constructor(private readonly map: TileMap) {}

  move(body: MovingBody, round: boolean, bounce: number): void {
    if (isInTheOpen(this.map, body) && !mayMeetSlope(this.map, body, body.vx, body.vy)) {
      body.x += body.vx;
      body.y += body.vy;
    } else if (round) moveCircle(this.map, body, bounce);
    else moveBox(this.map, body, bounce);
  }

  /** Goes by rows and then by columns, each in the direction of the move, so that a hit ends the search soon. */
  search(body: Readonly<MovingBody>, visit: (cell: number, corners: readonly number[]) => number): number {
    const { map } = this;
    const { cellSize, columns, rows } = map;
    const [x, y, dx, dy] = [body.x / cellSize, body.y / cellSize, body.vx / cellSize, body.vy / cellSize];
    const reachX = body.width / 2 / cellSize + SKIN;
    const reachY = body.height / 2 / cellSize + SKIN;
    const [stepX, stepY] = [dx < 0 ? -1 : 1, dy < 0 ? -1 : 1];
    let until = 1;
    let looked = 0;
    // One ring of cells stands for all that is outside, but for a body that starts beyond it.
    if (max(-x, x - columns, -y, y - rows) > 1 && map.walled) until = this.show(floor(x), floor(y), visit);
    const lastRow = clamp(floor(y + dy + stepY * reachY), -1, rows);
    for (let row = clamp(floor(y - stepY * reachY), -1, rows); (lastRow - row) * stepY >= 0; row += stepY) {
      const enters = timeAt(row, y, dy, reachY, false);
      if (enters > until) break;
      const leaves = min(timeAt(row, y, dy, reachY, true), until);
      const lastColumn = clamp(floor(x + dx * leaves + stepX * reachX), -1, columns);
      let column = clamp(floor(x + dx * enters - stepX * reachX), -1, columns);
      for (; (lastColumn - column) * stepX >= 0; column += stepX, looked++) {
        if (blockingAt(map, column, row) !== SOLID && !slopeAt(map, column, row)) continue;
        if (timeAt(column, x, dx, reachX, false) > until) break;
        until = this.show(column, row, visit);
      }
    }
    return looked;
  }

  private show(
    column: number,
    row: number,
    visit: (cell: number, corners: readonly number[]) => number,
  ): number {
    const { cellSize, columns, rows } = this.map;
    const inside = column >= 0 && row >= 0 && column < columns && row < rows;
    const slope = slopeAt(this.map, column, row);
    if (slope) {
      const corners = cornersOf(slope).map((share, at) => (share + (at % 2 === 0 ? column : row)) * cellSize);
      return visit(row * columns + column, corners);
    }
    const [left, top, right, bottom] = [
      column * cellSize,
      row * cellSize,
      (column + 1) * cellSize,
      (row + 1) * cellSize,
    ];
    return visit(inside ? row * columns + column : -1, [left, top, right, top, right, bottom, left, bottom]);
  }
}

/** A map's solid cells and slopes, for `moveGroup`, `w.separate` and the traces. It copies nothing, so call it where you need it. */
export function wallsOf(map: TileMap): Walls {
  return new MapWalls(map);
}
