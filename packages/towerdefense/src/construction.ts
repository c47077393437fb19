import { floor, type Point } from '@tickwork/core';
import { inBattle } from './battle';
import { boardOf } from './board';
import { centreOf, isRoad } from './cells';
import type { Reason } from './refusals';
import type { Aim, ReadonlyTower, Tower, TowerDefenseView, TowerDefenseWorld } from './schema';
import type { TowerLevel } from './tower-builder';

/** Where a turret points before it has had a target. */
export const RESTING_ANGLE = -0.6;

export function towerOn(w: TowerDefenseWorld, cell: Point): Tower | undefined;
export function towerOn(w: TowerDefenseView, cell: Point): ReadonlyTower | undefined;
export function towerOn(w: TowerDefenseView, cell: Point): ReadonlyTower | undefined {
  return w.towers.nearest(centreOf(cell), 1);
}

/** Why `build` would be refused on a cell, or `undefined`. Without a tower's name, the cell alone is judged. */
export function whyNotBuild(w: TowerDefenseView, cell: Point, tower?: string): Reason | undefined {
  if (!inBattle(w)) return 'notPlaying';
  const { terrain, catalogue } = boardOf(w);
  const type = catalogue.find(({ name }) => name === tower);
  if (tower !== undefined && !type) return 'unknownTower';
  const ground = terrain.at(cell.x, cell.y)?.ground;
  if (!ground) return 'outside';
  if (ground !== 'grass') return isRoad(ground) ? 'road' : 'notGrass';
  if (towerOn(w, cell)) return 'occupied';
  return type && type.price > w.state.money ? 'tooPoor' : undefined;
}

/** The range of a tower with these stats on this cell. */
export function rangeOn(w: TowerDefenseView, { x, y }: Point, { range }: TowerLevel): number {
  return range * (boardOf(w).terrain.at(x, y)?.reach ?? 1);
}

export function nextLevel(w: TowerDefenseView, tower: ReadonlyTower): TowerLevel | undefined {
  return boardOf(w).catalogue[tower.model].upgrades[tower.rank - 1];
}

export function refundFor(w: TowerDefenseView, tower: ReadonlyTower): number {
  return floor((tower.invested * w.config.refundPercent) / 100);
}

export function build(
  w: TowerDefenseWorld,
  { x, y, tower }: Point & { readonly tower: string },
): Reason | undefined {
  const reason = whyNotBuild(w, { x, y }, tower);
  if (reason) return reason;
  const { catalogue } = boardOf(w);
  const model = catalogue.findIndex(({ name }) => name === tower);
  const { price } = catalogue[model];
  w.state.money -= price;
  const reach = rangeOn(w, { x, y }, catalogue[model]);
  w.towers.spawn({ ...centreOf({ x, y }), model, reach, invested: price, angle: RESTING_ANGLE });
  w.emit('built', { tower, x, y, price });
}

/** Runs an order on the tower of a cell, if there is one. */
function withTower(
  w: TowerDefenseWorld,
  cell: Point,
  order: (tower: Tower, name: string) => Reason | undefined,
): Reason | undefined {
  if (!inBattle(w)) return 'notPlaying';
  const tower = towerOn(w, cell);
  return tower ? order(tower, boardOf(w).catalogue[tower.model].name) : 'noTower';
}

export function upgrade(w: TowerDefenseWorld, { x, y }: Point): Reason | undefined {
  return withTower(w, { x, y }, (tower, name) => {
    const next = nextLevel(w, tower);
    if (!next) return 'topLevel';
    if (next.price > w.state.money) return 'tooPoor';
    w.state.money -= next.price;
    tower.invested += next.price;
    tower.rank++;
    tower.reach = rangeOn(w, { x, y }, next);
    w.emit('upgraded', { tower: name, x, y, level: tower.rank, price: next.price });
  });
}

export function sell(w: TowerDefenseWorld, { x, y }: Point): Reason | undefined {
  return withTower(w, { x, y }, (tower, name): undefined => {
    const refund = refundFor(w, tower);
    w.state.money += refund;
    tower.kill();
    w.emit('sold', { tower: name, x, y, refund });
  });
}

export function aim(w: TowerDefenseWorld, order: Point & { readonly at: Aim }): Reason | undefined {
  return withTower(w, order, (tower): undefined => {
    tower.aim = order.at;
  });
}
