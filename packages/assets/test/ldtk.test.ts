import { findObjects, openMap } from '@tickwork/kit';
import { read } from './map-files';

const grid = { __cWid: 2, __cHei: 1, __gridSize: 8, layerDefUid: 1 };
const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });
const walls = {
  ...{ ...grid, __identifier: 'Walls', __type: 'IntGrid', __tilesetDefUid: 2, intGridCsv: [0, 3] },
  autoLayerTiles: [
    { px: [0, 0], t: 1, f: 2 },
    { px: [2, 0], t: 2, a: 0.5 },
  ],
};
const door = {
  ...{ __identifier: 'Door', iid: 'd', px: [4, 8], __pivot: [0.5, 1], width: 8, height: 6 },
  fieldInstances: [
    field('way', 'Array<Point>', [{ cx: 1, cy: 0 }, null]),
    field('key', 'EntityRef', { entityIid: 'k' }),
    field('metal', 'LocalEnum.Metal', 'Iron'),
  ],
};
const things = { ...grid, __identifier: 'Things', __type: 'Entities', entityInstances: [door] };
const level = { identifier: 'Cellar', pxWid: 16, pxHei: 8, layerInstances: [things, walls] };
const project = (...levels) => ({
  defs: {
    layers: [{ uid: 1, intGridValues: [{ value: 3, identifier: 'rock', color: '#334455' }] }],
    tilesets: [
      {
        ...{ uid: 2, identifier: 'Land', relPath: 'tiles.png', pxWid: 16, pxHei: 16, tileGridSize: 8 },
        enumTags: [{ enumValueId: 'Wet', tileIds: [2] }],
      },
    ],
  },
  levels,
});

test('layers come from the bottom up, with a grid for each height of a stack of tiles', () => {
  expect(read({ 'a.ldtk': project(level) }).map.layers).toMatchObject([
    { type: 'values', cells: '0 1', tiles: [{ value: 3, class: 'rock' }] },
    { type: 'tiles', cells: '1 0', tiles: [{ look: 'Land:1', flipY: true }] },
    { type: 'tiles', cells: '1 0', tiles: [{ look: 'Land:2', x: 2, opacity: 0.5 }] },
    { type: 'objects' },
  ]);
});

test.each([
  [{ layer: 'Walls' }, [0, 1]],
  [{ value: 3 }, [0, 1]],
  [{ class: 'rock' }, [0, 1]],
  [{ property: 'Wet' }, [1, 0]],
])('%j makes these cells solid: %j', (solid, blocking) => {
  expect([...openMap(read({ 'a.ldtk': project(level) }).map, { solid }).blocking]).toEqual(blocking);
});

test('an entity is placed by its centre, and has its fields', () => {
  expect(findObjects(openMap(read({ 'a.ldtk': project(level) }).map), 'Door')).toMatchObject([
    { id: 'd', x: 4, y: 5, properties: { way: [{ x: 12, y: 4 }, null], key: 'k', metal: 'Iron' } },
  ]);
});

test('a level in a file of its own is the same as one in the project', () => {
  const stub = { identifier: 'Cellar', externalRelPath: 'a/Cellar.ldtkl', layerInstances: null };
  expect(read({ 'a.ldtk': project(stub), 'a/Cellar.ldtkl': level })).toEqual(
    read({ 'a.ldtk': project(level) }),
  );
  expect(() => read({ 'a.ldtk': project(stub) })).toThrow(
    /a.ldtk: line \d+.*levels\[0\].externalRelPath: cannot read/,
  );
});

test.each([
  [{ intGridCsv: [0, 9] }, /layerInstances\[0\].intGridCsv: found 9 in cell 1/],
  [{ autoLayerTiles: [{ px: [0, 0], t: 4 }] }, /autoLayerTiles\[0\].t: found 4/],
  [{ __cWid: 2e6 }, /2000000 by 1 cells/],
])('a layer with %j is refused', (change, message) => {
  const layerInstances = [{ ...walls, ...change }];
  expect(() => read({ 'a.ldtk': project({ ...level, layerInstances }) })).toThrow(message);
});
