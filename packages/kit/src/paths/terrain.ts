import { ceil, derived, max, quote } from '@tickwork/core';
import { SKIN } from '../tiles/body';
import { tileIndex, type TileMap } from '../tiles/tile-map';
import { Graph } from './graph';
import { RecentCache } from './recent-cache';
import { Regions } from './regions';

/** How a path may run. */
export interface PathOptions {
  /** Whether it may step diagonally, as by default. It never cuts the corner of a solid cell. */
  readonly diagonal?: boolean;
  /** Whether to go as close as can be to a goal that is blocked or cut off, and to lead out of a solid cell. */
  readonly nearest?: boolean;
  /** How far the body reaches from its centre. One that is wider than a cell gets a way that it fits. */
  readonly radius?: number;
  /** How many plain cells it is worth going round to avoid a tile: a whole number from 1, the default, to 100. */
  readonly costs?: Readonly<Record<string, number>>;
}

/** What searches have learnt about one revision of a map, for one size of body and one set of costs. */
export interface Terrain {
  readonly revision: object | undefined;
  readonly graph: Graph;
  readonly regions: Regions;
}

const MAX_COST = 100;
const TERRAINS_KEPT = 8;

const terrainsOf = /* @__PURE__ */ derived<TileMap, RecentCache<Terrain>>(() => new RecentCache());

function readCosts(map: TileMap, costs: Readonly<Record<string, number>>): Uint8Array {
  const tileCosts = new Uint8Array((map.names ?? map.symbols).length).fill(1);
  for (const [tile, cost] of Object.entries(costs)) {
    if (!(Number.isInteger(cost) && cost >= 1 && cost <= MAX_COST))
      throw new Error(`The cost of ${quote(tile)} is ${cost}, expected a whole number from 1 to ${MAX_COST}`);
    tileCosts[tileIndex(map, tile)] = cost;
  }
  return tileCosts;
}

/** The terrain of a map as it is now. It only saves work: no answer depends on what it has been asked before. */
export function terrainOf(map: TileMap, { radius = 0, costs }: PathOptions): Terrain {
  const span = radius > 0 ? max(ceil((2 * radius) / map.cellSize - SKIN), 1) : 1;
  const key = costs ? `${span} ${JSON.stringify(costs)}` : span === 1 ? '' : `${span}`;
  const { revision } = map;
  const terrains = terrainsOf(map);
  const known = terrains.get(key);
  if (known && known.revision === revision) return known;
  const graph = new Graph(map, span, costs ? readCosts(map, costs) : null);
  return terrains.set(key, { revision, graph, regions: new Regions(graph) }, TERRAINS_KEPT);
}
