import { derived, lerp, type Point } from '@tickwork/core';
import { createRoute, type Route } from '@tickwork/kit';
import { cellsAlong, centreOf, Terrain } from './cells';
import type { TowerDefenseConfig } from './config';
import { contentOf, type Content } from './content';
import type { GameMap } from './game-map';
import type { TowerDefenseView } from './schema';
import type { TowerType } from './tower-builder';

/** A map made ready for play. It follows from config and the game's content alone, so it is not state. */
export interface Board {
  readonly map: GameMap;
  readonly content: Content;
  readonly catalogue: readonly TowerType[];
  readonly terrain: Terrain;
  /** In units. It has a leg for each straight stretch of one pace. */
  readonly route: Route;
  readonly paces: readonly number[];
}

function layRoute(terrain: Terrain, waypoints: readonly Point[]): Pick<Board, 'route' | 'paces'> {
  const paceAt = ({ x, y }: Point): number => terrain.at(x, y)!.pace ?? 1;
  const points = [centreOf(waypoints[0])];
  const paces: number[] = [];
  for (let index = 1; index < waypoints.length; index++) {
    const cells = cellsAlong([waypoints[index - 1], waypoints[index]]);
    cells.forEach((cell, at) => {
      const next = cells[at + 1] ?? cell;
      if (next !== cell && paceAt(next) === paceAt(cell)) return;
      points.push(centreOf({ x: lerp(cell.x, next.x, 0.5), y: lerp(cell.y, next.y, 0.5) }));
      paces.push(paceAt(cell));
    });
  }
  return { route: createRoute(points), paces };
}

const boardsOf = /* @__PURE__ */ derived<TowerDefenseConfig, Board[]>(() => []);

/** The board in play, or that of another map. */
export function boardOf({ game, config, state }: TowerDefenseView, index = state.map): Board {
  const boards = boardsOf(config);
  if (boards[index]) return boards[index];
  const content = contentOf(game);
  const map = config.maps[index];
  const terrain = new Terrain(map.rows, content.cells);
  const catalogue = map.towers ?? config.towers;
  return (boards[index] = { map, content, catalogue, terrain, ...layRoute(terrain, map.route) });
}
