import { createSim, defineGame, loadFile, loadSim } from '@tickwork/core';
import {
  classRows,
  drawMap,
  findLayer,
  findPath,
  findTiles,
  isSolidAt,
  layerCells,
  mapFile,
  mapSetting,
  moveBox,
  openMap,
} from '@tickwork/kit';
import { csvLayer, read, tmx } from './map-files';

const solidIs = (value) => `<properties><property name="solid" type="bool" value="${value}"/></properties>`;
const TILES = `<tile id="0" type="rock">${solidIs(true)}</tile><tile id="2">${solidIs(false)}</tile>`;
const mapOf = (body, attributes = '') => read({ 'map.tmx': tmx(body, attributes, TILES) }).map;
const { art } = read({ 'map.tmx': tmx('') });

test.each([
  [{ solid: { property: 'solid' } }, [1, 0, 0, 0]],
  [{ solid: { layer: 'ground' } }, [1, 1, 0, 0]],
  [{ solid: { class: 'rock' }, ledges: { layer: 'ground' } }, [1, 2, 0, 0]],
  [{ solid: [{ class: 'rock' }, { layer: 'hidden' }] }, [1, 0, 0, 1]],
])('the legend %j gives the cells %j, flipped or hidden as they may be', (legend, blocking) => {
  const map = mapOf(csvLayer('2147483649,2,0,0') + csvLayer('0,0,0,2', 'name="hidden" visible="0"'));
  expect([...openMap(map, legend).blocking]).toEqual(blocking);
});

test("a layer's property holds for each tile that does not say otherwise", () => {
  const map = mapOf(csvLayer('2,3,0,0').replace('<data', `${solidIs(true)}<data`));
  expect([...openMap(map, { solid: { property: 'solid' } }).blocking]).toEqual([1, 0, 0, 0]);
});

test('an unknown layer is refused with the names that there are', () => {
  expect(() => openMap(mapOf(csvLayer('0,0,0,0')), { solid: { layer: 'walls' } })).toThrow(/\["ground"\]/);
});

test('a layer of objects is refused where cells are wanted, and never taken as empty', () => {
  const map = mapOf('<objectgroup name="walls"><object width="8" height="8"/></objectgroup>');
  expect(() => openMap(map, { solid: { layer: 'walls' } })).toThrow(/"walls", expected a layer of tiles/);
  expect(() => findLayer(openMap(map), 'walls')).toThrow(/"walls", expected a layer of tiles/);
});

test('a layer of cells is found by its own name, and not by that of its group', () => {
  const level = openMap(
    mapOf(`<group name="all">${csvLayer('1,0,0,0')}${csvLayer('0,2,2,0', 'name="doors"')}</group>`),
  );
  expect([...layerCells(findLayer(level, 'doors'))]).toEqual([0, 1, 1, 0]);
  expect(() => findLayer(level, 'all')).toThrow(/not a group/);
});

test("a layer's classes come as rows, flipped or not, with '' for an empty cell or a tile that has none", () => {
  const level = openMap(mapOf(csvLayer('2,2147483649,0,1')));
  expect(classRows(level, 'ground')).toEqual([
    ['', 'rock'],
    ['', 'rock'],
  ]);
});

test('a level stops boxes and turns paths', () => {
  const level = openMap(mapOf(csvLayer('0,1,0,0')), { solid: { class: 'rock' } });
  const box = { x: 2, y: 4, width: 2, height: 2, vx: 20, vy: 0 };
  expect([moveBox(level, box).right, box.x]).toEqual([true, 7]);
  expect(findPath(level, { x: 4, y: 4 }, { x: 12, y: 12 })).toContainEqual({ x: 4, y: 12 });
});

test('a slope is mirrored or turned with its tile, and blocks whole when it is upside down', () => {
  const map = mapOf(csvLayer([0, 0x80000000, 0xa0000000, 0x40000000].map((flips) => flips + 1).join()));
  const { cells, blocking, slopeOfTile } = openMap(map, { slopes: [{ class: 'rock', heights: [0, 1] }] });
  expect([...cells].map((cell) => slopeOfTile[cell])).toEqual([[0, 1], [1, 0], [1, 0], undefined]);
  expect([...blocking]).toEqual([0, 0, 0, 1]);
});

test('open cells may have a symbol, and solid ones stay solid', () => {
  const level = openMap(mapOf(csvLayer('1,2,0,0')), {
    solid: { class: 'rock' },
    symbols: { '~': { layer: 'ground' } },
  });
  expect([findTiles(level, '~'), [...level.blocking]]).toEqual([[{ x: 12, y: 4 }], [1, 0, 0, 0]]);
});

test('an offset layer is solid where it is drawn', () => {
  const level = openMap(mapOf(csvLayer('1,0,0,0', 'offsetx="4"')), { solid: { class: 'rock' } });
  expect([3, 5, 11, 13].map((x) => isSolidAt(level, { x, y: 1 }))).toEqual([false, true, true, false]);
});

describe('a game with a map in its config', () => {
  const objects = '<objectgroup name="things"><object gid="2"/><object gid="1"/></objectgroup>';
  const map = mapOf(csvLayer('1,0,0,0', 'name="far" parallaxx="0.5"') + objects, 'parallaxoriginx="20"');
  const game = defineGame({
    id: 'mapped',
    width: 16,
    height: 16,
    config: { map: mapSetting(map, art) },
    art,
    files: { map: mapFile('map') },
    view: (w, draw) => drawMap(draw, openMap(w.config.map)),
  });

  test('draws its layers, and of its objects only those with no class', () => {
    expect(createSim(game).scene().layers).toMatchObject([
      { scroll: { x: 0.5, y: 1 }, items: [{ type: 'tiles', x: -10, looks: [null, 'land:0'] }] },
      { items: [{ type: 'picture', look: 'land:1' }] },
    ]);
  });

  test("keeps a player's own map in its saves", () => {
    const own = mapOf(csvLayer('0,0,2,2'));
    const sim = createSim(game, { config: loadFile(game, 'map', JSON.stringify(own)) });
    expect(loadSim(game, sim.save()).config.map).toEqual(own);
  });

  test.each([
    [{ tiles: [{ look: 'sea:0' }] }, /"sea:0", expected a tile or an image from one of the game's own maps/],
    [{ cells: '1*5' }, /one of their own tiles/],
    [{ cells: '2*4' }, /one of their own tiles/],
    [{ columns: 1e9 }, /within the limits/],
  ])('refuses a layer with %j', (change, message) => {
    const changed = { ...map, layers: [{ ...map.layers[0], ...change }] };
    expect(() => createSim(game, { config: { map: changed } })).toThrow(message);
  });
});
