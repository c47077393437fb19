import { createRandom, createSim, defineGame, gridOf, moveGroup, oneOf, traceRay } from '@tickwork/core';
import { castRay, gridMap, moveBox, moveCircle, tileMap, wallsOf } from '@tickwork/kit';
import { body, groundInLine, hills, isInGround } from './hills';
import { seeds } from './naive-paths';

/** Rows with one unbroken surface, which rises and falls at random. */
function anyHills(random) {
  const columns = [];
  const add = (tile, row) => columns.push(`${'.'.repeat(row)}${tile}`.padEnd(14, '#'));
  for (let level = 8; columns.length < 24;) {
    const piece = random.pick(['#', ...(level > 4 ? ['u', 'ab'] : []), ...(level < 12 ? ['d', 'yz'] : [])]);
    if ('uab'.includes(piece)) level--;
    for (const tile of piece) add(tile, level);
    if ('dyz'.includes(piece)) level++;
  }
  return seeds(14).map((row) => columns.map((column) => column[row]).join(''));
}

test('a box of any size and speed walks over hills and back, on the ground in every tick and never slowed', () => {
  for (const seed of seeds(40)) {
    const random = createRandom(`hills ${seed}`);
    const rows = anyHills(random);
    const map = hills(rows);
    const size = () => random.pick([10, 20, 6, random.range(0.5, 25)]);
    const box = body({ x: 15, y: 14, width: size(), height: size(), vy: 500 });
    const speed = random.pick([2, 2.5, 10, random.range(2, 60)]);
    moveBox(map, box);
    const faults = [];
    for (const vx of [speed, -speed]) {
      while (box.x + vx > 14 && box.x + vx < 226) {
        const x = box.x + vx;
        const { left, right, down } = moveBox(map, Object.assign(box, { vx, vy: 0.1 }));
        const ground = Math.min(...groundInLine(rows, box).map(({ top }) => top));
        const error = Math.abs(box.x - x) + Math.abs(box.y + box.height / 2 - ground);
        if (left || right || !down || error > 1e-4) faults.push({ seed, ...box });
        if (faults.length > 0) break;
      }
    }
    expect(faults).toEqual([]);
  }
});

test('among any jumble of slopes a box is never in the ground, and a long move ends where many short ones do', () => {
  for (const seed of seeds(50)) {
    const random = createRandom(`jumble ${seed}`);
    const rows = anyJumble(random);
    const map = hills(rows);
    const box = body({ x: 35, y: 35, width: random.range(1, 10), height: random.range(1, 10) });
    const faults = seeds(40).flatMap(() => {
      const [vx, vy] = random.pick([
        [random.range(-40, 40), 0],
        [0, random.range(-30, 60)],
      ]);
      const creeper = { ...box };
      moveBox(map, Object.assign(box, { vx, vy }));
      for (let step = 0; step < 50; step++)
        moveBox(map, Object.assign(creeper, { vx: vx / 50, vy: vy / 50 }));
      const apart = Math.hypot(box.x - creeper.x, box.y - creeper.y);
      return isInGround(rows, box) || apart > 1e-3 ? { seed, vx, vy, box: { ...box }, creeper } : [];
    });
    expect(faults.slice(0, 1)).toEqual([]);
  }
});

test('a box stands still on a slope, jumps off it, and is not pulled down over a cliff', () => {
  const map = hills(['....', '.u..', '####']);
  const box = body({ x: 12 });
  for (let time = 0; time < 30; time++) moveBox(map, Object.assign(box, { vy: box.vy + 0.3 }));
  expect(box).toMatchObject({ x: 12, y: 11, vy: 0 });
  expect(moveBox(map, { ...box, vx: -2, vy: -1 }).down).toBe(false);
  moveBox(map, Object.assign(box, { vx: 14, vy: 0.5 }));
  expect(box).toMatchObject({ x: 26, y: 6.5 });
});

test('a slope under a ceiling stops a box where it no longer fits, and lets it back', () => {
  const map = hills(['.u', '##']);
  const box = body({ y: 6, vx: 30 });
  expect(moveBox(map, box).right).toBe(true);
  expect([box.x, box.y]).toEqual([expect.closeTo(9), expect.closeTo(4)]);
  moveBox(map, Object.assign(box, { vx: -4 }));
  expect([box.x, box.y]).toEqual([expect.closeTo(5), expect.closeTo(6)]);
});

test("a box placed at a slope's centre stands on it", () => {
  const box = body({ x: 5, y: 15, vy: 0.3 });
  expect([moveBox(hills(['.', 'u']), box).down, box.y]).toEqual([true, 8]);
});

test('a box crosses a slope and leaves an unwalled map at any speed', () => {
  const box = body({ x: -1e9, y: 16, vx: 1e12 });
  expect(moveBox(hills(['..', '.u'], false), box).right).toBe(false);
  expect(box.y).toBeCloseTo(6);
});

function anyJumble(random) {
  const tile = (column, row) => (row === 3 && column === 3 ? '.' : random.pick([...'..........#udabyz']));
  return seeds(7).map((row) =>
    seeds(7)
      .map((column) => tile(column, row))
      .join(''),
  );
}

const isPointInGround = (rows, x, y) => isInGround(rows, { x, y, width: 1e-4, height: 0 });

test('a ray and a trace stop where they first enter the ground', () => {
  for (const seed of seeds(60)) {
    const random = createRandom(`rays ${seed}`);
    const rows = anyJumble(random);
    const [from, to] = [
      { x: 35, y: 35 },
      { x: random.range(0, 70), y: random.range(0, 70) },
    ];
    const isIn = (share) => isPointInGround(rows, 35 + (to.x - 35) * share, 35 + (to.y - 35) * share);
    const met = castRay(hills(rows), from, to);
    const before = seeds(100).filter((step) => isIn((Math.min(met, 1) * step) / 100));
    expect([seed, before, met > 1 || isIn(met + 1e-3)]).toEqual([seed, [], true]);
    expect(traceRay(from, to, [wallsOf(hills(rows))])?.fraction ?? Infinity).toBeCloseTo(met, 5);
  }
});

test('no point of a circle ends in a slope, at any speed', () => {
  for (const seed of seeds(40)) {
    const random = createRandom(`circles ${seed}`);
    const rows = anyJumble(random);
    const [map, ball] = [hills(rows), body({ x: 35, y: 35, width: random.range(2, 9) })];
    const isSunk = (turn) =>
      isPointInGround(
        rows,
        ball.x + Math.cos(turn) * ball.width * 0.498,
        ball.y + Math.sin(turn) * ball.width * 0.498,
      );
    const faults = seeds(20).filter(() => {
      moveCircle(map, Object.assign(ball, { vx: random.range(-30, 30), vy: random.range(-30, 30) }), 0.5);
      return seeds(12).some(isSunk);
    });
    expect([seed, faults]).toEqual([seed, []]);
  }
});

test('a ball that falls on a slope bounces off it sideways', () => {
  const ball = body({ x: 15, y: 5, width: 4, vy: 8 });
  moveCircle(hills(['..', '.u']), ball, 1);
  expect([ball.vx, ball.vy]).toEqual([expect.closeTo(-8), expect.closeTo(0)]);
});

test('a group that moves in one call lands on slopes too', () => {
  const map = hills(['...', '.u.', '...']);
  const sim = createSim(defineGame({ id: 'rain', width: 30, height: 30, groups: { drops: { width: 2 } } }));
  sim.arrange((w) => {
    w.drops.spawn({ x: 15, y: 11, vy: 5 });
    moveGroup(wallsOf(map), w.drops);
  });
  expect(sim.world.drops.first().y).toBeCloseTo(13);
});

test("a grid's map has slopes too", () => {
  const grid = gridOf(oneOf('air', 'ramp'), [['air'], ['air']]).create();
  const mapWith = (ramp) => gridMap(grid, { cellSize: 10, solid: [], slopes: { ramp } });
  grid.set(0, 1, 'ramp');
  const box = body({ vy: 50 });
  moveBox(mapWith([0, 1]), box);
  expect([box.y, mapWith([0, 1]) === mapWith([0, 1]), mapWith([0, 1]) === mapWith([1, 0])]).toEqual([
    8,
    true,
    false,
  ]);
});

test.each([
  [{ '/': [0, 16] }, 'The slope "/" is [0,16], expected two heights from 0 to 1'],
  [{ X: [0, 1] }, 'cannot also be solid'],
  [{ '?': [0, 1] }, 'Found the symbol "?"'],
])('the slopes %j are refused', (slopes, message) => {
  expect(() => tileMap([], { cellSize: 16, symbols: 'X/', solid: 'X', slopes })).toThrow(message);
});
