import { hasClearance, isSolidAt, moveBox, moveCircle } from '@tickwork/kit';
import fc from 'fast-check';
import { anyMap, between, centre, mapOf, SEEDED } from './maps';

const body = (fields) => ({ x: 5, y: 5, width: 6, height: 6, vx: 0, vy: 0, ...fields });
const anyMoves = fc.array(fc.record({ vx: between(-40, 40), vy: between(-40, 40) }), {
  minLength: 20,
  maxLength: 20,
});

test('a falling box lands flush, and is told that it stands', () => {
  const box = body({ vy: 500 });
  expect(moveBox(mapOf(['.', '.', '#', '.']), box)).toEqual({
    left: false,
    right: false,
    up: false,
    down: true,
  });
  expect(box).toMatchObject({ y: 17, vy: 0 });
});

test('a box of an awkward size runs along a floor without catching on its seams, up to a wall', () => {
  const map = mapOf(['.......#', '.......#', '########']);
  const box = body({ width: 7.3, height: 12.7, y: 8 });
  const moves = Array.from({ length: 100 }, () =>
    moveBox(map, Object.assign(box, { vx: 0.7, vy: box.vy + 0.3 })),
  );
  expect(moves.slice(10).every(({ down }) => down)).toBe(true);
  expect(moves.findIndex(({ right }) => right)).toBe(87);
  expect(box.x).toBeCloseTo(70 - 3.65, 9);
});

test('a box exactly one cell wide fits a shaft of one cell', () => {
  const box = body({ x: 15, width: 10, height: 10, vy: 20 });
  expect(moveBox(mapOf(['...', '#.#', '#.#', '...']), box).down).toBe(false);
  expect(box.y).toBe(25);
});

test('a ledge lets a box up and sideways through, and holds it coming down', () => {
  const map = mapOf(['..', '.=', '..']);
  const box = body({ ...centre(0, 1), vx: 10, vy: 10 });
  moveBox(map, box);
  moveBox(map, Object.assign(box, { vx: 0, vy: -20 }));
  expect(box).toMatchObject(centre(1, 0));
  expect(moveBox(map, Object.assign(box, { vy: 20 })).down).toBe(true);
  expect(box.y).toBe(7);
});

test('a box bounces off a ceiling and a wall', () => {
  const box = body({ vx: -8, vy: -4 });
  expect(moveBox(mapOf(['.']), box, 0.5)).toMatchObject({ left: true, up: true });
  expect(box).toMatchObject({ x: 3, y: 3, vx: 4, vy: 2 });
});

test('a box falls out of an unwalled map', () => {
  const box = body({ vy: 1e12 });
  expect(moveBox(mapOf(['.'], false), box).down).toBe(false);
  expect(box.y).toBe(5 + 1e12);
});

test('a box never ends inside a solid cell, at any speed', () => {
  fc.assert(
    fc.property(anyMap, anyMoves, between(1, 10), (map, moves, width) => {
      const box = body({ ...centre(4, 4), width, height: width });
      return moves.every((move) => {
        moveBox(map, Object.assign(box, move));
        return hasClearance(map, box, box, width / 2 - 1e-5);
      });
    }),
    SEEDED,
  );
});

test('a circle stops at a thin wall at any speed, and reports the impact', () => {
  const circle = body({ vx: 100 });
  expect(moveCircle(mapOf(['..#........']), circle)).toBe(100);
  expect(circle.x).toBeCloseTo(17, 9);
});

test('a circle slips round a corner that would stop a box', () => {
  const map = mapOf(['.#..', '....']);
  const circle = body({ y: 11 });
  for (let tick = 0; tick < 30; tick++) moveCircle(map, Object.assign(circle, { vx: 1, vy: 0 }));
  expect(circle.x).toBeGreaterThan(25);
});

test('no point of a circle ends inside a solid cell, at any speed', () => {
  fc.assert(
    fc.property(anyMap, anyMoves, between(2, 9), (map, moves, width) => {
      const circle = body({ ...centre(4, 4), width });
      const rim = (angle) => ({
        x: circle.x + Math.cos(angle) * width * 0.499,
        y: circle.y + Math.sin(angle) * width * 0.499,
      });
      return moves.every((move) => {
        moveCircle(map, Object.assign(circle, move), 0.5);
        return [0, 1, 2, 3, 4, 5, 6, 7].every((eighth) => !isSolidAt(map, rim((eighth * Math.PI) / 4)));
      });
    }),
    SEEDED,
  );
});
