import { abs, ceil, floor, max, min, type MovingBody } from '@tickwork/core';
import { overlapsSolid, SKIN } from './body';
import { blockingAt, LEDGE, SOLID, type TileMap } from './tile-map';

function stops(map: TileMap, vertical: boolean, along: number, beside: number, ledges: boolean): boolean {
  const met = vertical ? blockingAt(map, beside, along) : blockingAt(map, along, beside);
  return met === SOLID || (met === LEDGE && ledges);
}

/** Where the centre of a box is stopped on one axis, or `null` if it moves freely. */
function findStop(
  map: TileMap,
  box: MovingBody,
  vertical: boolean,
  distance: number,
  ledgesHold: boolean,
): number | null {
  const { cellSize } = map;
  const move = distance / cellSize;
  if (move === 0) return null;
  const way = move > 0 ? 1 : -1;
  const centre = vertical ? box.y : box.x;
  const reach = (way * (vertical ? box.height : box.width)) / 2;
  const edge = (centre + reach) / cellSize;
  const middle = (vertical ? box.x : box.y) / cellSize;
  const half = (vertical ? box.width : box.height) / 2 / cellSize;
  const firstBeside = floor(middle - half + SKIN);
  const endBeside = middle + half - SKIN;
  const lines = vertical ? map.rows : map.columns;
  // From the centre and not from the edge, so that a box which is partly in a cell goes no deeper.
  const first =
    way > 0 ? max(ceil(centre / cellSize - SKIN), 0) : min(floor(centre / cellSize + SKIN), lines);
  for (let line = first; line >= 0 && line <= lines && (line - edge) * way <= abs(move); line += way) {
    const ahead = way > 0 ? line : line - 1;
    const entered = (edge - line) * way > SKIN;
    const ledges = ledgesHold && vertical && way > 0 && !entered;
    const flush = entered ? centre : line * cellSize - reach;
    for (let beside = firstBeside; beside < endBeside; beside++)
      if (stops(map, vertical, ahead, beside, ledges)) return flush;
    if (firstBeside < endBeside) continue;
    // A box with no breadth lies on a grid line. It slides along a cell on one side, but not between two.
    const before = stops(map, vertical, ahead, firstBeside - 1, ledges);
    const after = stops(map, vertical, ahead, firstBeside, ledges);
    if (before && after) return flush;
    // Nor between two that touch at a corner. It stops short of that point, which is on neither side of them.
    const beforeBehind = stops(map, vertical, ahead - way, firstBeside - 1, false);
    const afterBehind = stops(map, vertical, ahead - way, firstBeside, false);
    if (before !== after && before === afterBehind && after === beforeBehind)
      return flush - way * 4 * SKIN * cellSize;
  }
  return null;
}

/** On one axis: where a box is, and then each place within half its size at which it is flush with a grid line. */
function flushPlaces(centre: number, size: number, cellSize: number): number[] {
  const places = [centre];
  const half = size / 2;
  for (let line = ceil((centre - half) / cellSize); line * cellSize < centre + half; line++) {
    if (line * cellSize >= centre) places.push(line * cellSize - half);
    if (line * cellSize <= centre) places.push(line * cellSize + half);
  }
  return places;
}

/** Depenetration: moves a box that is partly in solid cells to the nearest place that is clear. Says if it did. */
function pushOut(map: TileMap, box: MovingBody): boolean {
  const { x, y, width, height } = box;
  if (!overlapsSolid(map, x, y, width, height)) return false;
  let least = Infinity;
  for (const toX of flushPlaces(x, width, map.cellSize)) {
    for (const toY of flushPlaces(y, height, map.cellSize)) {
      const push = abs(toX - x) + abs(toY - y);
      if (push >= least || overlapsSolid(map, toX, toY, width, height)) continue;
      least = push;
      box.x = toX;
      box.y = toY;
    }
  }
  return least < Infinity;
}

/** Moves a box along one axis among square cells, and says whether it was stopped. */
export function slide(
  map: TileMap,
  box: MovingBody,
  vertical: boolean,
  move: number,
  ledges: boolean,
): boolean {
  let stop = findStop(map, box, vertical, move, ledges);
  if (stop !== null && pushOut(map, box)) stop = findStop(map, box, vertical, move, ledges);
  if (vertical) box.y = stop ?? box.y + move;
  else box.x = stop ?? box.x + move;
  return stop !== null;
}
