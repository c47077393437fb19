import { cellAt, cellCentre, findTiles, isSolidAt, tileAt, tileMap, tilesOf } from '@tickwork/kit';
import { centre, mapOf } from './maps';

const rows = ['.#.', '=.#'];

test('cells hold the index of their symbol, as draw.tiles takes them', () => {
  expect([...mapOf(rows).cells]).toEqual([0, 1, 0, 2, 0, 1]);
});

test('a point names its cell, and a cell its centre', () => {
  expect(cellAt(mapOf(rows), { x: 20, y: 19.9 })).toBe(5);
  expect(cellAt(mapOf(rows), { x: 30, y: 0 })).toBe(-1);
  expect(cellCentre(mapOf(rows), 5)).toEqual(centre(2, 1));
  expect(findTiles(mapOf(rows), '#')).toEqual([centre(1, 0), centre(2, 1)]);
});

test('a map knows its size, and the symbol at a point', () => {
  expect(mapOf(rows)).toMatchObject({ width: 30, height: 20 });
  expect([centre(0, 1), centre(3, 0)].map((point) => tileAt(mapOf(rows), point))).toEqual(['=', undefined]);
});

test('looks are given by symbol, and a symbol that the map lacks is an error', () => {
  expect(tilesOf(mapOf(rows), { '=': 'plank' }).looks).toEqual([null, null, 'plank']);
  expect(() => tilesOf(mapOf(rows), { x: 'wall' })).toThrow('Found the symbol "x"');
  expect(() => findTiles(mapOf(rows), '.#')).toThrow('Found the symbol ".#"');
});

test('the outside is solid unless the map is unwalled, and a ledge is not solid', () => {
  expect(isSolidAt(mapOf(rows), { x: -1, y: 5 })).toBe(true);
  expect(isSolidAt(mapOf(rows, false), { x: -1, y: 5 })).toBe(false);
  expect(isSolidAt(mapOf(rows), centre(0, 1))).toBe(false);
});

test('a ragged row or an unknown symbol is an error that names the row', () => {
  expect(() => mapOf(['..', '.'])).toThrow('Row 1 of a tile map has 1 cells');
  expect(() => mapOf(['..', '.x'])).toThrow('Row 1 of a tile map has "x"');
});

test('a map of more than 256 symbols keeps each apart', () => {
  const symbols = String.fromCharCode(...Array.from({ length: 300 }, (_, index) => 0x4e00 + index));
  const map = tileMap([symbols], { cellSize: 1, symbols, solid: '' });
  expect([...symbols].map((_, x) => tileAt(map, { x, y: 0 })).join('')).toBe(symbols);
});
