import { createRandom, derived, distance, imul, round, type Point } from '@tickwork/core';
import { findTiles, hasClearance, sketch, tileMap } from '@tickwork/kit';
import { LANDMARK_RADIUS } from '../art/landmarks';
import { VARIANTS, type RockLook } from '../art/rock';
import { CELL } from '../config';
import { CLOUD, ROCK, SPACE } from '../level';
import type { SpacewarDraw, SpacewarView } from '../schema';
import { terrainIn, type Terrain } from '../terrain';
import { isInArea } from './area';

const { times } = sketch;

const LANDMARKS = { asteroids: 'crater', nebula: 'crystals', fortress: null } as const;
/** How far a landmark keeps from the rock's edge. */
const RIM = 9;
const TRIES_A_CELL = 3;

interface Landmark extends Point {
  readonly radius: number;
}

/** Throws landmarks at the rock, and keeps those that lie wholly on it and clear of the rest. */
function strewLandmarks({ level, rock }: Terrain): Landmark[] {
  const random = createRandom(level.name);
  const inside = tileMap(level.map, { ...rock, solid: SPACE + CLOUD });
  const kept: Landmark[] = [];
  for (const cell of findTiles(rock, ROCK)) {
    // Cells come row by row, so only the landmarks of the last few rows can be in the way.
    let first = kept.length;
    while (first > 0 && kept[first - 1].y > cell.y - CELL * 4) first--;
    for (let tries = 0; tries < TRIES_A_CELL; tries++) {
      const place = {
        x: cell.x + random.range(-0.5, 0.5) * CELL,
        y: cell.y + random.range(-0.5, 0.5) * CELL,
      };
      const radius = random.range(7, 32 - tries * 9);
      const isClear = (other: Landmark): boolean => distance(other, place) > other.radius + radius + 14;
      if (hasClearance(inside, place, place, radius + RIM) && kept.slice(first).every(isClear))
        kept.push({ ...place, radius });
    }
  }
  return kept;
}

const sceneryOf = derived((terrain: Terrain) => {
  const { level, rock } = terrain;
  const columns = rock.columns + 1;
  const isRock = (column: number, row: number): number => +(level.map[row]?.[column] === ROCK);
  const cells = Uint8Array.from({ length: columns * (rock.rows + 1) }, (_, index) => {
    const column = index % columns;
    const row = (index - column) / columns;
    const shape =
      isRock(column - 1, row - 1) +
      isRock(column, row - 1) * 2 +
      isRock(column, row) * 4 +
      isRock(column - 1, row) * 8;
    return shape * VARIANTS + ((imul(index * index + row, 0x9e3779b1) >>> 20) % VARIANTS);
  });
  const looks = times(16 * VARIANTS, (index): RockLook | null =>
    index < VARIANTS ? null : `${level.theme}Rock${index}`,
  );
  return {
    tiles: { x: -CELL / 2, y: -CELL / 2, columns, cellSize: CELL, cells, looks },
    landmarks: strewLandmarks(terrain),
    clouds: findTiles(rock, CLOUD),
  };
});

export function drawClouds(w: SpacewarView, draw: SpacewarDraw): void {
  const { visible } = draw;
  sceneryOf(terrainIn(w)).clouds.forEach((cloud, index) => {
    if (!isInArea(visible, cloud, CELL * 2)) return;
    // Each puff is at its own point of the loop, so that the bank churns.
    draw.picture('cloud', cloud.x, cloud.y, { playedAt: -index * index * 37 });
  });
}

/** The rock, and the fence round the field. */
export function drawRock(w: SpacewarView, draw: SpacewarDraw): void {
  const terrain = terrainIn(w);
  const { width, height } = terrain;
  const { visible } = draw;
  const outside = 1000;
  draw.rect(width / 2, height / 2, width + outside, height + outside, {
    stroke: '#03040c80',
    lineWidth: outside,
  });
  draw.rect(width / 2, height / 2, width + 8, height + 8, { stroke: '#6f8dff28', lineWidth: 8 });
  draw.rect(width / 2, height / 2, width, height, { stroke: '#8fa8ffa0', lineWidth: 2, dash: [26, 14] });
  const { tiles, landmarks } = sceneryOf(terrain);
  draw.tiles(tiles);
  const look = LANDMARKS[terrain.level.theme];
  if (look === null) return;
  for (const { x, y, radius } of landmarks) {
    // A few sizes, so that the renderer bakes a few pictures.
    if (isInArea(visible, { x, y }, CELL * 2))
      draw.picture(look, x, y, { scale: (round(radius / 4) * 4) / LANDMARK_RADIUS });
  }
}
