import { abs, hypot, type Point } from '@tickwork/core';
import type { Enemy, TowerDefenseWorld } from './schema';

/** A shot as it lands, which the tower's effects shape before its damage is dealt. */
export interface Hit {
  readonly world: TowerDefenseWorld;
  /** Where it landed, in units. */
  readonly point: Point;
  /** The way that it was flying, with a length of 1. */
  readonly direction: Point;
  /** What each victim will take, before armour. */
  damage: number;
  /** Whom it hurts: at first the target alone, or nobody if there is none left. */
  readonly victims: Enemy[];
  /** The enemies that are not yet victims, that the tower can hurt, within `radius` of a point. */
  othersNear(point: Point, radius: number): Enemy[];
  /** Takes a percentage off an enemy's speed for a while. The strongest slowing holds; they do not add up. */
  slow(enemy: Enemy, percent: number, ticks: number): void;
  /** Moves an enemy back along the road. */
  pushBack(enemy: Enemy, distance: number): void;
}

/** What a key of the tower file does to a hit, given the key's value. All state must be kept in `hit.world`. */
export type TowerEffect = (hit: Hit, strength: number) => void;

const SLOW_TICKS = 90;
export const PIERCE_LENGTH = 96;
const PIERCE_HALF_WIDTH = 14;

/** They apply in this order, so that slowing, and any effect added after it, reaches every victim. */
export const standardEffects: Readonly<Record<string, TowerEffect>> = {
  splash(hit, radius) {
    for (const enemy of hit.othersNear(hit.point, radius)) hit.victims.push(enemy);
  },
  pierce(hit, count) {
    const { point, direction } = hit;
    const half = PIERCE_LENGTH / 2;
    const middle = { x: point.x + direction.x * half, y: point.y + direction.y * half };
    const ahead = ({ x, y }: Point): number => (x - point.x) * direction.x + (y - point.y) * direction.y;
    const aside = ({ x, y }: Point): number => (x - point.x) * direction.y - (y - point.y) * direction.x;
    const inLine = hit
      .othersNear(middle, hypot(half, PIERCE_HALF_WIDTH))
      .filter((enemy) => ahead(enemy) >= 0 && abs(aside(enemy)) <= PIERCE_HALF_WIDTH)
      .sort((one, other) => ahead(one) - ahead(other));
    for (const enemy of inLine.slice(0, count)) hit.victims.push(enemy);
  },
  slow(hit, percent) {
    for (const enemy of hit.victims) hit.slow(enemy, percent, SLOW_TICKS);
  },
};
