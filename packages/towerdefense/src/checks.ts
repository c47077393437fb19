import { InputError, limits, quote, unexpected } from '@tickwork/core';
import { boardOf } from './board';
import { checkNumber, effectBounds } from './bounds';
import { cellOf, cellsAlong, Terrain } from './cells';
import type { TowerDefenseConfig } from './config';
import type { Content } from './content';
import { readChoice } from './files/pairs';
import type { GameMap } from './game-map';
import type { TowerDefenseView } from './schema';
import type { TowerType } from './tower-builder';

function checkName(what: string, name: string, table: object, path: string): void {
  const known = readChoice(what, name, Object.keys(table), { path });
  if (known !== name) throw unexpected(name, quote(known), { path });
}

function checkTowers(towers: readonly TowerType[], { effects }: Content, path: string): void {
  towers.forEach((tower, index) => {
    if (towers.findIndex(({ name }) => name === tower.name) < index)
      throw unexpected(tower.name, 'a name that no other tower has', { path: `${path}[${index}].name` });
    for (const [name, strength] of [tower, ...tower.upgrades].flatMap((level) =>
      Object.entries(level.effects),
    )) {
      checkName('effect', name, effects, `${path}[${index}]`);
      checkNumber(name, strength, effectBounds(name), { path: `${path}[${index}]` });
    }
  });
}

function checkGround({ rows, route }: GameMap, { cells }: Content, path: string): void {
  const width = rows[0].length;
  if (width * rows.length > limits.mapCells)
    throw unexpected(width * rows.length, `at most ${limits.mapCells} cells`, { path: `${path}.rows` });
  const digits = Object.keys(cells).join('');
  rows.forEach((row, y) => {
    if (row.length !== width || ![...row].every((digit) => digits.includes(digit)))
      throw unexpected(row, `${width} of the digits ${digits}`, { path: `${path}.rows[${y}]` });
  });
  const terrain = new Terrain(rows, cells);
  let length = 0;
  route.forEach((point, index) => {
    const place = { path: `${path}.route[${index}]` };
    if (!terrain.isRoad(point.x, point.y)) throw new InputError('found a point that is off the road', place);
    if (index === 0) return;
    const leg = cellsAlong([route[index - 1], point]);
    if ((point.x === leg[0].x) === (point.y === leg[0].y) || !leg.every(({ x, y }) => terrain.isRoad(x, y)))
      throw new InputError('found no straight, unbroken road from the point before', place);
    // A route that crosses itself everywhere passes each cell twice.
    if ((length += leg.length - 1) > limits.mapCells * 2)
      throw new InputError('found a route that is too long', place);
  });
}

/** Holds config that was written by hand to the rules that the files are read by. */
export function checkConfig({ maps, startMap, towers }: TowerDefenseConfig, content: Content): void {
  if (startMap !== null && startMap >= maps.length)
    throw unexpected(startMap, `null, or a number from 0 to ${maps.length - 1}`, { path: 'config.startMap' });
  checkTowers(towers, content, 'config.towers');
  maps.forEach((each, index) => {
    const path = `config.maps[${index}]`;
    checkGround(each, content, path);
    checkTowers(each.towers ?? [], content, `${path}.towers`);
    each.waves.forEach((wave, at) => {
      for (const { type } of wave) checkName('enemy', type, content.enemies, `${path}.waves[${at}]`);
    });
  });
}

function need(what: string, number: number, { length }: readonly unknown[], path: string): void {
  if (number > length)
    throw new InputError(`found ${what} ${number}, but the config has only ${length}`, { path });
}

/** Refuses a save that is opened with a config that lacks a map, a wave or a tower that it has in play. */
export function checkLoaded(w: TowerDefenseView): void {
  const { state } = w;
  need('a game on map', state.map + 1, w.config.maps, 'state.map');
  if (state.screen === 'menu') return;
  if (state.screen === 'givingUp') need('a choice of map', state.browsed + 1, w.config.maps, 'state.browsed');
  const { map, catalogue, terrain } = boardOf(w);
  need('a game in wave', state.wave, map.waves, 'state.wave');
  need('a choice of tower', state.chosen + 1, catalogue, 'state.chosen');
  for (const { wave, squad } of w.squads)
    need(`wave ${wave} at squad`, squad + 1, map.waves[wave - 1] ?? [], 'groups.squads');
  for (const group of [w.towers, w.shots]) {
    for (const { model, rank } of group) {
      const path = `groups.${group.name}`;
      need('a tower of kind', model + 1, catalogue, path);
      need(`${quote(catalogue[model].name)} with upgrade`, rank - 1, catalogue[model].upgrades, path);
    }
  }
  for (const { x, y } of Array.from(w.towers, cellOf))
    if (terrain.groundAt(x, y) !== 'grass')
      throw new InputError(`found a tower at (${x}, ${y}), where the config has no grass`, {
        path: 'groups.towers',
      });
}
