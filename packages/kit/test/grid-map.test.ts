import { createSim, defineGame, gridOf, integer, oneOf } from '@tickwork/core';
import {
  findPath,
  findTiles,
  gridMap,
  hasLineOfSight,
  moveBox,
  setTile,
  tileAt,
  tilesOf,
} from '@tickwork/kit';
import type { TileMap } from '@tickwork/kit';

const legend = { cellSize: 10, solid: ['wall', 'door'] } as const;
const game = defineGame({
  id: 'doors',
  width: 30,
  height: 10,
  state: { room: gridOf(oneOf('floor', 'wall', 'door'), [['floor', 'door', 'floor']]) },
});
const [west, door, east] = [5, 15, 25].map((x) => ({ x, y: 5 }));

function isOpen(map: TileMap) {
  const box = { ...west, vx: 20, vy: 0, width: 4, height: 4 };
  moveBox(map, box);
  const { looks, cells } = tilesOf(map, { door: 'shut' });
  return [
    box.x === east.x,
    hasLineOfSight(map, west, east),
    findPath(map, west, east) !== null,
    !looks[cells[1]],
  ];
}

test('motion, sight, paths and drawing follow a change at once, and a restore too', () => {
  const sim = createSim(game);
  const map = gridMap(sim.world.state.room, legend);
  const [shut, { revision }] = [sim.snapshot(), map];
  sim.arrange((w) => {
    expect(isOpen(map)).toEqual([false, false, false, false]);
    setTile(gridMap(w.state.room, legend), door, 'floor');
    expect(isOpen(map)).toEqual([true, true, true, true]);
  });
  expect(map.revision === revision).toBe(false);
  sim.restore(shut);
  expect(isOpen(map)).toEqual([false, false, false, false]);
  expect([tileAt(map, door), findTiles(map, 'door')]).toEqual(['door', [door]]);
  expect([map.revision === revision, gridMap(sim.world.state.room, { ...legend }) === map]).toEqual([
    true,
    true,
  ]);
});

test('a map follows its grid to a new size, and each legend has its own', () => {
  const grid = gridOf(integer(1, { min: 1, max: 3 })).create();
  const walker = gridMap(grid, { cellSize: 4, solid: [2, 3] });
  const swimmer = gridMap(grid, { cellSize: 4, solid: [3], ledges: [1] });
  grid.reset([[1], [2], [3]]);
  setTile(walker, { x: -1, y: 0 }, 3);
  expect([walker.width, walker.height, [...walker.blocking], [...swimmer.blocking]]).toEqual([
    4,
    12,
    [0, 1, 1],
    [2, 0, 1],
  ]);
  grid.fill(3);
  expect([...swimmer.blocking]).toEqual([1, 1, 1]);
});

test('a legend or a grid that cannot make a map is refused', () => {
  const { room } = createSim(game).world.state;
  // @ts-expect-error No such tile.
  expect(() => gridMap(room, { cellSize: 1, solid: ['gate'] })).toThrow('"gate", which its grid cannot hold');
  expect(() => gridMap(gridOf(0.5).create(), { cellSize: 1, solid: [] })).toThrow(
    'A map needs a grid of names',
  );
});
