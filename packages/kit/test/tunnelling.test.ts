import { findTiles, isSolidAt, moveBox, moveCircle, tileMap } from '@tickwork/kit';
import fc from 'fast-check';
import { between, mapOf, SEEDED } from './maps';

const body = (fields) => ({ vx: 0, vy: 0, height: fields.width, ...fields });
const mapIn = (cellSize, rows) => tileMap(rows, { cellSize, symbols: '.#@', solid: '#' });
const rowsOf = (size, isSolid) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => (isSolid(column, row) ? '#' : '.')).join(''),
  );
/** Whole and half cells, which keep a body on grid lines, as well as any speed. */
const anySpeed = fc.oneof(between(-60, 60), fc.constantFrom(-20, -10, -5, 0, 5, 10, 20));
const anyMoves = fc.array(fc.record({ vx: anySpeed, vy: anySpeed }), { minLength: 30, maxLength: 30 });

describe('a box', () => {
  const anySize = fc.oneof(fc.constantFrom(0, 0, 1e-9, 10, 20), between(0, 20));

  test.each([
    ['a straight wall', (column) => column === 5, ({ x }) => x <= 50],
    ['a floor', (_, row) => row === 5, ({ y }) => y <= 50],
    [
      'a wall of cells that touch at their corners',
      (column, row) => column + row === 8,
      ({ x, y }) => x + y < 90,
    ],
  ])('of any size, 0 included, never passes %s', (_, isSolid, isOnItsSide) => {
    const map = mapOf(rowsOf(9, isSolid));
    fc.assert(
      fc.property(anySize, anySize, anyMoves, (width, height, moves) => {
        const box = body({ x: 20, y: 20, width, height });
        return moves.every((move) => (moveBox(map, Object.assign(box, move)), isOnItsSide(box)));
      }),
      SEEDED,
    );
  });

  test('of size 0 slides along the floor that it has landed on, up to a wall', () => {
    const map = mapOf(['...#', '####']);
    const point = body({ x: 5, y: 5, width: 0, vy: 20 });
    moveBox(map, point);
    expect(moveBox(map, Object.assign(point, { vx: 50, vy: 1 }))).toMatchObject({ right: true, down: true });
    expect(point).toMatchObject({ x: 30, y: 10 });
  });

  test('that is larger than its cell, placed at its centre, stands on the floor and walks along it', () => {
    const map = mapIn(16, ['#.......', '#.......', '#.......', '#@......', '########', '........']);
    fc.assert(
      fc.property(between(4, 30), between(17, 46), between(0, 2), (width, height, vx) => {
        const box = body({ ...findTiles(map, '@')[0], width, height });
        for (let tick = 0; tick < 10; tick++) {
          expect(moveBox(map, Object.assign(box, { vx, vy: box.vy + 0.5 })).down).toBe(true);
          expect(box.y).toBe(64 - height / 2);
        }
        expect(box.x).toBeGreaterThanOrEqual(24 + 9.99 * vx);
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });

  test('that is too tall for its corridor sinks through neither floor nor ceiling', () => {
    const map = mapIn(16, ['...', '###', '.@.', '###', '...']);
    const box = body({ ...findTiles(map, '@')[0], width: 10, height: 20 });
    for (const vy of [1, 30, -1, -30]) moveBox(map, Object.assign(box, { vy }));
    expect(box.y).toBe(40);
  });

  test('that has jumped partway through a ledge falls back', () => {
    const box = body({ x: 5, y: 9, width: 6, vy: 1 });
    expect(moveBox(mapOf(['.', '=', '.']), box).down).toBe(false);
  });
});

describe('a circle', () => {
  const door = mapIn(32, ['.....', '.....', '##.##', '.....', '.....']);

  test('that is wider than a door stops at its posts, at any speed and from any side', () => {
    fc.assert(
      fc.property(
        between(33, 60),
        between(60, 100),
        between(1, 90),
        between(0, 1),
        (width, x, vy, bounce) => {
          const ball = body({ x, y: 32, width });
          for (let tick = 0; tick < 40; tick++) {
            moveCircle(door, Object.assign(ball, { vx: (80 - ball.x) / 4, vy }), bounce);
            const fromPosts = Math.min(...[64, 96].map((post) => Math.hypot(ball.x - post, ball.y - 64)));
            if (ball.y > 64 || fromPosts < width * 0.498) return false;
          }
          return true;
        },
      ),
      SEEDED,
    );
  });

  test.each([20, 31, 32])('%d wide goes through a door of 32', (width) => {
    const ball = body({ x: 80, y: 32, width });
    for (let tick = 0; tick < 20; tick++) moveCircle(door, Object.assign(ball, { vy: 5 }));
    expect(ball.y).toBe(132);
  });

  test('does not jump a gap between two corners that is barely too narrow', () => {
    const map = mapOf(rowsOf(10, (column, row) => (column <= 3 && row === 6) || (column === 6 && row <= 3)));
    const gap = Math.hypot(20, 20);
    fc.assert(
      fc.property(fc.constantFrom(1.0001, 1.01, 1.1), between(1, 30), (excess, speed) => {
        const ball = body({ x: 30, y: 30, width: gap * excess });
        for (let tick = 0; tick < 40; tick++) moveCircle(map, Object.assign(ball, { vx: speed, vy: speed }));
        return ball.x + ball.y < 100;
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test('stays in its room, at a finite speed, however much it gains from each bounce', () => {
    const map = mapOf(['#####', '#...#', '#.#.#', '#...#', '#####'], false);
    fc.assert(
      fc.property(between(2, 9), anySpeed, anySpeed, fc.constantFrom(1.1, 2, 50), (width, vx, vy, bounce) => {
        const ball = body({ x: 15, y: 15, width, vx, vy });
        for (let tick = 0; tick < 60; tick++) {
          moveCircle(map, ball, bounce);
          if (isSolidAt(map, ball) || !(Math.max(Math.abs(ball.x - 25), Math.abs(ball.y - 25)) < 15))
            return false;
        }
        return Math.hypot(ball.vx, ball.vy) < 200 * width;
      }),
      { ...SEEDED, numRuns: 20 },
    );
  });

  test('that is larger than its cell, placed at its centre, comes to rest on the floor', () => {
    const map = mapIn(16, ['.....', '.....', '.....', '..@..', '#####', '.....']);
    fc.assert(
      fc.property(between(17, 40), between(1, 40), (width, vy) => {
        const ball = body({ ...findTiles(map, '@')[0], width, vy });
        moveCircle(map, ball);
        expect(ball.y).toBeCloseTo(64 - width / 2, 6);
      }),
      SEEDED,
    );
  });
});
