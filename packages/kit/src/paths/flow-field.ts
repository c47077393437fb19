import { clamp, derived, floor, type Point } from '@tickwork/core';
import { cellAt, type TileMap } from '../tiles/tile-map';
import { FlowSearch } from './flow-search';
import { nearestOpenNode, nodeAt } from './nearest';
import { RecentCache } from './recent-cache';
import { terrainOf, type PathOptions, type Terrain } from './terrain';

/** The ways from everywhere on a map to one goal. */
export interface FlowField {
  /** The point that a walker here should head straight for, or `null` if it has no way. */
  wayFrom(point: Point): Point | null;
  /** How far it is from here, in cells, each times its cost. `Infinity` if there is no way. */
  costFrom(point: Point): number;
}

/** A terrain keeps as many searches as have this many cells between them, at nine bytes a cell, within the limits below. */
const CELLS_KEPT = 2_097_152;
const FEWEST_KEPT = 4;
const MOST_KEPT = 64;

const searchesOf = /* @__PURE__ */ derived<Terrain, RecentCache<FlowSearch>>(() => new RecentCache());

function searchFor(map: TileMap, goal: Point, options: PathOptions): FlowSearch {
  const { diagonal = true, nearest = false } = options;
  const terrain = terrainOf(map, options);
  const column = floor(goal.x / map.cellSize);
  const row = floor(goal.y / map.cellSize);
  const [cell, flags] = [cellAt(map, goal), Number(diagonal) * 2 + Number(nearest)];
  // A number is much quicker to look up, and each walker of a crowd may ask for its own goal.
  const key = cell >= 0 ? cell * 4 + flags : `${column} ${row} ${flags}`;
  const known = searchesOf(terrain).get(key);
  if (known) return known;
  const centre = { x: (column + 0.5) * map.cellSize, y: (row + 0.5) * map.cellSize };
  const kept = clamp(floor(CELLS_KEPT / terrain.graph.size), FEWEST_KEPT, MOST_KEPT);
  return searchesOf(terrain).set(key, new FlowSearch(terrain, centre, diagonal, nearest), kept);
}

class FieldToGoal implements FlowField {
  private search: FlowSearch;

  constructor(
    private readonly map: TileMap,
    private readonly goal: Point,
    private readonly options: PathOptions,
  ) {
    this.search = searchFor(map, goal, options);
  }

  wayFrom(point: Point): Point | null {
    const search = this.currentSearch();
    const { graph } = search.terrain;
    const node = nodeAt(graph, point);
    let next = -1;
    if (node < 0) next = this.wayOut(point);
    else if (search.reaches(node)) next = search.nextFrom(node);
    if (next < 0) return null;
    const column = next % graph.columns;
    const row = (next - column) / graph.columns;
    const isGoal = node >= 0 && search.coversGoal(column, row);
    // One object on every path, which lets V8 remove the allocation.
    return {
      x: isGoal ? this.goal.x : graph.centreOfLine(column),
      y: isGoal ? this.goal.y : graph.centreOfLine(row),
    };
  }

  costFrom(point: Point): number {
    const search = this.currentSearch();
    let node = nodeAt(search.terrain.graph, point);
    if (node < 0) node = this.wayOut(point);
    return node >= 0 && search.reaches(node) ? search.costFrom(node) : Infinity;
  }

  /** A grid can change between two walkers' questions. */
  private currentSearch(): FlowSearch {
    if (this.search.terrain.revision !== this.map.revision)
      this.search = searchFor(this.map, this.goal, this.options);
    return this.search;
  }

  private wayOut(point: Point): number {
    return this.options.nearest ? nearestOpenNode(this.search.terrain.graph, point, this.goal) : -1;
  }
}

/**
 * The ways to a goal, for any number of walkers. Call it in every tick: the work is kept for as long as the goal
 * stays in its cell and the map does not change.
 *
 * The search goes only as far as the furthest walker. Each map remembers its latest goals, from 4 to 64 of them: on
 * 256 by 256 cells it is 32, which take 19 MB. It does so for the last eight combinations of radius and costs.
 */
export function flowField(map: TileMap, goal: Point, options: PathOptions = {}): FlowField {
  return new FieldToGoal(map, { x: goal.x, y: goal.y }, options);
}
