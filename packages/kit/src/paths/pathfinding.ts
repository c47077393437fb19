import { abs, max, min, type Point } from '@tickwork/core';
import { hasClearance } from '../sight/line-of-sight';
import type { TileMap } from '../tiles/tile-map';
import { cheapestPath } from './a-star';
import { nearestOpenNode, nearestReachableNode, nodeAt, nodesOver } from './nearest';
import { terrainOf, type PathOptions } from './terrain';

/**
 * The centres of the cells on a cheapest way between two points, both ends included, or `null` if there is none.
 * The same question always has the same answer. A diagonal step counts as 1.4. For a body that is two or
 * four cells wide, the points are corners of cells.
 */
export function findPath(map: TileMap, from: Point, to: Point, options: PathOptions = {}): Point[] | null {
  const { diagonal = true, nearest = false } = options;
  const terrain = terrainOf(map, options);
  const { graph } = terrain;
  let start = nodeAt(graph, from);
  if (start < 0 && nearest) start = nearestOpenNode(graph, from, to);
  if (start < 0) return null;
  const path = cheapestPath(terrain, start, nodeAt(graph, to), diagonal);
  if (path !== null || (!nearest && graph.span === 1)) return path;
  // A wide body can cover its goal from several places, of which it may reach only some.
  const end = nearestReachableNode(terrain, start, to, from, nearest ? undefined : nodesOver(graph, to));
  return cheapestPath(terrain, start, end, diagonal);
}

/** How many cells of a path `wayToward` tries, which bounds its cost on a long straight. */
const LOOK_AHEAD = 12;

/**
 * The point that a body should head straight for on its way to `to`: that point itself, if nothing is in between.
 * `null` if there is no way. Keep it in two fields, and ask again a few times a second.
 */
export function wayToward(
  map: TileMap,
  from: Point,
  to: Point,
  radius: number,
  { nearest }: Pick<PathOptions, 'nearest'> = {},
): Point | null {
  if (hasClearance(map, from, to, radius)) return { x: to.x, y: to.y };
  const path = findPath(map, from, to, { radius, nearest });
  if (path === null) return null;
  if (nearest && nodeAt(terrainOf(map, { radius }).graph, from) < 0) return path[0];
  if (path.length === 1) {
    const gap = max(abs(to.x - path[0].x), abs(to.y - path[0].y));
    return nearest && gap > max(radius, map.cellSize / 2) ? path[0] : { x: to.x, y: to.y };
  }
  const last = min(path.length - 1, LOOK_AHEAD);
  let index = 1;
  while (index < last && hasClearance(map, from, path[index + 1], radius)) index++;
  return path[index];
}
