import { derived, type Point } from '@tickwork/core';
import { tileMap, type TileMap } from '@tickwork/kit';
import { CELL } from './config';
import { CLOUD, ROCK, SPACE, type Cell, type Level } from './level';
import type { ReadonlyEnemy, SpacewarView } from './schema';

/** A level in world units, worked out once. */
export interface Terrain {
  readonly level: Level;
  readonly width: number;
  readonly height: number;
  /** What stops ships and shots. */
  readonly rock: TileMap;
  /** What stops sight: rock and cloud. */
  readonly cover: TileMap;
  readonly start: Point;
  readonly base: Point;
  readonly gate: Point | null;
  /** For each enemy, its waypoints; a hunter has one, its post. */
  readonly routes: readonly (readonly Point[])[];
}

export function centreOf([column, row]: Cell): Point {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

export const terrainOf = derived((level: Level): Terrain => {
  const legend = { cellSize: CELL, symbols: SPACE + ROCK + CLOUD };
  const rock = tileMap(level.map, { ...legend, solid: ROCK });
  return {
    level,
    width: rock.width,
    height: rock.height,
    rock,
    cover: tileMap(level.map, { ...legend, solid: ROCK + CLOUD }),
    start: centreOf(level.hero),
    base: centreOf(level.base),
    gate: level.gate && centreOf(level.gate),
    routes: level.enemies.map(({ waypoints }) => waypoints.map(centreOf)),
  };
});

/** The terrain of the level in play, or last played. */
export function terrainIn({ config, state }: SpacewarView): Terrain {
  return terrainOf(config.levels[state.level - 1]);
}

export function routeOf(w: SpacewarView, { slot }: ReadonlyEnemy): readonly Point[] {
  return terrainIn(w).routes[slot];
}
