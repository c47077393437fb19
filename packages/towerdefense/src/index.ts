// The game, and variants of it
export { createTowerDefense, towerDefense, type TowerDefenseOptions } from './game';
export type { TowerDefenseConfig } from './config';
export type { Extensions } from './content';
export { CELL_SIZE, type Cell, type CellFactory } from './cells';
export type { EnemyFactory, EnemyTraits } from './enemy-types';
export { EnemyController } from './enemy-controller';
export type { Hit, TowerEffect } from './tower-effects';
export type {
  Aim,
  Enemy,
  TowerDefenseCommand,
  TowerDefenseSchema,
  TowerDefenseView,
  TowerDefenseWorld,
} from './schema';

// Maps and towers
export { parseWorld } from './files/world-file';
export { parseTowers } from './files/tower-file';
export type { GameMap, Squad, Wave } from './game-map';
export { TowerBuilder, type TowerLevel, type TowerType } from './tower-builder';

// Queries, which take `sim.world`
export {
  catalogue,
  lives,
  money,
  terrainAt,
  towerAt,
  towers,
  waves,
  type EnemyInfo,
  type TowerInfo,
  type WaveInfo,
} from './queries';
export { whyNotBuild } from './construction';
export { mapKey } from './records';
export { explain, type Reason } from './refusals';
export { cellAtScreen, screenAtCell } from './layout';
