import { clamp, max, min, screenToWorld, type Camera, type Point, type Rectangle } from '@tickwork/core';
import { boardOf } from './board';
import { CELL_SIZE, cellOf, centreOf } from './cells';
import type { TowerDefenseView } from './schema';

/** Nearly square, so that it is as large on a phone held either way. */
export const SCREEN = { width: 720, height: 640 };
export const TOP_BAR_HEIGHT = 60;
export const DOCK_TOP = 492;
export const SHOP_SLOTS = 5;
export const MAP_CARDS = 3;
const MOST_ZOOM = 2.5;

/** The part of the screen that shows the map. */
export function mapArea({ config }: TowerDefenseView): Rectangle {
  const [top, bottom] = config.interface ? [TOP_BAR_HEIGHT, DOCK_TOP] : [0, SCREEN.height];
  return { x: SCREEN.width / 2, y: (top + bottom) / 2, width: SCREEN.width, height: bottom - top };
}

/** Fits a map of any shape into its area, with square cells. */
export function cameraOf(w: TowerDefenseView): Camera {
  const { terrain } = boardOf(w);
  const area = mapArea(w);
  const [width, height] = [terrain.width * CELL_SIZE, terrain.height * CELL_SIZE];
  const zoom = min(area.width / width, area.height / height, MOST_ZOOM);
  return { x: width / 2, y: height / 2 + (SCREEN.height / 2 - area.y) / zoom, zoom };
}

/** The cell under a point of the game's screen, or `undefined` where there is none. */
export function cellAtScreen(w: TowerDefenseView, point: Point): Point | undefined {
  const cell = cellOf(screenToWorld({ ...SCREEN, camera: cameraOf(w) }, point));
  return boardOf(w).terrain.at(cell.x, cell.y) && cell;
}

/** The point of the game's screen at the middle of a cell. */
export function screenAtCell(w: TowerDefenseView, cell: Point): Point {
  const camera = cameraOf(w);
  const { x, y } = centreOf(cell);
  return {
    x: (x - camera.x) * camera.zoom + SCREEN.width / 2,
    y: (y - camera.y) * camera.zoom + SCREEN.height / 2,
  };
}

/** How many towers a page of the shop has. With more than fit, the last slot turns the page. */
export function shopPageSize(towers: number): number {
  return towers > SHOP_SLOTS ? SHOP_SLOTS - 1 : SHOP_SLOTS;
}

/** The first of the maps that the menu shows while it is turned to one. */
export function firstCard(browsed: number, maps: number): number {
  return clamp(browsed - 1, 0, max(0, maps - MAP_CARDS));
}
