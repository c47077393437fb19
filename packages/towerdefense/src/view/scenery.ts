import { abs, derived, floor, imul, sin, wrap, type Point, type TilesItem } from '@tickwork/core';
import { PALETTES, PROPS, TUFT_KINDS } from '../art/land';
import type { Board } from '../board';
import { CELL_SIZE, centreOf } from '../cells';
import { moved, STEPS } from '../files/steps';
import type { TowerDefenseDraw } from '../schema';

/** How many cells of forest surround a map, to fill the screen around one of another shape. */
const MARGIN = 13;
/** Past this many, trees and rocks are too small to see swaying, and are drawn as tiles. */
const MOST_CELLS_SEEN = 1_400;

type Grid = Omit<TilesItem, 'type'>;

/** The same number for the same cell, with no pattern that the eye can find. */
function cellNoise({ x, y }: Point, below: number): number {
  const mixed = imul(x, 0x27d4eb2d) ^ imul(y + 31, 0x165667b1);
  return (imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12) % below;
}

function grid({ terrain }: Board, margin: number, lookAt: (cell: Point) => string | null): Grid {
  const columns = terrain.width + margin * 2;
  const indexes = new Map<string | null, number>();
  const cells = new Uint8Array(columns * (terrain.height + margin * 2)).map((_, index) => {
    const look = lookAt({ x: (index % columns) - margin, y: floor(index / columns) - margin });
    if (!indexes.has(look)) indexes.set(look, indexes.size);
    return indexes.get(look)!;
  });
  return {
    x: -margin * CELL_SIZE,
    y: -margin * CELL_SIZE,
    columns,
    cellSize: CELL_SIZE,
    cells,
    looks: [...indexes.keys()],
  };
}

/** The map's own cells in layers: the ground, its trimmings, and the looks of cells that a game adds. */
export const groundOf = derived((board: Board): Grid[] => {
  const { terrain, map } = board;
  const isGrassy = ({ x, y }: Point): boolean => !terrain.isRoad(x, y);
  const ground = (cell: Point): string => {
    if (isGrassy(cell)) return (cell.x + cell.y) % 2 ? 'lawn' : 'grass';
    return cellNoise(cell, 2) ? 'road' : 'track';
  };
  const trimming = (cell: Point): string | null => {
    if (isGrassy(cell))
      return cellNoise(cell, 9) < TUFT_KINDS ? `${map.theme}.tuft${cellNoise(cell, 9)}` : null;
    const edges = [3, 0, 1, 2].reduce(
      (bits, step, side) => bits | (+isGrassy(moved(cell, STEPS[step])) << side),
      0,
    );
    return edges ? `${map.theme}.verge${edges}` : null;
  };
  return [
    grid(board, 0, (cell) => `${map.theme}.${ground(cell)}`),
    grid(board, 0, ({ x, y }) => terrain.at(x, y)!.look ?? null),
    grid(board, 0, trimming),
  ];
});

function propAt({ terrain, map }: Board, { x, y }: Point): string | null {
  const cell = terrain.at(x, y);
  if (cell && (cell.ground !== 'rock' || cell.look)) return null;
  return `${map.theme}.${!cell && cellNoise({ x, y }, 7) > 0 ? 'tree' : PROPS[cellNoise({ x, y }, PROPS.length)]}`;
}

export const propTilesOf = derived((board: Board): Grid => grid(board, 0, (cell) => propAt(board, cell)));

const propsOf = derived((board: Board) => {
  const { columns, cells, looks } = grid(board, MARGIN, (cell) => propAt(board, cell));
  const props = [];
  for (let index = 0; index < cells.length; index++) {
    const look = looks[cells[index]];
    const cell = { x: (index % columns) - MARGIN, y: floor(index / columns) - MARGIN };
    const { x, y } = centreOf(cell);
    const stray = board.terrain.at(cell.x, cell.y) ? 0 : cellNoise(cell, 11) - 5;
    if (look) props.push({ look, x: x + stray, y: y - 2, playedAt: -cellNoise(cell, 160) });
  }
  return props;
});

/** The land that shows. `seen` is how much of it the game's own screen holds. */
export function drawLand(
  draw: TowerDefenseDraw,
  board: Board,
  seen: { readonly width: number; readonly height: number },
): void {
  const { visible } = draw;
  draw.background(PALETTES[board.map.theme].wilds);
  for (const layer of groundOf(board)) draw.tiles(layer);
  if (seen.width * seen.height > MOST_CELLS_SEEN * CELL_SIZE * CELL_SIZE)
    return draw.tiles(propTilesOf(board));
  for (const { look, x, y, playedAt } of propsOf(board)) {
    const inSight =
      abs(x - visible.x) < visible.width / 2 + 10 && abs(y - visible.y) < visible.height / 2 + 10;
    if (inSight) draw.picture(look, x, y, { playedAt });
  }
}

/** The shadows of clouds, and petals, embers or snow, over the whole screen. */
export function drawWeather(draw: TowerDefenseDraw, { map }: Board, time: number): void {
  draw.layer(0);
  const { left, top, width, height } = draw.visible;
  for (let cloud = 0; cloud < 3; cloud++) {
    draw.picture('cloud', left + wrap(cloud * 410 + time * 0.14, width + 400) - 200, 140 + cloud * 135, {
      width: 380,
      height: 210,
    });
  }
  const snow = map.theme === 'tundra';
  for (let mote = 0; mote < (snow ? 40 : 12); mote++) {
    const near = 1 + (mote % 3) / 2;
    const x =
      left +
      wrap(cellNoise({ x: mote, y: 1 }, width) + time * 0.2 * near + sin(time / 50 + mote) * 14, width);
    const y = top + wrap(cellNoise({ x: mote, y: 2 }, height) + time * 0.22 * near, height);
    draw.circle(x, y, near * 1.4, {
      radiusY: near * (snow ? 1.4 : 0.8),
      angle: time / 40 + mote,
      fill: PALETTES[map.theme].bloom,
      opacity: 0.8,
    });
  }
}
