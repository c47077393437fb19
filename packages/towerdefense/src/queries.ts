import { max, type Point } from '@tickwork/core';
import { boardOf, type Board } from './board';
import { cellOf, type Cell } from './cells';
import { nextLevel, refundFor, towerOn } from './construction';
import { earlyBonus } from './enemy-controller';
import type { Squad } from './game-map';
import type { Aim, ReadonlyTower, TowerDefenseView } from './schema';
import { statsAt, type TowerLevel, type TowerType } from './tower-builder';

/** What a host shows of a tower that stands on the map. */
export interface TowerInfo {
  /** Its cell. */
  readonly x: number;
  readonly y: number;
  readonly type: TowerType;
  /** From 1. */
  readonly level: number;
  readonly stats: TowerLevel;
  /** In units, with what its cell adds. */
  readonly range: number;
  readonly aim: Aim;
  /** `null` at its top level. */
  readonly upgradePrice: number | null;
  readonly sellPrice: number;
}

/** The enemies of one type in a wave. */
export interface EnemyInfo {
  readonly type: string;
  /** What the player knows them by. */
  readonly name: string;
  readonly look: string;
  readonly flying: boolean;
  readonly count: number;
}

/** How the waves stand. */
export interface WaveInfo {
  /** How many have started. */
  readonly current: number;
  readonly total: number;
  /** `null` once the last has started. */
  readonly next: {
    /** How many of each type it has, in the order of entering. */
    readonly enemies: readonly EnemyInfo[];
    /** At normal speed. */
    readonly ticksLeft: number;
    /** For calling it now. */
    readonly bonus: number;
  } | null;
}

/** The money in hand. */
export function money(w: TowerDefenseView): number {
  return w.state.money;
}

/** The lives left. */
export function lives(w: TowerDefenseView): number {
  return w.state.lives;
}

/** The towers that can be built on the present map. */
export function catalogue(w: TowerDefenseView): readonly TowerType[] {
  return boardOf(w).catalogue;
}

/** The enemies of some squads by type, as they are in this wave. */
export function enemiesOf({ content }: Board, squads: readonly Squad[], wave: number): EnemyInfo[] {
  const counts = new Map<string, number>();
  for (const { type, count } of squads) counts.set(type, (counts.get(type) ?? 0) + count);
  return [...counts].map(([type, count]) => {
    const { name = type, look, flying = false } = content.enemies[type](wave);
    return { type, name, look, flying, count };
  });
}

/** The present wave, and a preview of the next. */
export function waves(w: TowerDefenseView): WaveInfo {
  const { wave: current, nextWaveAt, clock } = w.state;
  const board = boardOf(w);
  const total = board.map.waves.length;
  if (current >= total) return { current, total, next: null };
  const enemies = enemiesOf(board, board.map.waves[current], current + 1);
  return { current, total, next: { enemies, ticksLeft: max(0, nextWaveAt - clock), bonus: earlyBonus(w) } };
}

export function describeTower(w: TowerDefenseView, tower: ReadonlyTower): TowerInfo {
  const type = catalogue(w)[tower.model];
  return {
    ...cellOf(tower),
    type,
    level: tower.rank,
    stats: statsAt(type, tower.rank),
    range: tower.reach,
    aim: tower.aim,
    upgradePrice: nextLevel(w, tower)?.price ?? null,
    sellPrice: refundFor(w, tower),
  };
}

/** The tower on a cell, with the prices of upgrading and selling it. */
export function towerAt(w: TowerDefenseView, cell: Point): TowerInfo | undefined {
  const tower = towerOn(w, cell);
  return tower && describeTower(w, tower);
}

/** Every tower on the map, the oldest first. */
export function towers(w: TowerDefenseView): TowerInfo[] {
  return Array.from(w.towers, (tower) => describeTower(w, tower));
}

/** The cell in a column and a row, or `undefined` outside the map. */
export function terrainAt(w: TowerDefenseView, { x, y }: Point): Cell | undefined {
  return boardOf(w).terrain.at(x, y);
}
